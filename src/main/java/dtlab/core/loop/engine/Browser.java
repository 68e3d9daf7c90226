package dtlab.core.loop.engine;

import dtlab.core.loop.Callback;

/** {@code requestAnimationFrame} gives its callback a clock reading in milliseconds, and the game subtracts the last one. */
public final class Browser extends RawFrames {
    public Browser() {
        super(
                "browser",
                "requestAnimationFrame",
                Evidence.DOCS,
                new EngineCallback(Callback.UPDATE, "frame(now)", "dt", "dt = (now - last) / 1000"));
    }
}
