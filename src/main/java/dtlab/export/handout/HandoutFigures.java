package dtlab.export.handout;

import dtlab.core.draw.Part;
import dtlab.core.draw.figure.Figure;
import dtlab.core.draw.figure.FigureOptions;
import dtlab.core.draw.figure.Preset;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.lesson.ExperimentLink;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonPage;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.StepControl;
import dtlab.core.lesson.StepSetup;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.export.font.TextMeasure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Numbers and draws a handout's figures. Each experiment is drawn once, and referred to after that. */
final class HandoutFigures {
    private final Lesson lesson;
    private final LessonPage page;
    private final boolean answers;
    private final HtmlBuilder html;
    private final Progress progress;
    private final List<String> files;
    private final Set<String> staged;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final int most;
    private int count;

    HandoutFigures(Lesson lesson, LessonPage page, boolean answers, HtmlBuilder html, Progress progress) {
        this.lesson = lesson;
        this.page = page;
        this.answers = answers;
        this.html = html;
        this.progress = progress;
        files = page.links().stream().map(ExperimentLink::file).distinct().toList();
        staged = page.variants().stream()
                .flatMap(step -> step.setups().stream())
                .map(setup -> setup.link().file())
                .collect(Collectors.toSet());
        most = files.size()
                + 2
                        * (int) page.steps().stream()
                                .filter(step ->
                                        step.task().isPresent() || step.engine().isPresent())
                                .count();
    }

    /** The id of the figure of a link's experiment, even if it has not been drawn yet. */
    String anchor(ExperimentLink link) {
        return "experiment-" + (files.indexOf(link.file()) + 1);
    }

    /** A step's experiment or its fix. */
    void stage(LessonStep step, StepSetup setup) {
        Experiment experiment = lesson.experiment(setup);
        boolean isFix =
                step.fix().filter(setup::equals).isPresent() && !step.setup().equals(step.fix());
        String key = !answers
                ? step.asks() ? "handout.caption.predict" : "handout.caption.before"
                : isFix
                        ? "handout.caption.fix"
                        : step.task().isPresent() ? "handout.caption.start" : "handout.caption.after";
        var sentences = new ArrayList<Text>(List.of(Message.of(key, Numbers.span(experiment.duration()))));
        setup.code()
                .ifPresent(code -> sentences.add(
                        Message.of("handout.caption.engine", code.engine().title())));
        List<Text> controls = setup.controls().isEmpty() ? List.of() : List.of(controls(setup));
        sentences.addAll(controls);
        Integer number =
                setup.code().isPresent() ? null : numbers.get(setup.link().file());
        if (number == null) {
            boolean first = !numbers.containsKey(setup.link().file());
            draw(
                    experiment,
                    step.task().map(task -> lesson.solution(step)),
                    first ? anchor(setup.link()) : "figure-" + (count + 1),
                    sentences,
                    setup.link().line());
            numbers.putIfAbsent(setup.link().file(), count);
        } else {
            html.open("p class=\"again\"")
                    .element(
                            "a href=\"#" + anchor(setup.link()) + "\"",
                            Message.of("handout.again", number, joined(controls)))
                    .close();
        }
    }

    private Text controls(StepSetup setup) {
        return Message.of(
                "handout.controls",
                Text.join(
                        page.lang() == Lang.ZH ? "、" : ", ",
                        setup.controls().stream().map(HandoutFigures::name).toList()));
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

    private Text joined(List<Text> sentences) {
        return Text.join(page.lang() == Lang.ZH ? "" : " ", sentences);
    }

    /** An experiment that no step opens is drawn where the text first links to it. */
    void unstaged(List<ExperimentLink> links) {
        for (ExperimentLink link : links) {
            if (!staged.contains(link.file()) && !numbers.containsKey(link.file())) {
                Experiment experiment = lesson.experiment(link);
                Text caption = Message.of(
                        answers ? "handout.caption.after" : "handout.caption.before",
                        Numbers.span(experiment.duration()));
                draw(experiment, Optional.empty(), anchor(link), List.of(caption), link.line());
                numbers.put(link.file(), count);
            }
        }
    }

    /** A task's experiment with its solution. */
    void solved(LessonStep step) {
        Experiment experiment = lesson.solution(step);
        int line = step.task().orElseThrow().line();
        draw(
                experiment,
                Optional.of(experiment),
                "solution-" + line,
                List.of(Message.of("handout.caption.solved", Numbers.span(experiment.duration()))),
                line);
    }

    /** A task's {@code solution} is the ghost of its figures. */
    private void draw(Experiment experiment, Optional<Experiment> solution, String id, List<Text> sentences, int line) {
        Progress part = progress.part(count++, most);
        try {
            // An experiment's title often says how it ends.
            Figure figure = answers
                    ? new Figure(
                            experiment,
                            solution,
                            FigureOptions.of(experiment, Preset.PAGE, page.lang()),
                            TextMeasure.surface(),
                            part)
                    : Figure.blank(
                            experiment.withPresentation(
                                    experiment.presentation().withTitle(Message.of("handout.untitled"))),
                            Stream.of(Part.values())
                                    .filter(shown -> shown != Part.CODE || !Spoilers.listsASolution(experiment, page))
                                    .collect(Collectors.toSet()),
                            page.lang(),
                            TextMeasure.surface(),
                            part);
            html.open("figure id=\"" + id + "\"" + (answers ? "" : " class=\"before\""))
                    .svg(
                            figure.still(),
                            id,
                            answers
                                    ? figure.stamp().description()
                                    : sentences.get(0).in(page.lang()))
                    .element("figcaption", Message.of("handout.figure", count, joined(sentences)))
                    .close();
        } catch (InputError e) {
            throw e.atLine(line).inFile(page.file());
        }
    }
}
