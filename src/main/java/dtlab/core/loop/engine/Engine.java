package dtlab.core.loop.engine;

import dtlab.core.loop.Callback;
import dtlab.core.loop.FramePlan;
import dtlab.core.loop.Loop;
import dtlab.core.loop.LoopFeature;
import dtlab.core.loop.LoopKind;
import dtlab.core.loop.LoopSettings;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A real engine's way from a frame's length to its callbacks. Each keeps the engine's units and order of operations,
 * so that it rounds as the engine does.
 */
public abstract class Engine implements LoopKind {
    private final String name;
    private final String version;
    private final Evidence evidence;
    private final List<EngineOption> options;

    Engine(String name, String version, Evidence evidence, EngineOption... options) {
        this.name = name;
        this.version = version;
        this.evidence = evidence;
        this.options = List.of(options);
    }

    @Override
    public final String name() {
        return name;
    }

    /** The engine and the version of it that is modelled. */
    public final String version() {
        return version;
    }

    public final Evidence evidence() {
        return evidence;
    }

    public final List<EngineOption> options() {
        return options;
    }

    /** The callbacks that it has under these options. The first is the default. */
    public abstract List<EngineCallback> hooks(Map<String, Double> values);

    /** How a frame's raw length became its dt, as a line of arithmetic. */
    abstract Text explain(Map<String, Double> values, double raw, double scale, double dt);

    @Override
    public final Optional<Text> explainDt(LoopSettings settings, double raw, double timeScale, double dt) {
        return Optional.of(explain(settings.engine(), raw, timeScale, dt));
    }

    /** One of its callbacks; fails if it has no such one. */
    public final EngineCallback hook(Callback callback, Map<String, Double> values) {
        return hooks(values).stream()
                .filter(hook -> hook.callback() == callback)
                .findFirst()
                .orElseThrow(() -> new InputError("engine.lacks." + Names.of(callback), titleUnder(values)));
    }

    /** The engine's name, with any option that decides which callbacks it has. */
    public Text titleUnder(Map<String, Double> values) {
        return title();
    }

    /** Whether the lane's time scale reaches a callback. */
    public boolean scales(Callback callback, Map<String, Double> values) {
        return features().contains(LoopFeature.TIME_SCALE);
    }

    /** Whether the engine draws between its last two fixed steps. */
    public boolean interpolates(Map<String, Double> values) {
        return false;
    }

    /** What the model takes for granted where its evidence is silent; empty if nothing. */
    public Text assumption(Map<String, Double> values) {
        return Text.EMPTY;
    }

    /** Whether the engine's own code was also run with this option changed. */
    public boolean wasRunWith(EngineOption option) {
        return false;
    }

    /** Why it has run no frame since its clock was set back, in a few words. */
    public Text whyHeld() {
        return Message.of("engine.held.waits");
    }

    @Override
    public Set<LoopFeature> features() {
        return Set.of();
    }

    /** Moves the scene by the chosen callback: once by dt, or by the fixed steps. */
    static void call(Callback callback, FramePlan frame, long steps, double step) {
        if (callback == Callback.FIXED) {
            frame.run(steps, step);
        } else {
            frame.run(1, frame.dt());
        }
    }

    /** A loop that runs no more frames once its clock has gone back. */
    static Loop endedBySetBack(Loop loop) {
        return new Loop() {
            private boolean ended;

            @Override
            public boolean skips(double raw) {
                ended |= raw < 0;
                return ended;
            }

            @Override
            public void plan(FramePlan frame) {
                loop.plan(frame);
            }
        };
    }

    /** Seconds as milliseconds. A time that was written as a decimal, such as 16.667 ms, is that decimal again. */
    static double millis(double seconds) {
        double product = seconds * 1000;
        double decimal = Math.rint(seconds * 1e9) / 1e6;
        return Math.abs(decimal - product) <= Math.ulp(product) ? decimal : product;
    }
}
