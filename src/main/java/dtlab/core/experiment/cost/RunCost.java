package dtlab.core.experiment.cost;

import dtlab.core.experiment.Cost;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.scenery.Formula;
import dtlab.core.experiment.scenery.Thing;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Limits;
import dtlab.core.math.Instants;
import dtlab.core.script.Script;
import dtlab.core.text.InputError;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;

/**
 * Prices the runs of one job: frames times the price of a frame, and steps times the price of a step. The prices here are
 * in nanoseconds, and the {@code estimates} benchmark compares them with real times.
 */
public final class RunCost {
    /** Checking an engine script, which its picture needs once. */
    public static final Cost STUDY = new Cost(0.1);

    private static final double LANE = 100_000;
    private static final double FRAME = 170;
    private static final double STEP = 30;

    /** Each number of the state is hashed after each step, and a game moves about as many things. */
    private static final double SLOT = 3;

    /** Compiling a rule costs as much as running it this many times. */
    private static final double COMPILING = 100;

    private static final double SCRIPT_FRAME = 1500;
    private static final double SCRIPT_OPERATION = 12;

    /** A script that stands for a rule cannot be played without its scene, so its length stands for its work. */
    private static final double OPERATIONS_PER_CHARACTER = 0.2;

    private static final double DRAWN_LANE = 1_000_000;
    private static final double DRAWN_FRAME = 80;
    private static final double PLOTTED_FRAME = 60;
    private static final double FORMULA = 300;
    private static final double FORMULA_CHARACTER = 2;

    /** About how many moments of a run its scenery and its findings look at. */
    private static final double MOMENTS = 1200;

    /** The frames between two checkpoints, from which an earlier state is replayed. */
    private static final double REPLAYED_FRAMES = 512;

    /** The most ticks of a rule's fixed handler that one step catches up on. */
    private static final double MOST_TICKS = 300;

    /** The most frames of the fine run that is the ghost of a scene with no exact solution, and their rate. */
    private static final double FINE_FRAMES = 120_000;

    private static final double FINE_FPS = 480;

    /** At this price, even the most steps that a run may have stay within the limit, so a rough count will do. */
    private static final double CHEAP_STEP = 1000;

    private static final int SAMPLED_FRAMES = 256;

    /** The plots that read only what is stored for each frame. */
    private static final List<String> STORED = List.of("x", "y", "vx", "vy", "dt", "game-time", "steps");

    /** One lane's work. {@code stepping} is that of all its steps, and {@code step} that of one in its ghost. */
    private record Priced(LaneSetup setup, LaneSize size, double setUp, double stepping, double step, int slots) {}

    private final IdentityHashMap<Script, RulePrice> rules = new IdentityHashMap<>();

    /** How many more frames may be counted one by one. It bounds the time of an estimate, however many runs the job has. */
    private long countable = Limits.FRAMES + Limits.LANES;

    /** Of the results alone. A run that will be refused for its size costs little or nothing. */
    public Cost run(Experiment experiment) {
        return Cost.nanos(running(lanes(experiment)));
    }

    /** Of a run that is made ready to paint: with its ghosts, findings and scenery, and with these plots. */
    public Cost drawn(Experiment experiment, List<String> plots) {
        List<Priced> lanes = lanes(experiment);
        List<Thing> scenery = experiment.presentation().scenery();
        double duration = experiment.duration();
        double replays =
                (double) plots.stream().filter(name -> !STORED.contains(name)).count();
        double posing = scenery.stream().mapToDouble(RunCost::posing).sum();
        // Scenery may read any lane, and each lane's scenery replays what it reads.
        boolean readsOthers = scenery.stream()
                .anyMatch(thing ->
                        !thing.from().isEmpty() || thing.reads().stream().anyMatch(name -> name.contains(".")));
        replays += scenery.isEmpty() ? 0 : readsOthers ? lanes.size() : 1;
        double nanos = running(lanes);
        double fineGhost = 0;
        var ghosts = new HashSet<LaneSetup>();
        for (Priced lane : lanes) {
            LaneSetup setup = lane.setup();
            double frames = lane.size().frames();
            nanos += DRAWN_LANE + lane.setUp() + frames * (DRAWN_FRAME + PLOTTED_FRAME * plots.size());
            nanos += Math.min(frames, MOMENTS) * posing;
            double ghostFrames = duration * setup.get(Keys.DESIGN_FPS);
            if (setup.get(Keys.SCRIPT).isPresent()) {
                nanos += setup.watches() && ghosts.add(Run.scriptGhostOf(setup))
                        ? scripted(ghostFrames, lane.step())
                        : 0;
                continue;
            }
            nanos += lane.stepping() * (replays + Math.min(0.5, REPLAYED_FRAMES / Math.max(1, frames)));
            if (setup.watches()) {
                double revisited = Math.min(2 * ghostFrames, MOMENTS * Math.max(128, 8 * lane.slots()));
                nanos += lane.step() * (ghostFrames * (1 + replays) + revisited);
            } else if (setup.world().exact(0) == null) {
                fineGhost = Math.min(FINE_FRAMES, FINE_FPS * duration) * (FRAME + STEP + SLOT * lane.slots());
            }
        }
        return Cost.nanos(nanos + fineGhost);
    }

