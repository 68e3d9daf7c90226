package dtlab.core.draw.view.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.run.Experiments;
import dtlab.core.experiment.run.FrameArithmetic;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.settings.DisplayMode;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.loop.Callback;
import dtlab.core.loop.LoopKind;
import dtlab.core.loop.catalog.Loops;
import dtlab.core.loop.engine.Engine;
import dtlab.core.loop.engine.EngineCallback;
import dtlab.core.loop.engine.EngineOption;
import dtlab.core.loop.listing.ListingLine.Action;
import dtlab.core.scene.Slot;
import dtlab.core.time.ClockBug;
import dtlab.core.time.ClockJump;
import dtlab.core.time.ClockKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the text of every listing as a program, on seeded uneven frames with stalls, and holds the recording and each of
 * the view's stops against it: the line, dt, the accumulator, the steps and where the block is drawn.
 */
class LoopListingsTest {
    private static final double SPEED = 100;

    /** Engines count in ticks of up to a microsecond, which the listings leave out. */
    private static final double TICK = 3e-6;

    /** Every loop, with each of its callbacks, under each setting that changes a listing or the way through it. */
    static Stream<Named<Experiments>> lanes() {
        Map<String, UnaryOperator<Experiments>> variants = new LinkedHashMap<>();
        variants.put("plain", lane -> lane);
        variants.put(
                "limited",
                lane -> lane.clamp(0.2).with(Keys.MAX_STEPS, 3.0).with(Keys.DISPLAY, DisplayMode.INTERPOLATED));
        variants.put(
                "scaled",
                lane -> lane.clamp(0.2)
                        .with(Keys.MAX_STEPS, Double.POSITIVE_INFINITY)
                        .with(Keys.TIME_SCALE, Experiments.schedule(0, 0.5, 1.5, 0, 2, 3, 7.5, 0.7))
                        .with(Keys.DISPLAY, DisplayMode.EXTRAPOLATED));
        variants.put(
                "set back",
                lane -> lane.clock(ClockKind.WALL)
                        .clockJump(2, -0.31)
                        .with(Keys.MAX_STEPS, 30.0)
                        .with(Keys.DISPLAY, DisplayMode.INTERPOLATED));
        variants.put("float", lane -> lane.clock(ClockKind.FLOAT32).with(Keys.UPTIME, 400_000.0));
        variants.put("first frame", lane -> lane.bug(ClockBug.FIRST_FRAME).with(Keys.UPTIME, 7.0));
        variants.put("milliseconds", lane -> lane.bug(ClockBug.MILLISECONDS).seconds(0.2));
        variants.put("switched", lane -> lane);
        var lanes = new ArrayList<Named<Experiments>>();
        for (LoopKind kind : Loops.ALL) {
            variants.forEach((name, variant) -> {
                Map<String, Double> options = name.equals("switched") ? switches(kind) : Map.of();
                List<Callback> callbacks = kind instanceof Engine engine
                        ? engine.hooks(options).stream()
                                .map(EngineCallback::callback)
                                .toList()
                        : List.of(Callback.UPDATE);
                for (Callback callback : callbacks) {
                    Experiments lane = Experiments.scene("run")
                            .param("speed", SPEED)
                            .loop(kind.name())
                            .with(Keys.CALLBACK, callback)
                            .with(Keys.ENGINE, options)
                            .with(Keys.STEP, 0.0191703)
                            .fps(37)
                            .jitter(0.6, 5)
                            .stall(1, 0.45)
                            .stall(3, 4.3)
                            .seconds(11);
                    lanes.add(Named.of(kind.name() + " " + callback + " " + name, variant.apply(lane)));
                }
            });
        }
        return lanes.stream();
    }

    /** An engine's switches, each the other way, or else its cap on the frame rate. */
    private static Map<String, Double> switches(LoopKind kind) {
        if (kind.name().equals("pixi")) {
            return Map.of("maxFPS", 25.0);
        }
        return kind instanceof Engine engine
                ? engine.options().stream()
                        .filter(option -> option.kind() == EngineOption.Kind.SWITCH)
                        .collect(Collectors.toMap(EngineOption::name, option -> 1 - option.defaultValue()))
                : Map.of();
    }

    @ParameterizedTest
    @MethodSource("lanes")
    void aLoopDoesWhatItsListingSays(Experiments experiment) {
        Recording lane = experiment.lane();
        assertTrue(lane.frames() > 4);
        var game = new Game(lane);
        for (int frame = 1; frame <= lane.frames(); frame++) {
            game.runFrame(frame);
        }
        LaneListing listing = LaneListing.of(lane.setup());
        for (int line = 0; line < listing.size(); line++) {
            assertTrue(listing.text(line).length() <= 45, listing.text(line));
        }
    }

