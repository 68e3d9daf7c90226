package dtlab.core.loop.engine;

import dtlab.core.loop.Loop;
import dtlab.core.loop.LoopSettings;
import dtlab.core.loop.listing.ListingBuilder;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;

/** Passes the frame on whole, as a 32-bit float. Any clamp or fixed step is the game's to write. */
public final class LibGdx extends Engine {
    public LibGdx() {
        super("libgdx", "libGDX 64fd902e", Evidence.SOURCE);
    }

    @Override
    public void writeListing(ListingBuilder code, LoopSettings settings) {
        code.read().subtract("deltaTime").update("render()").draw();
    }

    @Override
    public Loop create(LoopSettings settings) {
        return frame -> {
            frame.dt((float) frame.raw());
            frame.run(1, frame.dt());
        };
    }

    @Override
    Text explain(Map<String, Double> values, double raw, double scale, double dt) {
        return Text.of("getDeltaTime() = " + Numbers.fineSpan(dt));
    }

    @Override
    public List<EngineCallback> hooks(Map<String, Double> values) {
        return List.of(EngineCallback.update("render()", "Gdx.graphics.getDeltaTime()"));
    }
}
