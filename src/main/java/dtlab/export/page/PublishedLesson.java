package dtlab.export.page;

import dtlab.core.format.ExperimentWriter;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonPage;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.LessonTexts;
import dtlab.core.lesson.PageReader;
import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.tex.TexNode;
import dtlab.core.text.InputError;
import dtlab.core.text.Text;
import dtlab.export.formula.FormulaOutline;
import dtlab.io.document.StudentsLesson;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.CustomNode;

/** A lesson as the files of a page: its text without the notes, and only what that text links to. */
record PublishedLesson(String name, Text title, boolean isBuiltIn, Map<String, String> files) {
    /** A formula that cannot be set is left to be shown as its source, and {@code warn} is told. */
    static PublishedLesson of(LessonSource source, Consumer<Text> warn) {
        var students = new StudentsLesson(source);
        Lesson lesson = Lesson.read(students);
        String name = source.name();
        var files = new TreeMap<String, String>();
        students.texts().forEach((lang, page) -> {
            files.put("lessons/" + name + "/" + lang.code() + ".md", page.text());
            addFormulas(page, files, warn);
        });
        lesson.experiments()
                .forEach((file, experiment) ->
                        files.put("lessons/" + name + "/" + file, ExperimentWriter.yaml(experiment)));
        for (LessonPage page : lesson.pages().values()) {
            LessonTexts.pictures(page)
                    .forEach(picture -> files.put("pictures/" + name + "/" + picture.file(), dataUri(picture, page)));
        }
        return new PublishedLesson(name, lesson.title(), source instanceof LessonSource.Bundled, files);
    }

    private static String dataUri(TextBlock.Picture picture, LessonPage page) {
        try {
            var file = picture.read();
            return "data:" + file.header().type() + ";base64,"
                    + Base64.getEncoder().encodeToString(file.bytes());
        } catch (InputError e) {
            throw new InputError(picture.failure(e), page.file(), picture.line(), 0);
        }
    }

    private static void addFormulas(LessonSource.PageText page, Map<String, String> files, Consumer<Text> warn) {
        PageReader.markdown(page.text()).accept(new AbstractVisitor() {
            @Override
            public void visit(CustomNode node) {
                if (node instanceof TexNode formula) {
                    try {
                        files.put("formulas/inline/" + formula.tex(), outline(formula, false));
                        if (formula.display()) {
                            files.put("formulas/display/" + formula.tex(), outline(formula, true));
                        }
                    } catch (InputError e) {
                        warn.accept(e.inFile(page.file()));
                    }
                }
                visitChildren(node);
            }
        });
    }

    private static String outline(TexNode formula, boolean display) {
        FormulaOutline outline = FormulaOutline.of(formula.tex(), display);
        return outline.width() + " " + outline.ascent() + " " + outline.descent() + " " + outline.path();
    }
}
