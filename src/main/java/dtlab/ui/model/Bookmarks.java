package dtlab.ui.model;

import dtlab.experiment.Experiment;
import dtlab.file.ExperimentReader;
import dtlab.file.ExperimentWriter;
import dtlab.lesson.Shelf;
import dtlab.text.InputError;
import java.util.Optional;

/** What a student has done in each lesson. Anything that cannot be read counts as not done. */
public final class Bookmarks {
    /** A played game or a capture can be longer than this, and is not worth keeping. */
    private static final int LONGEST_ATTEMPT = 16_000;

    private final Store store;

    public Bookmarks(Store store) {
        this.store = store;
    }

    int step(Shelf shelf) {
        return number(shelf.id() + "#step", 0);
    }

    void setStep(Shelf shelf, int index) {
        store.put(shelf.id() + "#step", String.valueOf(index));
    }

    int choice(Shelf shelf, int index) {
        return number(key(shelf, index, "choice"), -1);
    }

    void setChoice(Shelf shelf, int index, int choice) {
        store.put(key(shelf, index, "choice"), String.valueOf(choice));
    }

    public boolean isSolved(Shelf shelf, int index) {
        return number(key(shelf, index, "solved"), 0) == 1;
    }

    void setSolved(Shelf shelf, int index) {
        store.put(key(shelf, index, "solved"), "1");
    }

    public boolean isFinished(Shelf shelf) {
        return number(shelf.id() + "#finished", 0) == 1;
    }

    void setFinished(Shelf shelf) {
        store.put(shelf.id() + "#finished", "1");
    }

    public boolean isStarted(Shelf shelf) {
        return step(shelf) > 0 || choice(shelf, 0) >= 0;
    }

    Optional<Experiment> attempt(Shelf shelf, int index) {
        try {
            return Optional.of(store.get(key(shelf, index, "attempt"), ""))
                    .filter(yaml -> !yaml.isEmpty())
                    .map(yaml -> ExperimentReader.parse(yaml, "", null));
        } catch (InputError damaged) {
            return Optional.empty();
        }
    }

    void setAttempt(Shelf shelf, int index, Experiment attempt) {
        String yaml = ExperimentWriter.yaml(attempt);
        if (yaml.length() <= LONGEST_ATTEMPT) {
            store.put(key(shelf, index, "attempt"), yaml);
        }
    }

    void forget(Shelf shelf) {
        store.removeAll(shelf.id() + "#");
    }

    private static String key(Shelf shelf, int index, String what) {
        return shelf.id() + "#" + (index + 1) + "." + what;
    }

    private int number(String key, int standard) {
        String value = store.get(key, "").strip();
        return value.matches("\\d{1,6}") ? Integer.parseInt(value) : standard;
    }
}
