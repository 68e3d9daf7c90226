package dtlab.core.player;

import dtlab.core.experiment.Experiment;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The experiment being edited, with its location and its undo history. */
public final class Document {
    private static final int MOST_UNDO_STEPS = 200;

    private final Value<Experiment> current;
    private final Value<Boolean> dirty = new Value<>(false);
    private final Value<Boolean> canUndo = new Value<>(false);
    private final Value<Boolean> canRedo = new Value<>(false);
    private final Deque<Experiment> past = new ArrayDeque<>();
    private final Deque<Experiment> future = new ArrayDeque<>();
    private Experiment saved;
    private @Nullable DocumentLocation location;
    private @Nullable Object gesture;
    private boolean onlyCopy;
    private boolean fileGone;

    Document(Experiment experiment) {
        current = new Value<>(experiment);
        saved = experiment;
    }

    void open(Experiment experiment, @Nullable DocumentLocation from) {
        past.clear();
        future.clear();
        saved = experiment;
        location = from;
        fileGone = false;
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

    /** The file that the document came from has changed in this way, so the same change is no unsaved work. */
    public void fileChanged(UnaryOperator<Experiment> change) {
        saved = change.apply(saved);
        show(get());
    }

    /** The document's file now holds this. What is on show stays, until {@link Session#reset}. */
    public void fileHolds(Experiment experiment) {
        saved = experiment;
        onlyCopy = false;
        setFileGone(false);
    }

    /** While its file is gone, the document is unsaved even with no edit. */
    public void setFileGone(boolean gone) {
        fileGone = gone;
        show(get());
    }

    /** Whether it has work in it that its file never had. */
    public boolean isEdited() {
        return onlyCopy || !get().equals(saved);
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

    public void saveAs(DocumentLocation target) {
        target.write(get(), target.equals(location));
        location = target;
        fileHolds(get());
    }

    private void show(Experiment experiment) {
        current.set(experiment);
        dirty.set(fileGone || isEdited());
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

    public Optional<DocumentLocation> location() {
        return Optional.ofNullable(location);
    }

    public Observable<Experiment> experiment() {
        return current;
    }

    public Observable<Boolean> dirty() {
        return dirty;
    }

    public Observable<Boolean> canUndo() {
        return canUndo;
    }

    public Observable<Boolean> canRedo() {
        return canRedo;
    }
}
