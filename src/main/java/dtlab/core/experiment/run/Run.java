package dtlab.core.experiment.run;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Limits;
import dtlab.core.math.Instants;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An experiment and the recordings of its lanes. */
public final class Run {
    private final Experiment experiment;
    private final double duration;
    private final List<Recording> lanes;

    private final Keyboard keyboard;
    private final SceneGhost ghost;
    private final Map<LaneSetup, ScriptGhost> scriptGhosts = new HashMap<>();

    /** A run at its start, before any frame. */
    Run(Experiment experiment) {
        this(experiment, List.of(), null);
    }

    /** The same, for a game that goes on from {@code before} with its keys, if there is one. */
    Run(Experiment experiment, List<WorldHistory.Earlier> earlier, @Nullable Run before) {
        keyboard = before == null ? new Keyboard(experiment.inputs()) : before.keyboard;
        ghost = before == null
                ? new SceneGhost(experiment, earlier, keyboard)
                : before.ghost.continuedAs(experiment, earlier);
        this.experiment = experiment;
        duration = experiment.duration();
        if (!Instants.reached(Limits.DURATION_SECONDS, duration)) {
            throw new InputError("error.limit.duration", duration, Limits.DURATION_SECONDS);
        }
        lanes = IntStream.range(0, experiment.lanes().size())
                .mapToObj(i -> {
                    LaneSetup setup = experiment.setup(i);
                    return new Recording(
                            experiment.lanes().get(i),
                            setup,
                            new WorldHistory(earlier, it -> it.setup(i)),
                            keyboard,
                            setup.script().isPresent() || (setup.scriptedRule().isPresent() && setup.watches())
                                    ? scriptGhosts.computeIfAbsent(
                                            ScriptGhost.setupFor(setup), design -> new ScriptGhost(design, keyboard))
                                    : setup.watches() ? new RuleGhost(setup, duration) : ghost);
                })
                .toList();
    }

    public static Run of(Experiment experiment) {
        return of(experiment, Progress.NONE);
    }

    /** Runs an experiment to its end. One that is past a limit is refused before any step is taken. */
    public static Run of(Experiment experiment, Progress progress) {
        FrameLimitCheck.check(experiment);
        var run = new Run(experiment);
        run.advance(run.duration, progress);
        return run;
    }

    /** Refuses an experiment that is past a limit, and takes no step. */
    public static void checkSize(Experiment experiment, Progress progress) {
        FrameLimitCheck.check(experiment);
        var run = new Run(experiment);
        run.plan(run.duration, progress);
    }

    /** Makes each lane's ghost its namesake in a task's solution. It changes no result, and comes before any painting. */
    public void aimAt(Run solution) {
        for (Recording lane : lanes) {
            solution.lanes.stream()
                    .filter(target -> target.lane().id().equals(lane.lane().id()))
                    .forEach(lane::aimAt);
        }
    }

    /** What the ghost of a lane's script runs with. Lanes for which this is equal share their ghost. */
    public static LaneSetup scriptGhostOf(LaneSetup lane) {
        return ScriptGhost.setupFor(lane);
    }

    /** Makes the ghosts that have to be simulated, as far as the lanes have come. Too many frames of scripts are refused. */
    public void makeGhosts(Progress progress) {
        double frames =
                scriptGhosts.values().stream().mapToDouble(ScriptGhost::fps).sum()
                        * lanes.stream()
                                .mapToDouble(lane -> lane.timing().end(lane.frames()))
                                .max()
                                .orElse(0);
        if (frames > Limits.SCRIPT_GHOST_FRAMES) {
            throw new InputError("cost.error.ghosts", Limits.SCRIPT_GHOST_FRAMES);
        }
        for (Recording lane : lanes) {
            lane.makeGhost(progress);
        }
    }

    Keyboard keyboard() {
        return keyboard;
    }

    void advance(double until, Progress progress) {
        plan(until, progress);
        for (int i = 0; i < lanes.size(); i++) {
            lanes.get(i).catchUp(progress.part(i, lanes.size()));
        }
    }

    private void plan(double until, Progress progress) {
        long frames = 0;
        long steps = 0;
        long scriptSteps = 0;
        for (Recording lane : lanes) {
            FrameTiming timing = lane.timing();
            boolean scripted = lane.setup().get(Keys.SCRIPT).isPresent();
            while (timing.next(until)) {
                if (frames + timing.frames() > Limits.FRAMES) {
                    throw new InputError("error.limit.frames", Limits.FRAMES);
                }
                if (steps + timing.totalSteps() > Limits.STEPS) {
                    throw new InputError(
                            "error.limit.steps", Limits.STEPS, lane.lane().id());
                }
                if (scripted && scriptSteps + scriptSteps(timing) > Limits.SCRIPT_STEPS) {
                    throw new InputError("lanescript.limit.steps", Limits.SCRIPT_STEPS);
                }
                if (timing.frames() % 65_536 == 0) {
                    progress.report(0);
                }
            }
            frames += timing.frames();
            steps += timing.totalSteps();
            scriptSteps += scripted ? scriptSteps(timing) : 0;
        }
    }

    /** A frame that has no step runs the script too. */
    private static long scriptSteps(FrameTiming timing) {
        return Math.max(timing.frames(), timing.totalSteps());
    }

    public Experiment experiment() {
        return experiment;
    }

    public double duration() {
        return duration;
    }

    public List<Recording> lanes() {
        return lanes;
    }

    public Recording lane(String id) {
        return lanes.stream()
                .filter(lane -> lane.lane().id().equals(id))
                .findFirst()
                .orElseGet(() -> Names.pick(id, lanes, lane -> lane.lane().id(), "noun.lane"));
    }
}
