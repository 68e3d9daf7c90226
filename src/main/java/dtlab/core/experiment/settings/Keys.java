package dtlab.core.experiment.settings;

import dtlab.core.loop.Callback;
import dtlab.core.loop.LoopKind;
import dtlab.core.loop.Loops;
import dtlab.core.scene.Integrator;
import dtlab.core.scene.integrator.Integrators;
import dtlab.core.script.rule.Rule;
import dtlab.core.time.ClockBug;
import dtlab.core.time.ClockJump;
import dtlab.core.time.ClockKind;
import dtlab.core.time.Pacing;
import dtlab.core.time.Schedule;
import dtlab.core.time.Stall;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Every lane setting, with its default. Times are in seconds; infinity means off. */
public final class Keys {
    public static final Key<LoopKind> LOOP = Key.of("loop", Loops.DEFAULT);
    public static final Key<Integrator> INTEGRATOR = Key.of("integrator", Integrators.DEFAULT);

    /** Written {@code fps} or {@code frames}: they are one setting. */
    public static final Key<Pacing> PACING = Key.of("fps", Pacing.Rate.of(60));

    public static final Key<Rule> RULE = Key.of("rule", Rule.NONE);

    /** The variable that a lane of the free scene shows; empty to let the rule decide. */
    public static final Key<String> WATCH = Key.of("watch", "");

    public static final Key<Double> JITTER = Key.of("jitter", 0.0);
    public static final Key<Long> SEED = Key.of("seed", 1L);
    public static final Key<List<Stall>> STALLS = Key.of("stalls", List.of());
    public static final Key<Schedule> CLAMP = Key.of("clamp", Schedule.constant(Double.POSITIVE_INFINITY));
    public static final Key<Schedule> TIME_SCALE = Key.of("timeScale", Schedule.constant(1));
    public static final Key<ClockKind> CLOCK =
            new Key<>("clock", lane -> lane.get(LOOP).defaultClock());
    public static final Key<Double> UPTIME = Key.of("uptime", 0.0);
    public static final Key<List<ClockJump>> CLOCK_JUMPS = Key.of("clockJumps", List.of());
    public static final Key<List<ClockBug>> BUGS = Key.of("bugs", List.of());
    public static final Key<Double> DESIGN_FPS =
            new Key<>("designFps", lane -> lane.get(LOOP).defaultDesignFps());
    public static final Key<Scales> SCALES = Key.of("scales", Scales.ALL);
    public static final Key<Double> STEP = Key.of("step", 1.0 / 50);
    public static final Key<Double> MAX_STEPS =
            new Key<>("maxSteps", lane -> lane.get(LOOP).defaultMaxSteps());
    public static final Key<Display> DISPLAY = new Key<>("display", EngineChoice::standardDisplay);
    public static final Key<InputMode> INPUT = Key.of("input", InputMode.FRAME);
    public static final Key<Double> STEP_COST = Key.of("stepCost", 0.0);
    public static final Key<Map<String, Double>> PARAMS = Key.of("params", Map.of());

    /** The engines' own settings, by the engines' names for them. */
    public static final Key<Map<String, Double>> ENGINE = Key.of("engine", Map.of());

    public static final Key<Callback> CALLBACK = new Key<>("callback", EngineChoice::standardCallback);

    /** In the order that files and forms show them. */
    public static final List<Key<?>> ALL = List.of(
            LOOP,
            CALLBACK,
            ENGINE,
            INTEGRATOR,
            PACING,
            CLAMP,
            TIME_SCALE,
            STALLS,
            JITTER,
            SEED,
            DESIGN_FPS,
            SCALES,
            STEP,
            MAX_STEPS,
            STEP_COST,
            DISPLAY,
            INPUT,
            CLOCK,
            UPTIME,
            CLOCK_JUMPS,
            BUGS,
            PARAMS,
            WATCH,
            RULE);

    /** Settings that matter only to the loops that name them. */
    public static final Set<Key<?>> LOOP_SPECIFIC =
            Set.of(CLAMP, TIME_SCALE, DESIGN_FPS, SCALES, STEP, MAX_STEPS, DISPLAY);

    /** Maps, where a lane's entries join those at the top instead of replacing them. */
    public static final List<Key<Map<String, Double>>> MERGED = List.of(PARAMS, ENGINE);

    private Keys() {}
}
