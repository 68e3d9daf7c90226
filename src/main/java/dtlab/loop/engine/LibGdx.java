package dtlab.loop.engine;

import dtlab.loop.Loop;
import dtlab.loop.LoopSettings;
import dtlab.text.Numbers;
import dtlab.text.Text;
import java.util.List;
import java.util.Map;

/** Passes the frame on whole, as a 32-bit float. Any clamp or fixed step is the game's to write. */
public final class LibGdx extends Engine {
    public LibGdx() {
        super("libgdx", "libGDX 64fd902e", Evidence.SOURCE);
    }

    @Override
    public Loop create(LoopSettings settings) {
        return tick -> {
            tick.dt((float) Math.max(0, tick.raw()));
            tick.run(1, tick.dt());
        };
    }

    @Override
    public Text explain(Map<String, Double> values, double raw, double scale, double dt) {
        return Text.of("getDeltaTime() = " + Numbers.fineSpan(dt));
    }

    @Override
    public List<Hook> hooks(Map<String, Double> values) {
        return List.of(Hook.update("render()", "Gdx.graphics.getDeltaTime()"));
    }
}
