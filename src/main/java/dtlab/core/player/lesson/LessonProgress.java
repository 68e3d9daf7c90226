package dtlab.core.player.lesson;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.ExperimentReader;
import dtlab.core.format.ExperimentWriter;
import dtlab.core.lesson.LessonSource;
import dtlab.core.text.InputError;
import dtlab.io.store.PropertiesFile;
import java.util.Optional;

/** What a student has done in each lesson. Anything that cannot be read counts as not done. */
public final class LessonProgress {
    /** A played game or a capture can be longer than this, and is not worth keeping. */
    private static final int LONGEST_ATTEMPT = 16_000;

    private final PropertiesFile store;

    public LessonProgress(PropertiesFile store) {
        this.store = store;
    }

    public int step(LessonSource shelf) {
        return number(shelf.id() + "#step", 0);
    }

    void setStep(LessonSource shelf, int index) {
        store.put(shelf.id() + "#step", String.valueOf(index));
    }

    public int choice(LessonSource shelf, int index) {
        return number(key(shelf, index, "choice"), -1);
    }

    void setChoice(LessonSource shelf, int index, int choice) {
        store.put(key(shelf, index, "choice"), String.valueOf(choice));
    }

    public boolean isSolved(LessonSource shelf, int index) {
        return number(key(shelf, index, "solved"), 0) == 1;
    }

    void setSolved(LessonSource shelf, int index) {
        store.put(key(shelf, index, "solved"), "1");
    }

    public boolean isFinished(LessonSource shelf) {
        return number(shelf.id() + "#finished", 0) == 1;
    }

    void setFinished(LessonSource shelf) {
        store.put(shelf.id() + "#finished", "1");
    }

    public boolean isStarted(LessonSource shelf) {
        return step(shelf) > 0 || choice(shelf, 0) >= 0;
    }

    public Optional<Experiment> attempt(LessonSource shelf, int index) {
        try {
            return Optional.of(store.get(key(shelf, index, "attempt"), ""))
                    .filter(yaml -> !yaml.isEmpty())
                    .map(yaml -> ExperimentReader.parse(yaml, "", null));
        } catch (InputError damaged) {
            return Optional.empty();
        }
    }

    void setAttempt(LessonSource shelf, int index, Experiment attempt) {
        String yaml = ExperimentWriter.yaml(attempt);
        if (yaml.length() <= LONGEST_ATTEMPT) {
            store.put(key(shelf, index, "attempt"), yaml);
        }
    }

    void forget(LessonSource shelf) {
        store.removeAll(shelf.id() + "#");
    }

    private static String key(LessonSource shelf, int index, String what) {
        return shelf.id() + "#" + (index + 1) + "." + what;
    }

    private int number(String key, int standard) {
        String value = store.get(key, "").strip();
        return value.matches("\\d{1,6}") ? Integer.parseInt(value) : standard;
    }
}