    /** A listing with the constants and functions that it names. The engines' defaults are those of docs/engines.md. */
    private static final class Game {
        private final ListingInterpreter code = new ListingInterpreter();
        private final Map<String, Double> names = code.variables;
        private final Recording lane;
        private final LaneListing listing;
        private final String accumulator;
        private final double[] history = new double[10];
        private int frame;
        private int updates;
        private double godotOwed;
        private double millisOwed;
        private double lastSlot = -1;
        private double lastDue;

        Game(Recording lane) {
            this.lane = lane;
            LaneSetup setup = lane.setup();
            listing = LaneListing.of(setup);
            accumulator = listing.has(Action.DRAIN)
                    ? listing.text(listing.find(Action.DRAIN)).strip().split(" ", -1)[0]
                    : "";
            Arrays.fill(history, 1 / 60.0);
            names.put(accumulator, 0.0);
            names.putAll(Map.of("x", lane.block(Slot.X, 0), "prev", lane.block(Slot.X, 0), "designFps", 40.0));
            names.put("STEP", setup.engine().isPresent() ? 1 / 60.0 : setup.get(Keys.STEP));
            names.putAll(Map.of("fixedDeltaTime", 0.02, "maximumDeltaTime", 0.3333333));
            names.putAll(Map.of("max_delta", 0.25, "timestep", 1 / 64.0, "Update", 0.0, "FixedUpdate", 1.0));
            names.putAll(Map.of("DEBUG_DT_THRESHOLD", 1.0, "frameRate", 60.0, "fixedTimeStep", 1 / 60.0));
            names.putAll(Map.of("TargetElapsedTime", 0.0166667, "MaxElapsedTime", 0.5));
            names.putAll(Map.of("MIN_DT", 0.0005, "minFPS", 10.0, "maxFPS", 25.0));
            names.putAll(Map.of("coolDown", 120.0, "IDEAL", 1 / 60.0));
            defineClocks(setup);
            defineCallbacks(setup);
            defineHelpers();
            code.run(listing.text(listing.find(Action.READ)) + "; last = now");
        }

        private void defineClocks(LaneSetup setup) {
            code.functions.put(
                    "clock", none -> setup.get(Keys.UPTIME) + lane.timing().end(frame));
            code.functions.put(
                    "clockMillis",
                    none -> 1000 * (setup.get(Keys.UPTIME) + lane.timing().end(frame)));
            code.functions.put("wallClockMillis", none -> {
                double real = lane.timing().end(frame);
                double jumps = setup.get(Keys.CLOCK_JUMPS).stream()
                        .filter(jump -> jump.at() < real)
                        .mapToDouble(ClockJump::by)
                        .sum();
                return Math.floor(1000 * (setup.get(Keys.UPTIME) + real + jumps));
            });
        }

        private void defineCallbacks(LaneSetup setup) {
            double unit = setup.loop().name().equals("step-factor") ? 1 / 40.0 : 1;
            for (String name : List.of("update", "_process", "_physics_process", "physics.step", "world.step")) {
                code.functions.put(name, given -> move(given.length == 0 ? 1 / 60.0 : unit * given[given.length - 1]));
            }
            code.functions.put("Update", given -> move(given.length == 0 ? code.get("deltaTime") : given[0]));
            code.functions.put("FixedUpdate", none -> move(code.get("fixedDeltaTime")));
            code.functions.put("run", schedule -> move(code.get(schedule[0] == 0 ? "delta" : "timestep")));
            code.functions.put("Tick", given -> move(given[0]));
            code.functions.put("listener", frames -> move(frames[0] / 60));
            code.functions.put("render", none -> move(code.get("deltaTime")));
            code.functions.put("draw", place -> {
                assertEquals(lane.drawn(Slot.X, frame), place[0], slack(place[0]), "drawn in frame " + frame);
                return 0;
            });
        }

        private void defineHelpers() {
            code.functions.put("resetFrameDelta", none -> names.put("frameDelta", 0.0));
            code.functions.put("clamp", given -> Math.max(given[1], Math.min(given[0], given[2])));
            code.functions.put("unsigned", given -> given[0] < 0 ? given[0] + 0x1p64 / 1000 : given[0]);
            // Only frames that ran are recorded, so each must get past these two.
            code.functions.put("inNewSlot", given -> {
                double before = lastSlot;
                lastSlot = Math.floor(given[0] / given[1]);
                return lastSlot > before ? 1 : 0;
            });
            code.functions.put("tooSoon", given -> {
                double millis = Math.floor((given[0] - lastDue) * 1000);
                lastDue = given[0] - millis % (given[1] * 1000) / 1000;
                return millis < given[1] * 1000 ? 1 : 0;
            });
            code.functions.put("meanOfLast", given -> {
                assertEquals(history.length, given[0]);
                int slot = (frame - 1) % history.length;
                history[slot] = given[1] > 0.2 ? history[slot] : given[1];
                return Arrays.stream(history).average().orElseThrow();
            });
            code.functions.put("wholeMillis", given -> {
                millisOwed += given[0] * 1000;
                double whole = Math.floor(millisOwed + 1e-3);
                millisOwed -= whole;
                return whole / 1000;
            });
            // Godot's smoothing has tests of its own. Here its result is taken from the recording.
            code.functions.put(
                    "smooth_and_fix_jitter",
                    delta -> FrameArithmetic.numbers(lane, frame).budget().added());
            code.functions.put("steps_beyond", most -> {
                godotOwed += code.get("delta");
                double due = Math.floor((godotOwed + godotTieBreak()) * 60);
                godotOwed -= due / 60;
                return Math.max(0, due - most[0]);
            });
        }

