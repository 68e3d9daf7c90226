package dtlab.export.handout;

import dtlab.core.experiment.Progress;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonPage;
import dtlab.core.lesson.LessonStep;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Resources;
import dtlab.export.still.SvgMarkup;
import dtlab.io.AtomicFile;
import dtlab.io.FileNames;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/** A lesson as one printable web page that needs no other file, runs no script and makes no network request. */
public final class Handout {
    /** Who the page is for. */
    public enum Kind {
        /** The whole lesson, with each experiment at the end of its run. */
        ANSWERS,

        /** Questions and tasks with room to write, and each experiment before its run. */
        WORKSHEET
    }

    private static final String POLICY =
            "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:; base-uri 'none'; form-action 'none'";

    /** Enough for a whole sheet. They overflow their box, so they fill the last page and start no further one. */
    private static final int RULED_LINES = 42;

    private final LessonPage page;
    private final boolean answers;
    private final HtmlBuilder html;
    private final StepWriter steps;

    private Handout(Lesson lesson, LessonPage page, Kind kind, Optional<CourseEngine> engine, Progress progress) {
        this.page = page;
        answers = kind == Kind.ANSWERS;
        html = new HtmlBuilder(page.lang());
        steps = new StepWriter(lesson, page, answers, engine, html, progress);
    }

    /** With the code of every engine. */
    public static void write(Lesson lesson, Lang lang, Kind kind, Path file, Progress progress) {
        write(lesson, lang, kind, Optional.empty(), file, progress);
    }

    /** A lesson that lacks the language is written in the one that it has. A failure leaves an old file as it was. */
    public static void write(
            Lesson lesson, Lang lang, Kind kind, Optional<CourseEngine> engine, Path file, Progress progress) {
        if (!String.valueOf(file.getFileName()).matches("(?is).*\\.html?")) {
            throw new InputError("handout.error.extension").inFile(FileNames.show(file));
        }
        AtomicFile.write(file, out -> new Handout(lesson, lesson.page(lang), kind, engine, progress).writeTo(out));
    }

    /** The head holds the fonts for the body's characters, so the body waits in a temporary file, a step at a time. */
    private void writeTo(OutputStream out) throws IOException {
        try (FileChannel spool = FileChannel.open(
                Files.createTempFile("dtlab-", ".html"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            writeBody(Channels.newOutputStream(spool));
            out.write(head().getBytes(StandardCharsets.UTF_8));
            Channels.newInputStream(spool.position(0)).transferTo(out);
            out.write("</body>\n</html>\n".getBytes(StandardCharsets.UTF_8));
        }
    }

    private void writeBody(OutputStream body) throws IOException {
        html.element("h1", page.title());
        if (!answers) {
            html.open("p class=\"name\"")
                    .element("span", Message.of("handout.name"))
                    .element("span", Message.of("handout.date"))
                    .close();
        }
        steps.summary();
        /* A page with no steps is read as one step, under the page's own title. */
        boolean headed = page.steps().size() > 1 || !page.steps().get(0).title().equals(page.title());
        for (int i = 0; i < page.steps().size(); i++) {
            LessonStep step = page.steps().get(i);
            html.open("section");
            if (headed) {
                html.element("h2", (i + 1) + ". " + step.title());
            }
            steps.step(step);
            html.close().moveTo(body);
        }
        if (!answers) {
            html.open("svg class=\"rest\" aria-hidden=\"true\" viewBox=\"0 0 1 1\" preserveAspectRatio=\"none\"")
                    .element("path d=\"M0 1" + "m0 26.4h1m-1 0".repeat(RULED_LINES) + "\"", "")
                    .close();
        }
        html.moveTo(body);
    }

    private String head() throws IOException {
        return "<!DOCTYPE html>\n<html lang=\"" + (page.lang() == Lang.ZH ? "zh-Hans" : "en")
                + "\">\n<head>\n<meta charset=\"utf-8\">\n"
                + "<meta http-equiv=\"Content-Security-Policy\" content=\"" + POLICY + "\">\n"
                + "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                + "<title>" + SvgMarkup.text(page.title()) + "</title>\n"
                + "<style>\n" + Resources.text("export/handout.css") + "</style>\n"
                + html.textWriter().style()
                + "</head>\n<body>\n";
    }
}
