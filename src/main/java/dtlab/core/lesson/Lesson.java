package dtlab.core.lesson;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.scene.Param;
import dtlab.core.text.BilingualText;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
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
public record Lesson(LessonSource source, Map<Lang, LessonPage> pages, Map<String, Experiment> experiments) {
    /** Every mistake is an {@link InputError} with the file and the line. */
    public static Lesson read(LessonSource source) {
        Map<Lang, LessonPage> pages = source.pages();
        var experiments = new HashMap<String, Experiment>();
        var lesson = new Lesson(source, pages, Collections.unmodifiableMap(experiments));
        for (LessonPage page : pages.values()) {
            for (ExperimentLink link : page.links()) {
                at(page, link.line(), () -> experiments.computeIfAbsent(link.file(), source::experiment));
            }
            for (LessonStep step : page.steps()) {
                Stream.of(step.setup(), step.fix())
                        .flatMap(Optional::stream)
                        .forEach(setup -> at(page, setup.link().line(), () -> lesson.paramsOf(setup)));
                step.task().ifPresent(task -> at(page, task.line(), () -> lesson.solution(step)));
            }
        }
        return lesson;
    }

    /** Does some work, and gives this file and line to any error that has none. */
    static <T> T at(LessonPage page, int line, Supplier<T> work) {
        try {
            return work.get();
        } catch (InputError e) {
            throw e.atLine(line).inFile(page.file());
        }
    }

    private List<Param> paramsOf(StepSetup setup) {
        List<Param> params = experiment(setup.link()).scene().params();
        return setup.controls().stream()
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
                    .solved(experiment(step.setup().orElseThrow().link()));
        } catch (InputError e) {
            throw new InputError(e, "", 0, 0);
        }
    }

    /** The page in a language, or else the only one there is. */
    public LessonPage page(Lang lang) {
        return pages.getOrDefault(lang, pages.values().iterator().next());
    }

    public Text title() {
        return new BilingualText(page(Lang.EN).title(), page(Lang.ZH).title());
    }

    public Experiment experiment(ExperimentLink link) {
        return Objects.requireNonNull(experiments.get(link.file()));
    }
}
