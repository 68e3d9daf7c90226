package dtlab.export.handout;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Progress;
import dtlab.core.lesson.Choice;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.LessonTexts;
import dtlab.core.lesson.Lessons;
import dtlab.core.lesson.StepSetup;
import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.TextSpan;
import dtlab.core.text.Lang;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Reads each built-in worksheet as a student would, figures included, and looks for what they are asked to find. */
class BundledWorksheetsTest {
    /** Shorter texts, such as "Both.", occur by chance. */
    private static final int SHORTEST = 12;

    static List<LessonSource> lessons() {
        return Lessons.bundled();
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void noWorksheetGivesAnAnswerAway(LessonSource source, @TempDir Path folder) throws IOException {
        Lesson lesson = Lesson.read(source);
        var told = new ArrayList<String>();
        for (Lang lang : Lang.values()) {
            Path file = folder.resolve("a.html");
            Handout.write(lesson, lang, Handout.Kind.WORKSHEET, file, Progress.NONE);
            String html = Files.readString(file);
            String body = html.substring(html.indexOf("<body>"));
            String words = bare(body.replaceAll("<[^>]*>", "")
                    .replace("&lt;", "<")
                    .replace("&gt;", ">")
                    .replace("&amp;", "&"));
            assertTrue(words.contains(bare(lesson.page(lang).steps().get(0).title())));
            assertFalse(body.matches("(?s).*(class=\"(right|reason|answer)\"|\\.yaml|<metadata).*"));
            Pattern.compile("<figcaption>(.*)</figcaption>")
                    .matcher(body)
                    .results()
                    .forEach(caption -> assertTrue(caption.group(1).matches(".*[.。]"), caption.group(1)));
            for (LessonStep step : lesson.page(lang).variants()) {
                secrets(lesson, step)
                        .filter(secret -> bare(secret).length() >= SHORTEST && words.contains(bare(secret)))
                        .forEach(secret -> told.add(lang + ", " + step.title() + ": " + secret));
            }
        }
        assertEquals(List.of(), told);
    }

    private static String bare(String text) {
        return text.replaceAll("\\s", "");
    }

    private static Stream<String> secrets(Lesson lesson, LessonStep step) {
        var hidden = new ArrayList<TextBlock>(step.notes());
        hidden.addAll(step.closing());
        hidden.addAll(step.asks() ? step.explanation() : List.of());
        step.choices().stream().map(Choice::reason).forEach(hidden::addAll);
        step.task().ifPresent(task -> task.hints().stream().skip(1).forEach(hidden::addAll));
        Stream.of(step.opening(), step.explanation())
                .flatMap(LessonTexts::deep)
                .filter(TextBlock.Answer.class::isInstance)
                .forEach(hidden::add);
        Stream<String> sentences = LessonTexts.deep(hidden)
                .filter(TextBlock.Paragraph.class::isInstance)
                .flatMap(block -> Stream.of(
                        TextSpan.plain(((TextBlock.Paragraph) block).spans()).split("(?<=\\. |。)")));
        Stream<String> cure = step.fix().flatMap(StepSetup::code).stream().map(code -> code.source());
        Stream<String> solution = step.task().stream()
                .flatMap(task -> step.engine().isPresent()
                        ? Stream.of(lesson.solution(step)
                                .setup(0)
                                .script()
                                .orElseThrow()
                                .file()
                                .source())
                        : task.solution().stream().map(assignment -> assignment.split("=", 2)[1]));
        return Stream.of(sentences, cure, solution).flatMap(part -> part);
    }
}