        /** Godot's jitter fix can leave exactly one step or exactly none, and only the recording says which. */
        private double godotTieBreak() {
            return lane.timing().alpha(frame) > 0.5 ? -1e-10 : 1e-10;
        }

        private double move(double seconds) {
            updates++;
            assertTrue(updates <= lane.timing().steps(frame), "too many steps in frame " + frame);
            assertClose(
                    updates < lane.timing().steps(frame)
                            ? lane.timing().step(frame)
                            : lane.timing().lastStep(frame),
                    seconds,
                    "step");
            return names.merge("x", SPEED * seconds, Double::sum);
        }

        void runFrame(int number) {
            frame = number;
            updates = 0;
            double start = lane.timing().end(frame - 1);
            double scale = lane.setup().get(Keys.TIME_SCALE).at(start);
            names.putAll(Map.of(
                    "timeScale",
                    scale,
                    "time_scale",
                    scale,
                    "relative_speed",
                    scale,
                    "TimeDilation",
                    scale,
                    "speed",
                    scale));
            names.putAll(Map.of("world.timeScale", 1 / scale, "world.isPaused", scale == 0 ? 1.0 : 0.0));
            names.put(
                    "MAX_DT",
                    lane.setup().engine().isPresent()
                            ? 0.4
                            : lane.setup().get(Keys.CLAMP).at(start));
            double nudge = lane.setup().loop().name().equals("godot") ? godotTieBreak() : tieBreak();
            names.merge(accumulator, nudge, Double::sum);

            FrameWalk walk = FrameWalk.of(lane, frame);
            var stops = new ArrayDeque<>(walk.stops());
            int line = frame == 1 ? 0 : listing.find(Action.READ);
            while (line < listing.size()) {
                String text = listing.text(line);
                boolean holds = code.run(text);
                FrameWalk.Stop stop = stops.element();
                if (stop.folded() && updates == stop.updated() && text.startsWith("while")) {
                    check(walk, stops.remove(), line);
                    check(walk, stops.remove(), line);
                } else if (!stop.folded()) {
                    check(walk, stops.remove(), line);
                }
                line = text.startsWith("while") && !holds ? listing.find(Action.END) + 1 : line + 1;
                line = line < listing.size() && listing.text(line).equals("}") ? listing.find(Action.WHILE) : line;
            }
            assertEquals(List.of(), List.copyOf(stops));
            assertEquals(lane.timing().steps(frame), updates, "steps in frame " + frame);
            names.merge(accumulator, -nudge, Double::sum);
            // Ticks would add up over the run.
            assertEquals(lane.block(Slot.X, frame), code.get("x"), slack(code.get("x")));
            names.put("x", lane.block(Slot.X, frame));
        }

        /** On a coarse clock the accumulator can hold exactly a whole number of steps, and rounding then decides. */
        private double tieBreak() {
            var budget = FrameArithmetic.numbers(lane, frame).budget();
            return budget.left() > budget.period() / 2 && budget.left() < budget.period() ? -1e-10 : 1e-10;
        }

        private void check(FrameWalk walk, FrameWalk.Stop stop, int line) {
            String where = "frame " + frame + ": " + listing.text(line);
            assertEquals(line, stop.line(), where);
            assertEquals(updates, stop.updated(), where);
            if (!Double.isNaN(walk.value(line))
                    && listing.action(line) != Action.READ
                    && listing.action(line) != Action.WHILE) {
                assertClose(code.get(code.assigned), walk.value(line), where);
            }
            if (listing.has(Action.FILL) || (listing.has(Action.DRAIN) && walk.hasRun(Action.WHILE, stop))) {
                assertClose(code.get(accumulator), walk.level(stop), where);
            }
        }

        /** In pixels. A difference that has wrapped sends the block so far that only its first digits count. */
        private static double slack(double place) {
            return Math.max(0.01, Math.abs(place) * 1e-12);
        }

        private static void assertClose(double expected, double actual, String where) {
            assertEquals(
                    expected, actual, Double.isFinite(expected) ? TICK * Math.max(1, Math.abs(expected)) : 0, where);
        }
    }
}
