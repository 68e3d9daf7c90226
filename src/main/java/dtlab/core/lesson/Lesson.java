package dtlab.core.lesson;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.format.Overrides;
import dtlab.core.scene.Param;
import dtlab.core.text.BilingualText;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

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
            for (LessonStep step : page.variants()) {
                for (StepSetup setup : step.setups()) {
                    at(page, setup.link().line(), () -> lesson.paramsOf(setup));
                    setup.code().ifPresent(code -> at(page, code.line(), code::file));
                }
                step.task()
                        .filter(task -> !(source instanceof LessonSource.Bundled))
                        .ifPresent(task -> at(page, task.line(), () -> lesson.admitFiles(step, task)));
                step.task()
                        .filter(task -> step.engine().isEmpty())
                        .ifPresent(task -> at(page, task.line(), () -> lesson.solution(step)));
            }
        }
        return lesson;
    }

    /** Does some work, and gives this file and line to any error that has none. */
    public static <T> T at(LessonPage page, int line, Supplier<T> work) {
        try {
            return work.get();
        } catch (InputError e) {
            throw e.atLine(line).inFile(page.file());
        }
    }

    /** A task's assignments are applied much later, so the files that they name are allowed or refused now. */
    private Task admitFiles(LessonStep step, Task task) {
        Experiment start = experiment(step.setup().orElseThrow().link());
        try {
            Overrides.admitFiles(start, task.solution(), "solution", source.workingFolder());
            task.also()
                    .orElse(List.of())
                    .forEach(hidden -> Overrides.admitFiles(start, hidden, "also", source.workingFolder()));
            return task;
        } catch (InputError e) {
            throw new InputError(e, "", 0, 0);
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
            return step.task().orElseThrow().solved(experiment(step.setup().orElseThrow()));
        } catch (InputError e) {
            throw new InputError(e, "", 0, 0);
        }
    }

    /** Stages the page's scripts, those of one engine first, so that a step with one appears without a wait. */
    public Lesson withScriptsStaged(Lang lang, CourseEngine first, Progress progress) {
        List<StepSetup> setups = page(lang).variants().stream()
                .sorted(Comparator.comparing(step -> !step.engine().equals(Optional.of(first))))
                .flatMap(step -> step.setups().stream())
                .toList();
        for (int i = 0; i < setups.size(); i++) {
            progress.report((double) i / setups.size());
            experiment(setups.get(i));
        }
        return this;
    }

    /** The page in a language, or else the only one there is. */
    public LessonPage page(Lang lang) {
        return pages.getOrDefault(lang, pages.values().iterator().next());
    }

    public Text title() {
        return new BilingualText(page(Lang.EN).title(), page(Lang.ZH).title());
    }

    /** What a step shows, with its engine's script in it. */
    public Experiment experiment(StepSetup setup) {
        Experiment linked = experiment(setup.link());
        return setup.code().map(code -> code.under(linked)).orElse(linked);
    }

    public Experiment experiment(ExperimentLink link) {
        return Objects.requireNonNull(experiments.get(link.file()));
    }
}
