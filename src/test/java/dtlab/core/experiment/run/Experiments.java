package dtlab.core.experiment.run;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.loop.catalog.Loops;
import dtlab.core.scene.Scene;
import dtlab.core.scene.integrator.Integrators;
import dtlab.core.scene.world.Scenes;
import dtlab.core.time.ClockBug;
import dtlab.core.time.ClockJump;
import dtlab.core.time.ClockKind;
import dtlab.core.time.FrameList;
import dtlab.core.time.Pacing;
import dtlab.core.time.Schedule;
import dtlab.core.time.Stall;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;

/** Builds experiments for tests: {@code Experiments.scene("jump").fps(30).seconds(1).lane()}. Times are in seconds. */
public final class Experiments {
    private final Scene scene;
    private final List<Lane> lanes = new ArrayList<>();
    private Settings top = Settings.NONE;
    private OptionalDouble duration = OptionalDouble.empty();

    private Experiments(Scene scene) {
        this.scene = scene;
    }

    public static Experiments scene(String name) {
        return new Experiments(Scenes.named(name));
    }

    /** Sets any setting at the top, or in the lane whose {@link #add} is under way. */
    public <T> Experiments with(Key<T> key, T value) {
        top = top.with(key, value);
        return this;
    }

    public Experiments seconds(double seconds) {
        duration = OptionalDouble.of(seconds);
        return this;
    }

    public Experiments loop(String name) {
        return with(Keys.LOOP, Loops.named(name));
    }

    public Experiments integrator(String name) {
        return with(Keys.INTEGRATOR, Integrators.named(name));
    }

    public Experiments fps(double fps) {
        return with(Keys.PACING, Pacing.Rate.of(fps));
    }

    public Experiments frames(double... lengths) {
        return with(Keys.PACING, new FrameList(lengths));
    }

    public Experiments clamp(double seconds) {
        return with(Keys.CLAMP, Schedule.constant(seconds));
    }

    public Experiments timeScale(double scale) {
        return with(Keys.TIME_SCALE, Schedule.constant(scale));
    }

    public Experiments clock(ClockKind clock) {
        return with(Keys.CLOCK, clock);
    }

    public Experiments jitter(double share, long seed) {
        return with(Keys.JITTER, share).with(Keys.SEED, seed);
    }

    public Experiments stall(double at, double length) {
        return append(Keys.STALLS, new Stall(at, length));
    }

    public Experiments clockJump(double at, double by) {
        return append(Keys.CLOCK_JUMPS, new ClockJump(at, by));
    }

    public Experiments bug(ClockBug bug) {
        return append(Keys.BUGS, bug);
    }

    public Experiments param(String name, double value) {
        top = top.withEntry(Keys.PARAMS, name, value);
        return this;
    }

    /** Adds a lane with settings of its own: {@code add("slow", lane -> lane.fps(30))}. */
    public Experiments add(String id, UnaryOperator<Experiments> own) {
        lanes.add(Lane.of(id, own.apply(new Experiments(scene)).top));
        return this;
    }

    /** Where no lane was added there is one, called {@code a}. */
    public Experiment build() {
        return Experiment.of(scene, top, lanes.isEmpty() ? List.of(Lane.of("a", Settings.NONE)) : lanes)
                .withDuration(duration);
    }

    public Run run() {
        return Run.of(build());
    }

    /** Runs the experiment and returns its first lane. */
    public Recording lane() {
        return run().lanes().get(0);
    }

    public double metric(String name) {
        return Objects.requireNonNull(lane().metrics().get(name), name);
    }

    /** A schedule from pairs of time and value. */
    public static Schedule schedule(double... pairs) {
        var changes = new ArrayList<Schedule.Change>();
        for (int i = 0; i < pairs.length; i += 2) {
            changes.add(new Schedule.Change(pairs[i], pairs[i + 1]));
        }
        return new Schedule(changes);
    }

    private <T> Experiments append(Key<List<T>> key, T item) {
        var items = new ArrayList<>(top.get(key));
        items.add(item);
        return with(key, List.copyOf(items));
    }
}
