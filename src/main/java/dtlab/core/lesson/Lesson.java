package dtlab.core.lesson;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.scene.Param;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import dtlab.core.text.Phrase;
import dtlab.core.text.Text;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A lesson that has been read whole: its pages, and every experiment that they link to.
 *
 * @param experiments by the paths that the pages give them
 */
public record Lesson(LessonSource shelf, Map<Lang, LessonPage> pages, Map<String, Experiment> experiments) {
    /** Every mistake is an {@link InputError} with the file and the line. */
    public static Lesson read(LessonSource shelf) {
        Map<Lang, LessonPage> pages = shelf.pages();
        var experiments = new HashMap<String, Experiment>();
        var lesson = new Lesson(shelf, pages, Collections.unmodifiableMap(experiments));
        for (LessonPage page : pages.values()) {
            for (ExperimentLink link : page.links()) {
                at(page, link.line(), () -> experiments.computeIfAbsent(link.file(), shelf::experiment));
            }
            for (LessonStep step : page.steps()) {
                Stream.of(step.staging(), step.fix())
                        .flatMap(Optional::stream)
                        .forEach(staging -> at(page, staging.link().line(), () -> lesson.paramsOf(staging)));
                step.task().ifPresent(task -> at(page, task.line(), () -> lesson.solution(step)));
            }
        }
        return lesson;
    }

    /** Does some work, and blames this line of a page for any error that has no place of its own. */
    static <T> T at(LessonPage page, int line, Supplier<T> work) {
        try {
            return work.get();
        } catch (InputError e) {
            throw e.atLine(line).inFile(page.file());
        }
    }

    private List<Param> paramsOf(StepSetup staging) {
        List<Param> params = experiment(staging.link()).scene().params();
        return staging.controls().stream()
                .filter(control -> control.name().equals(Keys.PARAMS.name())
                        && !control.entry().isEmpty())
                .map(control -> Names.pick(control.entry(), params, Param::name, "noun.param"))
                .toList();
    }

    /** The experiment of a step that has a task, with the task done. */
    public Experiment solution(LessonStep step) {
        try {
            return step.task()
                    .orElseThrow()
                    .solved(experiment(step.staging().orElseThrow().link()));
        } catch (InputError e) {
            throw new InputError(e, "", 0, 0);
        }
    }

    /** The page in a language, or else the only one there is. */
    public LessonPage page(Lang lang) {
        return pages.getOrDefault(lang, pages.values().iterator().next());
    }

    public Text title() {
        return new Phrase(page(Lang.EN).title(), page(Lang.ZH).title());
    }

    public Experiment experiment(ExperimentLink link) {
        return Objects.requireNonNull(experiments.get(link.file()));
    }
}
