package dtlab.core.loop.engine;

import dtlab.core.loop.Loop;
import dtlab.core.loop.LoopFeature;
import dtlab.core.loop.LoopSettings;
import dtlab.core.loop.listing.FrameNumbers;
import dtlab.core.loop.listing.ListingBuilder;
import dtlab.core.loop.listing.ListingLine.Action;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Holds the frame between a shortest and a longest time, and multiplies it by the time dilation. It has no fixed step by
 * default. A clock that goes back is a fatal error.
 */
public final class Unreal extends Engine {
    private static final EngineOption SHORTEST = EngineOption.cap("MinUndilatedFrameTime", 0.0005);
    private static final EngineOption LONGEST = EngineOption.cap("MaxUndilatedFrameTime", 0.4);

    public Unreal() {
        super("unreal", "Unreal 5", Evidence.REPORTS, SHORTEST, LONGEST);
    }

    @Override
    public void writeListing(ListingBuilder code, LoopSettings settings) {
        double shortest = SHORTEST.in(settings.engine());
        double longest = LONGEST.in(settings.engine());
        code.read()
                .ifSetBack("fatalError()")
                .subtract("DeltaTime")
                .line(
                        Action.CLAMP,
                        "DeltaTime = clamp(DeltaTime, MIN_DT, MAX_DT)",
                        frame -> clamp(frame.raw(), shortest, longest))
                .line(Action.SCALE, "DeltaTime *= TimeDilation", FrameNumbers::dt)
                .update("Tick(DeltaTime)")
                .draw();
    }

    @Override
    public Loop create(LoopSettings settings) {
        double shortest = SHORTEST.in(settings.engine());
        double longest = LONGEST.in(settings.engine());
        if (shortest > longest) {
            throw new InputError("engine.unreal.crossed", Numbers.fineSpan(shortest), Numbers.fineSpan(longest));
        }
        return endedBySetBack(frame -> {
            frame.dt(clamp(frame.raw(), shortest, longest) * frame.timeScale());
            frame.run(1, frame.dt());
        });
    }

    private static double clamp(double raw, double shortest, double longest) {
        return Math.max(shortest, Math.min(raw, longest));
    }

    @Override
    Text explain(Map<String, Double> values, double raw, double scale, double dt) {
        return Text.of("DeltaTime = clamp(" + Numbers.fineSpan(raw) + ", " + Numbers.fineSpan(SHORTEST.in(values))
                + ", " + Numbers.fineSpan(LONGEST.in(values)) + ") × " + Numbers.brief(scale) + " = "
                + Numbers.fineSpan(dt));
    }

    @Override
    public List<EngineCallback> hooks(Map<String, Double> values) {
        return List.of(EngineCallback.update("Tick", "DeltaTime"));
    }

    @Override
    public Set<LoopFeature> features() {
        return Set.of(LoopFeature.TIME_SCALE);
    }

    @Override
    public Text whyHeld() {
        return Message.of("engine.held.fatal");
    }
}
