package dtlab.core.loop.engine;

/** The default {@code love.run} gives {@code love.update} the difference of two clock readings, in seconds. */
public final class Love extends RawFrames {
    public Love() {
        super("love", "LÖVE 0752f27b", Evidence.SOURCE, EngineCallback.update("love.update(dt)", "dt"));
    }
}
