package dtlab.window.widgets;

import dtlab.core.player.Playback;
import dtlab.core.player.Session;
import dtlab.core.player.state.Observable;
import dtlab.window.model.FxValues;
import dtlab.window.model.WindowContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.layout.Region;

/**
 * The window's animation timer. It advances playback and lets pictures repaint. It runs only while something moves, so a
 * paused window costs no CPU.
 */
public final class Pulse extends AnimationTimer {
    private final Session session;
    private final Playback playback;
    private final List<BooleanSupplier> painters = new ArrayList<>();
    private long lastNanos;
    private boolean running;
    private boolean woken;

    /** Once between two pulses is enough, however many runs arrive. */
    private boolean paintedAhead;

    public Pulse(WindowContext context) {
        session = context.session();
        playback = session.playback();
        session.prepared().onChange((was, now) -> paintAhead());
        wakeOn(
                playback.playing(),
                playback.playhead(),
                context.session().prepared(),
                context.session().chosenLane(),
                context.preferences().lang(),
                context.preferences().dark(),
                context.lessonPlayer().presenting(),
                context.lessonPlayer().position(),
                context.session().display().state(),
                context.session().status(),
                context.zoom());
    }

    /** Adds a painter, which says whether it is still moving by itself. It is also called when its region is resized. */
    public void paints(Region region, BooleanSupplier painter) {
        painters.add(painter);
        wakeOn(FxValues.of(region.widthProperty()), FxValues.of(region.heightProperty()));
    }

    public void wakeOn(Observable<?>... sources) {
        Observable.watch(this::wake, sources);
    }

    public void wake() {
        woken = true;
        if (!running) {
            running = true;
            lastNanos = 0;
            start();
        }
    }

    /** Paints a new run in the wait for the next pulse, which then has only to show it. */
    private void paintAhead() {
        if (!paintedAhead && !playback.playing().get()) {
            paintedAhead = true;
            Platform.runLater(() -> {
                if (paintedAhead) {
                    painters.forEach(this::guarded);
                }
            });
        }
    }

    @Override
    public void handle(long nanos) {
        double seconds = lastNanos == 0 ? 0 : (nanos - lastNanos) / 1e9;
        guarded(() -> {
            session.pulse(seconds);
            return false;
        });
        lastNanos = nanos;
        woken = false;
        paintedAhead = false;
        boolean moving = playback.playing().get();
        for (BooleanSupplier painter : painters) {
            moving |= guarded(painter);
        }
        if (!moving && !woken) {
            running = false;
            stop();
        }
    }

    /** A fault that left the pulse would stop all layout, and so hide its own notice. Pausing keeps it from repeating. */
    private boolean guarded(BooleanSupplier part) {
        try {
            return part.getAsBoolean();
        } catch (RuntimeException | Error fault) {
            playback.playing().set(false);
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), fault);
            return false;
        }
    }
}
