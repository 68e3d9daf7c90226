package dtlab.export.handout;

import dtlab.core.experiment.Progress;
import dtlab.core.lesson.Choice;
import dtlab.core.lesson.ExperimentLink;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonPage;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.StepControl;
import dtlab.core.lesson.StepSetup;
import dtlab.core.lesson.Task;
import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.TextSpan;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Resources;
import dtlab.core.text.Text;
import dtlab.export.still.SvgMarkup;
import dtlab.io.AtomicFile;
import dtlab.io.FileNames;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

    private final Lesson lesson;
    private final LessonPage page;
    private final boolean answers;
    private final HtmlBuilder html;
    private final HandoutFigures figures;
    private final HandoutProse prose;

    private Handout(Lesson lesson, LessonPage page, Kind kind, Progress progress) {
        this.lesson = lesson;
        this.page = page;
        answers = kind == Kind.ANSWERS;
        html = new HtmlBuilder(page.lang());
        figures = new HandoutFigures(lesson, page, kind, html, progress);
        prose = new HandoutProse(html, link -> answers ? Optional.of(figures.anchor(link)) : Optional.empty());
    }

    /** A lesson that lacks the language is written in the one that it has. A failure leaves an old file as it was. */
    public static void write(Lesson lesson, Lang lang, Kind kind, Path file, Progress progress) {
        if (!String.valueOf(file.getFileName()).matches("(?is).*\\.html?")) {
            throw new InputError("handout.error.extension").inFile(FileNames.show(file));
        }
        AtomicFile.write(
                file,
                out -> out.write(new Handout(lesson, lesson.page(lang), kind, progress)
                        .document()
                        .getBytes(StandardCharsets.UTF_8)));
    }

    private String document() throws IOException {
        html.element("h1", page.title());
        if (!answers) {
            html.open("p class=\"name\"")
                    .element("span", Message.of("handout.name"))
                    .element("span", Message.of("handout.date"))
                    .close();
        }
        text(page.summary(), false);
        /* A page with no steps is read as one step, under the page's own title. */
        boolean headed = page.steps().size() > 1 || !page.steps().get(0).title().equals(page.title());
        Optional<StepSetup> before = Optional.empty();
        for (int i = 0; i < page.steps().size(); i++) {
            LessonStep step = page.steps().get(i);
            html.open(answers ? "section" : "section class=\"exercise\"");
            if (headed) {
                html.element("h2", (i + 1) + ". " + step.title());
            }
            step(step, step.setup().equals(before) ? Optional.empty() : step.setup());
            html.close();
            before = step.fix().filter(fix -> answers).or(step::setup);
        }
        return "<!DOCTYPE html>\n<html lang=\"" + (page.lang() == Lang.ZH ? "zh-Hans" : "en")
                + "\">\n<head>\n<meta charset=\"utf-8\">\n"
                + "<meta http-equiv=\"Content-Security-Policy\" content=\"" + POLICY + "\">\n"
                + "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                + "<title>" + SvgMarkup.text(page.title()) + "</title>\n"
                + "<style>\n" + Resources.text("export/handout.css") + "</style>\n"
                + html.textWriter().style()
                + "</head>\n<body>\n" + html + "</body>\n</html>\n";
    }

    /** {@code staged} is empty if the step keeps the experiment that was shown last. */
    private void step(LessonStep step, Optional<StepSetup> staged) {
        boolean posed = step.asks() || step.task().isPresent();
        /* Where nothing else is asked, a worksheet asks for the measured numbers. */
        boolean blanks = !answers && !posed;
        int asked = step.asks()
                ? Math.max(0, step.opening().size() - 1)
                : step.opening().size();
        text(step.opening().subList(0, asked), blanks);
        if (step.asks()) {
            question(step.opening().subList(asked, step.opening().size()), step.choices());
        }
        staged.ifPresent(this::stage);
        step.task().ifPresent(task -> task(step, task));
        if (answers) {
            text(step.explanation(), false);
            step.fix().ifPresent(this::stage);
            text(step.closing(), false);
        } else if (posed) {
            lines(step.asks() ? "handout.why" : "handout.yours", step.asks() ? 2 : 4);
        } else if (staged.isPresent()) {
            /* The text after a run would give away the answer, so only its questions are kept. */
            text(step.explanation().stream().filter(Handout::asks).toList(), true);
            lines("handout.seen", 2);
        }
    }

    private static boolean asks(TextBlock block) {
        return block instanceof TextBlock.Paragraph paragraph
                && TextSpan.plain(paragraph.spans()).matches("(?s).*[?？]\\s*");
    }

    private void lines(String prompt, int count) {
        html.open("div class=\"write\"").element("p", Message.of(prompt));
        for (int line = 0; line < count; line++) {
            html.element("div", "");
        }
        html.close();
    }

    private void text(List<TextBlock> blocks, boolean blanks) {
        for (TextBlock block : blocks) {
            if (!answers && block instanceof TextBlock.Answer) {
                continue;
            }
            prose.block(block, blanks);
            figures.unstaged(prose.takeLinks());
        }
    }

    private void question(List<TextBlock> asked, List<Choice> choices) {
        html.open("div class=\"question\"");
        prose.blocks(asked);
        html.open("ul class=\"choices\"");
        for (int i = 0; i < choices.size(); i++) {
            Choice choice = choices.get(i);
            boolean marked = answers && choice.right();
            html.open(marked ? "li class=\"right\"" : "li").element("span class=\"letter\"", Choice.letter(i));
            prose.spans(choice.words(), false);
            if (marked) {
                html.text(" ").element("strong class=\"mark\"", Message.of("handout.right"));
            }
            if (answers && !choice.reason().isEmpty()) {
                html.open("div class=\"reason\"");
                prose.blocks(choice.reason());
                html.close();
            }
            html.close();
        }
        html.close().close();
        List<ExperimentLink> links = prose.takeLinks();
        /* On a worksheet, a figure for one choice would give the answer away. */
        figures.unstaged(answers ? links : List.of());
    }

    private void stage(StepSetup setup) {
        Text words = Text.of(setup.link().words());
        figures.show(
                setup.link(),
                setup.controls().isEmpty()
                        ? words
                        : Message.of(
                                "handout.controls",
                                words,
                                Text.join(
                                        ", ",
                                        setup.controls().stream()
                                                .map(Handout::name)
                                                .toList())));
    }

    private static Text name(StepControl control) {
        if (!control.entry().isEmpty()) {
            return Text.of(control.entry());
        }
        return Stream.of("handout.control." + control.name(), "setting." + control.name())
                .filter(Message::exists)
                .<Text>map(Message::of)
                .findFirst()
                .orElse(Text.of(control.name()));
    }

    private void task(LessonStep step, Task task) {
        html.open("div class=\"question\"")
                .element("h3", Message.of("handout.goals"))
                .open("ul");
        task.goals().forEach(goal -> html.element("li", goal.words()));
        html.close();
        if (!task.hints().isEmpty()) {
            html.element("h3", Message.of("handout.hints"));
            /* A worksheet has only the first hint, since the later ones come close to the solution. */
            prose.block(
                    new TextBlock.Items(
                            OptionalInt.of(1),
                            answers ? task.hints() : task.hints().subList(0, 1)),
                    false);
        }
        if (answers) {
            html.element("h3", Message.of("handout.solution"));
            prose.block(
                    new TextBlock.Code(
                            task.solution().stream().map(Handout::asInAFile).collect(Collectors.joining("\n")), "yaml"),
                    false);
        }
        html.close();
        figures.unstaged(prose.takeLinks());
        if (answers) {
            figures.solved(lesson.solution(step), task.line());
        }
    }

    private static String asInAFile(String assignment) {
        String[] parts = assignment.split("=", 2);
        return parts[0] + (parts[1].contains("\n") ? ":\n" + parts[1].indent(2).stripTrailing() : ": " + parts[1]);
    }
}
