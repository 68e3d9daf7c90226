package dtlab.core.player.lesson;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.ExperimentReader;
import dtlab.core.format.ExperimentWriter;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.LessonStep;
import dtlab.core.player.state.KeyValueStore;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a student has done in each lesson. Anything that cannot be read counts as not done. */
public final class LessonProgress {
    /** A played game or a capture can be longer than this, and is not worth keeping. */
    private static final int LONGEST_ATTEMPT = 16_000;

    private final KeyValueStore store;

    public LessonProgress(KeyValueStore store) {
        this.store = store;
    }

    Optional<CourseEngine> engine() {
        return CourseEngine.named(store.get("engine", ""));
    }

    void setEngine(CourseEngine engine) {
        store.put("engine", Names.of(engine));
    }

    public int step(LessonSource source) {
        return number(source.id() + "#step", 0);
    }

    /** The student has come to a step. A lesson with no task is finished at its last step. */
    void reach(LessonPosition at) {
        store.put(at.lesson().source().id() + "#step", String.valueOf(at.index()));
        if (at.isLast()
                && at.page().steps().stream().allMatch(step -> step.task().isEmpty())) {
            finish(at.lesson().source());
        }
    }

    /** The student has done a step's task. A lesson with tasks is finished when all are done. */
    void solve(LessonPosition at) {
        LessonSource source = at.lesson().source();
        store.put(key(source, at.index(), "solved"), "1");
        List<LessonStep> steps = at.page().steps();
        if (IntStream.range(0, steps.size()).allMatch(i -> steps.get(i).task().isEmpty() || isSolved(source, i))) {
            finish(source);
        }
    }

    private void finish(LessonSource source) {
        store.put(source.id() + "#finished", "1");
    }

    /** The choices that were made, by step. */
    Map<Integer, Integer> predictions(Lesson lesson) {
        int steps = lesson.pages().values().stream()
                .mapToInt(page -> page.steps().size())
                .max()
                .orElse(0);
        return IntStream.range(0, steps)
                .filter(i -> choice(lesson.source(), i) >= 0)
                .boxed()
                .collect(Collectors.toMap(i -> i, i -> choice(lesson.source(), i)));
    }

    /** The prediction made at a step, or -1. */
    public int choice(LessonSource source, int index) {
        return number(key(source, index, "choice"), -1);
    }

    void setChoice(LessonSource source, int index, int choice) {
        store.put(key(source, index, "choice"), String.valueOf(choice));
    }

    public boolean isSolved(LessonSource source, int index) {
        return number(key(source, index, "solved"), 0) == 1;
    }

    public boolean isFinished(LessonSource source) {
        return number(source.id() + "#finished", 0) == 1;
    }

    public boolean isStarted(LessonSource source) {
        return step(source) > 0 || choice(source, 0) >= 0;
    }

    public Optional<Experiment> attempt(LessonSource source, int index) {
        try {
            return Optional.of(store.get(key(source, index, "attempt"), ""))
                    .filter(yaml -> !yaml.isEmpty())
                    .map(yaml -> ExperimentReader.parse(yaml, "", null));
        } catch (InputError damaged) {
            return Optional.empty();
        }
    }

    void setAttempt(LessonSource source, int index, Experiment attempt) {
        String yaml = ExperimentWriter.yaml(attempt);
        if (yaml.length() <= LONGEST_ATTEMPT) {
            store.put(key(source, index, "attempt"), yaml);
        }
    }

    void forget(LessonSource source) {
        store.removeAll(source.id() + "#");
    }

    private static String key(LessonSource source, int index, String what) {
        return source.id() + "#" + (index + 1) + "." + what;
    }

    private int number(String key, int standard) {
        String value = store.get(key, "").strip();
        return value.matches("\\d{1,6}") ? Integer.parseInt(value) : standard;
    }
}
