package dtlab.window.model;

import dtlab.core.experiment.Experiment;
import dtlab.core.player.Session;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.io.KnownFile;
import dtlab.io.store.RecoveryCopy;
import dtlab.io.store.RecoveryStore;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Keeps a copy of unsaved work, and offers the copies of windows that were never closed. */
public final class Recovery {

    private final Session session;
    private final Threads threads;
    private final FileActions files;
    private final RecoveryStore copies;
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final Object disk = new Object();
    private final Value<Optional<RecoveryCopy>> offer = new Value<>(Optional.empty());
    private Optional<Experiment> kept = Optional.empty();
    private boolean writing;
    private boolean failed;

    /** {@code home} is the folder of the user's settings. */
    public Recovery(Session session, FileActions files, Threads threads, Path home) {
        this.threads = threads;
        this.session = session;
        this.files = files;
        copies = new RecoveryStore(home.resolve("recovery"));
        // What has just been saved must not be offered, not even for the rest of this second.
        session.document().dirty().onChange((was, dirty) -> {
            if (!dirty) {
                tick();
            }
        });
    }

    /** Looks for a copy to offer. */
    public void findCopy() {
        later(() -> copies.find().ifPresent(found -> onScreen(() -> offer.set(Optional.of(found)))));
    }

    /** Called about once a second. A slow disk skips copies and builds no backlog. */
    public void tick() {
        if (!files.hasUnsavedWork()) {
            if (kept.isPresent()) {
                kept = Optional.empty();
                later(copies::drop);
            }
        } else if (!writing && (failed || !kept.equals(Optional.of(session.experiment())))) {
            Experiment experiment = session.experiment();
            Optional<KnownFile> file = DiskFile.known(session.document());
            kept = Optional.of(experiment);
            writing = true;
            failed = false;
            later(() -> write(experiment, file));
        }
    }

    private void write(Experiment experiment, Optional<KnownFile> file) {
        try {
            if (!copies.keep(experiment, file)) {
                onScreen(() -> failed = true);
            }
        } finally {
            onScreen(() -> writing = false);
        }
    }

    /** Opens the offered experiment as unsaved work, unless the user holds on to what is open. */
    public void restore() {
        offer.get().ifPresent(found -> {
            if (files.replaceWith(found.experiment(), found.file().orElse(null))) {
                session.document().markUnsaved();
                kept = Optional.of(found.experiment());
                answer(copies::adoptFound);
            }
        });
    }

    public void discard() {
        offer.get().ifPresent(found -> answer(copies::dropFound));
    }

    private void answer(Runnable task) {
        offer.set(Optional.empty());
        later(task);
        findCopy();
    }

    /** The window has been closed, so the user has saved or let go. This waits for the disk. */
    public void close() {
        catchUp();
        copies.close();
    }

    private void later(Runnable task) {
        tasks.add(task);
        threads.worker().execute(this::catchUp);
    }

    /** Tasks run in the order in which they were given, whichever thread comes first. */
    private void catchUp() {
        synchronized (disk) {
            for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
                task.run();
            }
        }
    }

    private void onScreen(Runnable action) {
        threads.screen().execute(action);
    }

    public Observable<Optional<RecoveryCopy>> offer() {
        return offer;
    }
}
