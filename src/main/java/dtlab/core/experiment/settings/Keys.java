package dtlab.core.experiment.settings;

import static dtlab.core.experiment.settings.LaneCondition.GRAPHS_A_VARIABLE;
import static dtlab.core.experiment.settings.LaneCondition.HAS_RULE;
import static dtlab.core.experiment.settings.LaneCondition.IN_GAME;
import static dtlab.core.experiment.settings.LaneCondition.NO_RULE;
import static dtlab.core.experiment.settings.LaneCondition.NO_SCRIPT;
import static dtlab.core.experiment.settings.LaneCondition.ON_ENGINE;
import static dtlab.core.experiment.settings.LaneCondition.ON_WALL_CLOCK;
import static dtlab.core.experiment.settings.LaneCondition.loopHas;
import static dtlab.core.experiment.settings.ValueType.oneOf;

import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.settings.Key.Role;
import dtlab.core.experiment.settings.ValueType.NamedNumbers;
import dtlab.core.experiment.settings.ValueType.Numeric;
import dtlab.core.experiment.settings.ValueType.OneOf;
import dtlab.core.experiment.settings.ValueType.Scheduled;
import dtlab.core.experiment.settings.ValueType.SomeOf;
import dtlab.core.experiment.settings.ValueType.Structured;
import dtlab.core.loop.Callback;
import dtlab.core.loop.LoopFeature;
import dtlab.core.loop.LoopKind;
import dtlab.core.loop.LoopSettings;
import dtlab.core.loop.catalog.Loops;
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
import java.util.Optional;

/**
 * Every lane setting. Times are in seconds, and infinity means off.
 *
 * <p>To add one, declare it here, add it to {@link #ALL}, and give it its words in the {@code setting} bundles. Files,
 * {@code --set}, sweeps, forms and captions then know it.
 */
public final class Keys {
    /** An engine script, which a lane runs in place of a rule or its scene's own code. */
    public static final Key<Optional<LaneScript>> SCRIPT = Key.<Optional<LaneScript>>of(
                    "script", new Structured<>(), Optional.empty())
            .as(Role.USER_CODE);

    public static final Key<LoopKind> LOOP = Key.derived(
            "loop",
            new OneOf<>(Loops.ALL, LoopKind::name, "noun.loop"),
            lane -> lane.get(SCRIPT).map(LaneScript::loop).orElse(Loops.DEFAULT));

    public static final Key<Callback> CALLBACK = Key.derived(
                    "callback", oneOf(Callback.values(), "noun.callback"), EngineChoice::defaultCallback)
            .when(ON_ENGINE);

    /** The engines' own settings, by the engines' names for them. */
    public static final Key<Map<String, Double>> ENGINE = Key.<Map<String, Double>>derived(
                    "engine",
                    new NamedNumbers(),
                    lane -> lane.get(SCRIPT).map(LaneScript::loopOptions).orElse(Map.of()))
            .when(ON_ENGINE);

    public static final Key<Integrator> INTEGRATOR = Key.of(
                    "integrator",
                    new OneOf<>(Integrators.ALL, Integrator::name, "noun.integrator"),
                    Integrators.DEFAULT)
            .when(NO_RULE)
            .as(Role.LISTING);

    /** Written {@code fps} or {@code frames}: they are one setting. */
    public static final Key<Pacing> PACING =
            Key.<Pacing>of("fps", new Structured<>(), Pacing.Rate.of(60)).as(Role.FRAME_LENGTHS);

    public static final Key<Schedule> CLAMP = Key.of(
                    "clamp", new Scheduled(Range.FRAME.orOff()), Schedule.constant(Double.POSITIVE_INFINITY))
            .when(loopHas(LoopFeature.CLAMP));

    public static final Key<Schedule> TIME_SCALE = Key.of(
                    "timeScale", new Scheduled(Range.TIME_SCALE), Schedule.constant(1))
            .when(loopHas(LoopFeature.TIME_SCALE));

