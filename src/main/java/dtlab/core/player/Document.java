package dtlab.core.player;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.ExperimentWriter;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** The experiment being edited, with its file and its undo history. */
public final class Document {
    private static final int MOST_UNDO_STEPS = 200;

    private final ReadOnlyObjectWrapper<Experiment> current;
    private final ReadOnlyBooleanWrapper dirty = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canUndo = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canRedo = new ReadOnlyBooleanWrapper();
    private final Deque<Experiment> past = new ArrayDeque<>();
    private final Deque<Experiment> future = new ArrayDeque<>();
    private Experiment saved;
    private @Nullable Path file;
    private @Nullable Object gesture;
    private boolean onlyCopy;

    Document(Experiment experiment) {
        current = new ReadOnlyObjectWrapper<>(experiment);
        saved = experiment;
    }

    void open(Experiment experiment, @Nullable Path from) {
        past.clear();
        future.clear();
        saved = experiment;
        file = from;
        onlyCopy = false;
        gesture = null;
        show(experiment);
    }

    /** Changes that share a gesture, such as one drag of a slider, are undone together. */
    void change(Experiment next, @Nullable Object partOf) {
        if (next.equals(get())) {
            return;
        }
        if (partOf == null || !partOf.equals(gesture)) {
            past.push(get());
            if (past.size() > MOST_UNDO_STEPS) {
                past.removeLast();
            }
        }
        gesture = partOf;
        future.clear();
        show(next);
    }

    /** What was opened is in no file of the user's, so it counts as changed until it is saved. */
    public void markUnsaved() {
        onlyCopy = true;
        show(get());
    }

    public void endGesture() {
        gesture = null;
    }

    void undo() {
        travel(past, future);
    }

    void redo() {
        travel(future, past);
    }

    private void travel(Deque<Experiment> from, Deque<Experiment> to) {
        if (!from.isEmpty()) {
            gesture = null;
            to.push(get());
            show(from.pop());
        }
    }

    public void saveAs(Path path) {
        if (path.equals(file)) {
            ExperimentWriter.replace(get(), path);
        } else {
            ExperimentWriter.write(get(), path);
        }
        saved = get();
        file = path;
        onlyCopy = false;
        show(saved);
    }

    private void show(Experiment experiment) {
        current.set(experiment);
        dirty.set(onlyCopy || !experiment.equals(saved));
        canUndo.set(!past.isEmpty());
        canRedo.set(!future.isEmpty());
    }

    public Experiment get() {
        return current.get();
    }

    /** The experiment as it was opened or last saved. */
    public Experiment saved() {
        return saved;
    }

    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    public ReadOnlyObjectProperty<Experiment> experiment() {
        return current.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty dirty() {
        return dirty.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty canUndo() {
        return canUndo.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty canRedo() {
        return canRedo.getReadOnlyProperty();
    }
}
