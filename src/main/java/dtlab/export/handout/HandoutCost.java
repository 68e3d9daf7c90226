package dtlab.export.handout;

import dtlab.core.draw.figure.Figure;
import dtlab.core.draw.figure.FigureOptions;
import dtlab.core.draw.figure.Preset;
import dtlab.core.experiment.Cost;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.cost.RunCost;
import dtlab.core.lesson.ExperimentLink;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonPage;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.LessonStep;
import dtlab.core.text.Lang;
import dtlab.export.ExportCost;
import dtlab.export.formula.MarkdownCost;
import java.util.HashSet;
import java.util.List;

/** The work of a handout: its figures, and setting its formulas. No script is staged to find it out. */
public final class HandoutCost {
    private HandoutCost() {}

    public static Cost of(Lesson lesson, Lang lang, Handout.Kind kind) {
        LessonPage page = lesson.page(lang);
        boolean answers = kind == Handout.Kind.ANSWERS;
        var prices = new RunCost();
        Cost cost = Cost.NONE;
        var drawn = new HashSet<String>();
        for (ExperimentLink link : page.links()) {
            if (drawn.add(link.file())) {
                cost = cost.plus(Lesson.at(page, link.line(), () -> figure(lesson.experiment(link), answers, prices)));
            }
        }
        for (LessonStep step : answers ? page.steps() : List.<LessonStep>of()) {
            if (step.engine().isPresent()) {
                Cost one = figure(lesson.experiment(step.setup().orElseThrow().link()), true, prices);
                cost = cost.plus(one.plus(RunCost.STUDY).times(2));
            } else if (step.task().isPresent()) {
                // The solution is drawn, and is run again as its own ghost.
                Experiment solved = lesson.solution(step);
                cost = cost.plus(Lesson.at(page, step.line(), () -> figure(solved, true, prices)))
                        .plus(prices.run(solved));
            }
        }
        LessonSource.PageText text = lesson.source().texts().get(page.lang());
        return text == null ? cost : cost.plus(MarkdownCost.of(text.text()));
    }

    private static Cost figure(Experiment experiment, boolean answers, RunCost prices) {
        Cost run = answers
                ? Figure.cost(experiment, FigureOptions.of(experiment, Preset.PAGE, Lang.EN), prices)
                : prices.drawn(experiment, List.of());
        return run.plus(ExportCost.ofPainting(experiment));
    }
}
