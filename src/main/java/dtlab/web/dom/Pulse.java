package dtlab.web.dom;

import dtlab.core.player.Playback;
import dtlab.core.player.RunStatus;
import dtlab.core.player.Session;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.web.runtime.PageFaults;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * The page's animation frames. They advance playback and let pictures repaint. They come only while something moves and
 * the page is in sight, so a paused or hidden page costs no CPU.
 */
public final class Pulse {
    private final Session session;
    private final List<BooleanSupplier> painters = new ArrayList<>();
    private final Value<Boolean> onScreen = new Value<>(true);
    private final Value<Boolean> onSlide = new Value<>(true);
    private double lastMillis = Double.NaN;
    private boolean requested;
    private boolean woken;

    Pulse(Session session, HTMLElement root) {
        this.session = session;
        Playback playback = session.playback();
        wakeOn(
                playback.playing(),
                playback.playhead(),
                session.prepared(),
                session.chosenLane(),
                session.display().state(),
                session.status(),
                onScreen,
                onSlide);
        Dom.onSight(root, onScreen::set);
        Dom.on(HTMLDocument.current(), "visibilitychange", () -> {
            lastMillis = Double.NaN;
            wake();
        });
        wakeOnNewDensity();
    }

    /** Zooming, or moving to another screen, changes how many pixels a canvas needs. */
    private void wakeOnNewDensity() {
        double density = Window.current().getDevicePixelRatio();
        boolean[] heard = {false};
        Dom.media("(resolution: " + density + "dppx)").onChange((was, now) -> {
            if (!heard[0]) {
                heard[0] = true;
                wakeOnNewDensity();
                wake();
            }
        });
    }

    /** Adds a painter, which says whether it is still moving by itself. The result removes it again. */
    public Runnable paints(BooleanSupplier painter) {
        painters.add(painter);
        wake();
        return () -> painters.remove(painter);
    }

    public void wakeOn(Observable<?>... sources) {
        Observable.watch(this::wake, sources);
    }

    /** Asks for one more frame. */
    public void wake() {
        woken = true;
        if (!requested) {
            requested = true;
            Window.requestAnimationFrame(this::frame);
        }
    }

    /** False while a deck of slides shows another slide, which need not move this page off the screen. */
    public Value<Boolean> onSlide() {
        return onSlide;
    }

    private void frame(double millis) {
        boolean inSight = onScreen.get() && onSlide.get() && !isTabHidden();
        double seconds = Double.isNaN(lastMillis) ? 0 : (millis - lastMillis) / 1000;
        lastMillis = millis;
        if (inSight) {
            guarded(() -> {
                session.pulse(seconds);
                return false;
            });
        }
        woken = false;
        boolean moving = paintNow()
                || (inSight
                        && session.playback().playing().get()
                        && session.status().get() == RunStatus.READY);
        requested = false;
        if (moving || woken) {
            wake();
        } else {
            lastMillis = Double.NaN;
        }
    }

    /** Brings the pictures up to date without waiting for a frame. Says whether one is still moving by itself. */
    public boolean paintNow() {
        boolean moving = false;
        for (int i = 0; i < painters.size(); i++) {
            moving |= guarded(painters.get(i));
        }
        return moving;
    }

    /** Pausing keeps a fault from coming again in every frame. */
    private boolean guarded(BooleanSupplier part) {
        try {
            return part.getAsBoolean();
        } catch (RuntimeException | Error fault) {
            session.playback().playing().set(false);
            session.report(PageFaults.explain(fault));
            return false;
        }
    }

    @JSBody(script = "return document.hidden;")
    private static native boolean isTabHidden();
}
