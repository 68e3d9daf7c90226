package dtlab.window.model;

import dtlab.core.experiment.Experiment;
import dtlab.core.player.Session;
import dtlab.io.store.RecoveryStore;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Keeps a copy of unsaved work, and offers the copies of windows that were never closed. */
public final class Recovery {
    /** An experiment that was left unsaved, with the file that Save may write it to. */
    public record Offer(Experiment experiment, Optional<Path> file, Instant written) {}

    private final Session session;
    private final FileActions files;
    private final RecoveryStore copies;
    private final Queue<Runnable> chores = new ConcurrentLinkedQueue<>();
    private final Object disk = new Object();
    private final ReadOnlyObjectWrapper<Optional<Offer>> offer = new ReadOnlyObjectWrapper<>(Optional.empty());
    private Optional<Experiment> kept = Optional.empty();
    private boolean writing;
    private boolean failed;

    /** {@code home} is the folder of the user's settings. */
    public Recovery(Session session, FileActions files, Path home) {
        this.session = session;
        this.files = files;
        copies = new RecoveryStore(home.resolve("recovery"));
        // What has just been saved must not be offered, not even for the rest of this second.
        session.document().dirty().addListener((property, was, dirty) -> {
            if (!dirty) {
                tick();
            }
        });
    }

    /** Looks for a copy to offer. */
    public void look() {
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
            Optional<Path> file = session.document().file();
            kept = Optional.of(experiment);
            writing = true;
            failed = false;
            later(() -> write(experiment, file));
        }
    }

    private void write(Experiment experiment, Optional<Path> file) {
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

    private void answer(Runnable chore) {
        offer.set(Optional.empty());
        later(chore);
        look();
    }

    /** The window has been closed, so the user has saved or let go. This waits for the disk. */
    public void close() {
        catchUp();
        copies.close();
    }

    private void later(Runnable chore) {
        chores.add(chore);
        session.threads().worker().execute(this::catchUp);
    }

    /** Chores run in the order in which they were given, whichever thread comes first. */
    private void catchUp() {
        synchronized (disk) {
            for (Runnable chore = chores.poll(); chore != null; chore = chores.poll()) {
                chore.run();
            }
        }
    }

    private void onScreen(Runnable action) {
        session.threads().screen().execute(action);
    }

    public ReadOnlyObjectProperty<Optional<Offer>> offer() {
        return offer.getReadOnlyProperty();
    }
}