    public static final Key<List<Stall>> STALLS =
            Key.<List<Stall>>of("stalls", new Structured<>(), List.of()).as(Role.FRAME_LENGTHS);

    public static final Key<Double> JITTER =
            Key.of("jitter", new Numeric(Range.SHARE), 0.0).as(Role.FRAME_LENGTHS);

    public static final Key<Long> SEED = Key.of("seed", new Structured<>(), 1L);

    /** A rule reads it on any loop, through its variable {@code step}. */
    public static final Key<Double> DESIGN_FPS = Key.derived(
                    "designFps", new Numeric(Range.FPS), lane -> lane.get(LOOP).defaultDesignFps())
            .when(HAS_RULE.or(loopHas(LoopFeature.DESIGN_RATE)));

    public static final Key<StepFactorScope> SCALES = Key.of(
                    "scales", oneOf(StepFactorScope.values(), "noun.scales"), StepFactorScope.ALL)
            .when(NO_RULE.and(loopHas(LoopFeature.STEP_FACTOR)));

    public static final Key<Double> STEP =
            Key.of("step", new Numeric(Range.FRAME), LoopSettings.DEFAULT_STEP).when(loopHas(LoopFeature.STEP_SIZE));

    public static final Key<Double> MAX_STEPS = Key.derived(
                    "maxSteps",
                    new Numeric(Range.STEPS.orOff()),
                    lane -> lane.get(LOOP).defaultMaxSteps())
            .when(loopHas(LoopFeature.STEP_LIMIT));

    /** The real time that one step takes to compute. */
    public static final Key<Double> STEP_COST =
            Key.of("stepCost", new Numeric(Range.MOMENT), 0.0).as(Role.FRAME_LENGTHS);

    public static final Key<DisplayMode> DISPLAY = Key.derived(
                    "display", oneOf(DisplayMode.values(), "noun.display"), EngineChoice::defaultDisplay)
            .when(NO_SCRIPT.and(loopHas(LoopFeature.INTERPOLATION)));

    public static final Key<InputMode> INPUT = Key.of("input", oneOf(InputMode.values(), "noun.input"), InputMode.FRAME)
            .when(NO_SCRIPT.and(IN_GAME));

    public static final Key<ClockKind> CLOCK = Key.derived(
            "clock",
            oneOf(ClockKind.values(), "noun.clock"),
            lane -> lane.get(LOOP).defaultClock());

    public static final Key<Double> UPTIME = Key.of("uptime", new Numeric(Range.UPTIME), 0.0);

    public static final Key<List<ClockJump>> CLOCK_JUMPS =
            Key.<List<ClockJump>>of("clockJumps", new Structured<>(), List.of()).when(ON_WALL_CLOCK);

    public static final Key<List<ClockBug>> BUGS =
            Key.of("bugs", new SomeOf<>(oneOf(ClockBug.values(), "noun.bug")), List.of());

    public static final Key<Map<String, Double>> PARAMS = Key.of("params", new NamedNumbers(), Map.of());

    /** The variable that a lane of the free scene shows; empty to let the rule decide. */
    public static final Key<String> WATCH =
            Key.of("watch", new Structured<>(), "").when(GRAPHS_A_VARIABLE).as(Role.USER_CODE);

    public static final Key<Rule> RULE =
            Key.of("rule", new Structured<>(), Rule.NONE).as(Role.USER_CODE);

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
            RULE,
            SCRIPT);

    private Keys() {}

    /** The keys of one type, such as all that can be scheduled. */
    @SuppressWarnings("unchecked") // a key whose type is a ValueType<T> is a Key<T>
    public static <T> List<Key<T>> ofType(Class<? extends ValueType<T>> type) {
        return ALL.stream()
                .filter(key -> type.isInstance(key.type()))
                .map(key -> (Key<T>) key)
                .toList();
    }
}
