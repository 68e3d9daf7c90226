package dtlab.export.handout;

import dtlab.core.draw.figure.Figure;
import dtlab.core.draw.figure.FigureOptions;
import dtlab.core.draw.figure.Preset;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.lesson.ExperimentLink;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonPage;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.export.font.TextMeasure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Numbers and draws a handout's figures. Each experiment is drawn once, and referred to after that. */
final class HandoutFigures {
    private final Lesson lesson;
    private final LessonPage page;
    private final Handout.Kind kind;
    private final HtmlBuilder html;
    private final Progress progress;
    private final List<String> files;
    private final Set<String> staged;
    private final Map<String, Integer> numbers = new HashMap<>();
    private int count;

    HandoutFigures(Lesson lesson, LessonPage page, Handout.Kind kind, HtmlBuilder html, Progress progress) {
        this.lesson = lesson;
        this.page = page;
        this.kind = kind;
        this.html = html;
        this.progress = progress;
        files = page.links().stream().map(ExperimentLink::file).distinct().toList();
        staged = page.steps().stream()
                .flatMap(step -> Stream.concat(step.setup().stream(), step.fix().stream()))
                .map(setup -> setup.link().file())
                .collect(Collectors.toSet());
    }

    /** The id of the figure of a link's experiment, even if it has not been drawn yet. */
    String anchor(ExperimentLink link) {
        return "experiment-" + (files.indexOf(link.file()) + 1);
    }

    void show(ExperimentLink link, Text words) {
        Integer number = numbers.get(link.file());
        if (number == null) {
            draw(
                    lesson.experiment(link),
                    anchor(link),
                    words.isEmpty() ? Text.of(link.file()) : Message.of("handout.file", words, link.file()),
                    link.line());
            numbers.put(link.file(), count);
        } else {
            html.open("p class=\"again\"")
                    .element("a href=\"#" + anchor(link) + "\"", Message.of("handout.again", number, words))
                    .close();
        }
    }

    /** An experiment that no step opens is drawn where the text first links to it. */
    void unstaged(List<ExperimentLink> links) {
        for (ExperimentLink link : links) {
            if (!staged.contains(link.file()) && !numbers.containsKey(link.file())) {
                show(link, Text.EMPTY);
            }
        }
    }

    void solved(Experiment experiment, int line) {
        draw(experiment, "solution-" + line, Message.of("handout.solved"), line);
    }

    private void draw(Experiment experiment, String id, Text caption, int line) {
        long tasks =
                page.steps().stream().filter(step -> step.task().isPresent()).count();
        Progress part = progress.part(count++, files.size() + (int) tasks);
        try {
            boolean blank = kind == Handout.Kind.WORKSHEET;
            Figure figure = blank
                    ? Figure.blank(experiment, page.lang(), TextMeasure.surface(), part)
                    : new Figure(
                            experiment,
                            FigureOptions.of(experiment, Preset.PAGE, page.lang()),
                            TextMeasure.surface(),
                            part);
            html.open("figure id=\"" + id + "\"")
                    .svg(
                            figure.still(),
                            id,
                            blank
                                    ? experiment.title().in(page.lang())
                                    : figure.stamp().description())
                    .element("figcaption", Message.of("handout.figure", count, caption))
                    .close();
        } catch (InputError e) {
            throw e.atLine(line).inFile(page.file());
        }
    }
}
