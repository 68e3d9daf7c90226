package dtlab.export.handout;

import dtlab.core.experiment.Progress;
import dtlab.core.lesson.Choice;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.ExperimentLink;
import dtlab.core.lesson.Goal;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonPage;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.StepSetup;
import dtlab.core.lesson.Task;
import dtlab.core.lesson.TextBlock;
import dtlab.core.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Writes a page's steps, in their order, with their answers or as exercises. */
final class StepWriter {
    private final Lesson lesson;
    private final LessonPage page;
    private final boolean answers;
    private final Optional<CourseEngine> engine;
    private final HtmlBuilder html;
    private final HandoutFigures figures;
    private final HandoutProse prose;
    private final Spoilers spoilers = new Spoilers();

    /** The experiment that the last step left the reader with. */
    private Optional<StepSetup> before = Optional.empty();

    /** With no {@code engine}, a step's parts are written for all that it has. */
    StepWriter(
            Lesson lesson,
            LessonPage page,
            boolean answers,
            Optional<CourseEngine> engine,
            HtmlBuilder html,
            Progress progress) {
        this.lesson = lesson;
        this.page = page;
        this.answers = answers;
        this.engine = engine;
        this.html = html;
        figures = new HandoutFigures(lesson, page, answers, html, progress);
        prose = new HandoutProse(html, answers, figures::anchor);
    }

    void summary() {
        prose.blank(number -> !answers);
        text(page.summary());
    }

    void step(LessonStep whole) {
        // Every engine's script runs under like conditions, so one engine's figures stand for all.
        LessonStep step = whole.in(engine.orElse(CourseEngine.usualFor(page.lang())));
        List<LessonStep> parts =
                step.engine().isEmpty() ? List.of() : engine.isPresent() ? List.of(step) : whole.variants();
        boolean posed = step.asks() || step.task().isPresent();
        // Where nothing else is asked, a worksheet asks for the measured numbers.
        Predicate<ExperimentLink> blank = number -> !answers && (!posed || spoilers.isResult(number, step));
        prose.blank(blank);
        int shared = parts.isEmpty() ? lead(step).size() : sharedLength(whole, StepWriter::lead);
        text(step.opening().subList(0, shared));
        columns(parts, part -> opening(part, shared));
        if (step.asks()) {
            question(step.opening().subList(lead(step).size(), step.opening().size()), step.choices());
        }
        boolean staged = step.setup().isPresent() && !step.setup().equals(before);
        if (staged && !answers && spoilers.isEarlierFix(step.setup().get())) {
            html.element("p class=\"again\"", Message.of("handout.afterFix"));
        } else if (staged && (answers || step.engine().isEmpty())) {
            // A script's figure picks out the lines that matter, which is what a worksheet asks for.
            figures.stage(step, step.setup().get());
        }
        if (step.task().isPresent() || !step.claims().isEmpty()) {
            goals(step);
        }
        if (answers) {
            outcome(whole, step, parts);
        } else {
            room(step, staged);
        }
        spoilers.pass(step);
        before = step.fix().filter(fix -> answers).or(step::setup).or(() -> before);
    }

    /** A step's opening without its question. */
    private static List<TextBlock> lead(LessonStep step) {
        return step.opening().subList(0, Math.max(0, step.opening().size() - (step.asks() ? 1 : 0)));
    }

    /** How many blocks at the start of a text are the same for all engines. A script never counts as one. */
    private static int sharedLength(LessonStep whole, Function<LessonStep, List<TextBlock>> text) {
        List<TextBlock> first = text.apply(whole);
        for (int i = 0; i < first.size(); i++) {
            for (LessonStep part : whole.variants()) {
                List<TextBlock> other = text.apply(part);
                if (i >= other.size() || !other.get(i).equals(first.get(i)) || isScript(other.get(i), part)) {
                    return i;
                }
            }
        }
        return first.size();
    }

    private static boolean isScript(TextBlock block, LessonStep part) {
        return block instanceof TextBlock.Code code
                && part.setups().stream()
                        .flatMap(setup -> setup.code().stream())
                        .anyMatch(script ->
                                script.source().strip().equals(code.text().strip()));
    }

