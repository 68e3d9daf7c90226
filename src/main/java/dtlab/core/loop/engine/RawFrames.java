package dtlab.core.loop.engine;

import dtlab.core.loop.Loop;
import dtlab.core.loop.LoopSettings;
import dtlab.core.loop.listing.ListingBuilder;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;

/** An engine that passes each frame on as it was measured, even a negative one. Any clamp or fixed step is the game's to write. */
abstract class RawFrames extends Engine {
    private final EngineCallback callback;

    RawFrames(String name, String version, Evidence evidence, EngineCallback callback) {
        super(name, version, evidence);
        this.callback = callback;
    }

    @Override
    public final void writeListing(ListingBuilder code, LoopSettings settings) {
        code.measure().update("update(dt)").draw();
    }

    @Override
    public final Loop create(LoopSettings settings) {
        return frame -> {
            frame.dt(frame.raw());
            frame.run(1, frame.dt());
        };
    }

    @Override
    final Text explain(Map<String, Double> values, double raw, double scale, double dt) {
        return Text.of("dt = " + Numbers.fineSpan(dt));
    }

    @Override
    public final List<EngineCallback> hooks(Map<String, Double> values) {
        return List.of(callback);
    }
}
