package dtlab.window.model;

import java.util.ArrayDeque;
import java.util.Deque;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.shape.Rectangle;

/**
 * Work that the first frame can do without. A launch shows the lanes and the sliders first, and then builds the other
 * controls, one piece in each pulse, so the sliders answer in between. Unless it is held, work is done at once.
 */
public final class LaunchQueue {
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private boolean held;

    public void hold() {
        held = true;
    }

    public void add(Runnable work) {
        if (held) {
            waiting.add(work);
        } else {
            work.run();
        }
    }

    /** For work that the rest builds on. */
    public void addFirst(Runnable work) {
        if (held) {
            waiting.addFirst(work);
        } else {
            work.run();
        }
    }

    /** Waits for the scene's first frame to be on the screen, runs {@code drawn}, and then works through the queue. */
    public void release(Scene scene, Runnable drawn) {
        afterNextPulse(scene, () -> {
            // A snapshot waits its turn on the render thread, behind the frame.
            new Rectangle(1, 1).snapshot(null, null);
            drawn.run();
            runNext(scene);
        });
    }

    private void runNext(Scene scene) {
        Runnable work = waiting.poll();
        held = work != null;
        if (work != null) {
            afterNextPulse(scene, () -> runNext(scene));
            work.run();
        }
    }

    private static void afterNextPulse(Scene scene, Runnable action) {
        scene.addPostLayoutPulseListener(new Runnable() {
            @Override
            public void run() {
                scene.removePostLayoutPulseListener(this);
                Platform.runLater(action);
            }
        });
        Platform.requestNextPulse();
    }
}