    private static double posing(Thing thing) {
        return thing.isFixed()
                ? 0
                : Stream.concat(thing.formulas().values().stream(), thing.wording().formulas().values().stream())
                        .map(Formula::source)
                        .mapToDouble(source -> FORMULA + FORMULA_CHARACTER * source.length())
                        .sum();
    }

    private static double running(List<Priced> lanes) {
        return lanes.stream()
                .mapToDouble(lane -> lane.setUp() + lane.size().frames() * FRAME + lane.stepping())
                .sum();
    }

    /** None if the run is sure to be refused. */
    private List<Priced> lanes(Experiment experiment) {
        double duration = experiment.duration();
        if (!Instants.reached(Limits.DURATION_SECONDS, duration)) {
            return List.of();
        }
        var lanes = new ArrayList<Priced>();
        double frames = 0;
        double steps = 0;
        double scriptSteps = 0;
        // The lanes after those that seem to pass a limit are left out, since such a run takes no step at all.
        double filled = 0;
        try {
            for (int i = 0; i < experiment.lanes().size() && filled <= 2; i++) {
                Priced lane = lane(experiment.setup(i), duration);
                LaneSize size = lane.size();
                lanes.add(lane);
                filled += size.frames() / Limits.FRAMES + size.steps() / Limits.STEPS;
                // Only what was counted one by one is sure.
                frames += (double) size.counted();
                if (size.frames() == (double) size.counted()) {
                    steps += size.steps();
                    scriptSteps += lane.setup().get(Keys.SCRIPT).isPresent() ? size.calls() : 0;
                }
            }
        } catch (InputError cannotRun) {
            // The run itself says why, and where.
            return List.of();
        }
        return frames > Limits.FRAMES || steps > Limits.STEPS || scriptSteps > Limits.SCRIPT_STEPS ? List.of() : lanes;
    }

    private Priced lane(LaneSetup setup, double duration) {
        LaneScript script = setup.get(Keys.SCRIPT).orElse(null);
        if (script != null) {
            double operations = script.isAsRule()
                    ? script.source().length() * OPERATIONS_PER_CHARACTER
                    : script.firstFrames().operations();
            double step = SCRIPT_FRAME + SCRIPT_OPERATION * operations;
            LaneSize size = size(setup, duration, step);
            return new Priced(setup, size, LANE, scripted(size.calls(), step), step, 0);
        }
        Script code = setup.get(Keys.RULE).script();
        RulePrice rule = rules.computeIfAbsent(code, RulePrice::of);
        int slots = setup.world().start().length + rule.variables();
        double bare = STEP + SLOT * slots;
        LaneSize size = size(setup, duration, bare + rule.update() + MOST_TICKS * rule.fixed());
        double steps = size.steps();
        double handlers = setup.splitsCallbacks()
                ? size.frames() * rule.update() + steps * rule.fixed()
                : steps * rule.update()
                        + (rule.fixed() > 0
                                ? rule.fixed()
                                        * Math.min(
                                                MOST_TICKS * steps,
                                                size.gameTime()
                                                        / code.language().tickSeconds())
                                : 0);
        return new Priced(
                setup, size, LANE + COMPILING * rule.both(), steps * bare + handlers, bare + rule.both(), slots);
    }

    /** A script is stopped when it has used up its operations. */
    private static double scripted(double calls, double step) {
        return Math.min(calls * step, calls * SCRIPT_FRAME + SCRIPT_OPERATION * (double) Limits.SCRIPT_OPERATIONS);
    }

    private LaneSize size(LaneSetup setup, double duration, double step) {
        LaneSize size = LaneSize.of(setup, duration, Math.max(SAMPLED_FRAMES, step > CHEAP_STEP ? countable : 0));
        countable -= size.counted();
        return size;
    }
}