    /** Each engine's part under its name, two abreast. */
    private void columns(List<LessonStep> parts, Consumer<LessonStep> write) {
        for (int row = 0; row < parts.size(); row += 2) {
            html.open(parts.size() > 1 ? "div class=\"engines\"" : "div");
            for (LessonStep part : parts.subList(row, Math.min(parts.size(), row + 2))) {
                html.open("div").element("h3", part.engine().orElseThrow().title());
                write.accept(part);
                html.close();
            }
            html.close();
        }
        figures.unstaged(prose.takeLinks());
    }

    /** The words about a bug say what is wrong with it, so a worksheet has its script alone. */
    private void opening(LessonStep part, int shared) {
        if (answers || part.task().isPresent()) {
            prose.blocks(lead(part).subList(shared, lead(part).size()));
        }
        if (!answers || part.task().isPresent()) {
            prose.code(part.setup().flatMap(StepSetup::code).orElseThrow().source());
        }
    }

    private void outcome(LessonStep whole, LessonStep step, List<LessonStep> parts) {
        text(step.explanation());
        int shared = parts.isEmpty() ? 0 : sharedLength(whole, LessonStep::closing);
        if (step.task().isPresent() || !parts.isEmpty()) {
            html.element("h3", Message.of(step.task().isPresent() ? "handout.solution" : "handout.cure"));
        }
        if (parts.isEmpty()) {
            step.fix().ifPresent(fix -> html.element("h3", step.fixWords()));
            step.task()
                    .ifPresent(task -> prose.code(
                            task.solution().stream().map(StepWriter::asInAFile).collect(Collectors.joining("\n"))));
        }
        text(step.closing().subList(0, shared));
        columns(parts, part -> {
            if (part.task().isPresent()) {
                prose.code(lesson.solution(part)
                        .setup(0)
                        .script()
                        .orElseThrow()
                        .file()
                        .source());
            }
            prose.blocks(part.closing().subList(shared, part.closing().size()));
        });
        step.task().ifPresent(task -> figures.solved(step));
        step.fix().ifPresent(fix -> figures.stage(step, fix));
        text(parts.isEmpty() ? step.closing() : List.of());
    }

    private void room(LessonStep step, boolean staged) {
        if (step.asks()) {
            prose.lines("handout.why", 2);
        } else if (step.task().isPresent()) {
            prose.lines("handout.yours", step.engine().isPresent() ? 6 : 4);
        } else if (step.engine().isPresent()) {
            prose.lines("handout.mend", 3);
        } else if (staged) {
            List<TextBlock> questions = Spoilers.questions(step.explanation());
            for (TextBlock question : questions) {
                text(List.of(question));
                prose.lines("", 2);
            }
            if (questions.isEmpty()) {
                prose.lines("handout.seen", 2);
            }
        }
    }

    private void text(List<TextBlock> blocks) {
        for (TextBlock block : blocks) {
            prose.block(block);
            figures.unstaged(prose.takeLinks());
        }
    }

    private void question(List<TextBlock> asked, List<Choice> choices) {
        html.open("div class=\"question\"");
        prose.blocks(asked);
        // A choice needs its number, even if it is a measured one.
        prose.blank(number -> false);
        html.open("ul class=\"choices\"");
        for (int i = 0; i < choices.size(); i++) {
            Choice choice = choices.get(i);
            boolean marked = answers && choice.right();
            html.open(marked ? "li class=\"right\"" : "li").element("span class=\"letter\"", Choice.letter(i));
            prose.spans(choice.words());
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
        // On a worksheet, a figure for one choice would give the answer away.
        figures.unstaged(answers ? links : List.of());
    }

    private void goals(LessonStep step) {
        html.open("div class=\"question\"")
                .element("h3", Message.of(step.task().isPresent() ? "handout.goals" : "handout.claims"))
                .open("ul");
        for (Goal goal : step.task().map(Task::goals).orElse(step.claims())) {
            html.element("li", goal.words());
        }
        html.close();
        List<List<TextBlock>> hints = step.task()
                .map(task -> answers ? task.hints() : Spoilers.safeHints(task))
                .orElse(List.of());
        if (!hints.isEmpty()) {
            html.element("h3", Message.of("handout.hints"));
            prose.block(new TextBlock.Items(OptionalInt.of(1), hints));
        }
        html.close();
        List<ExperimentLink> links = prose.takeLinks();
        figures.unstaged(answers ? links : List.of());
    }

    private static String asInAFile(String assignment) {
        String[] parts = assignment.split("=", 2);
        return parts[0] + (parts[1].contains("\n") ? ":\n" + parts[1].indent(2).stripTrailing() : ": " + parts[1]);
    }
}
