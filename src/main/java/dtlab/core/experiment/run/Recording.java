package dtlab.core.experiment.run;

import dtlab.core.experiment.Lane;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.settings.DisplayMode;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.math.ChunkedTable;
import dtlab.core.scene.Reading;
import dtlab.core.scene.Slot;
import dtlab.core.scene.World;
import dtlab.core.script.LineTrace;
import dtlab.core.script.Program;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Strings;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * What one lane did, frame by frame. The block is stored for every frame; the rest of the state is replayed from the
 * nearest checkpoint when it is asked for. Frames count from 1; frame 0 is the start.
 *
 * <p>A finished recording may be read from two threads, as when the window paints a run that is being exported. Replays
 * share one scratch simulation, so the methods that replay are synchronized.
 */
public final class Recording {
    /** Frames between checkpoints, a power of two. Higher saves memory; lower makes {@link #state} quicker. */
    private static final int CHECKPOINT_FRAMES = 512;

    // The table's columns are the block's slots, and then these.
    private static final int GAME_TIME = Slot.WATCHED + 1;
    private static final int DRAWN = GAME_TIME + 1;

    private final Lane lane;
    private final LaneSetup setup;
    private final World world;
    private final WorldHistory history;
    private final FrameTiming timing;
    private final Simulation simulation;
    private final ChunkedTable table;
    private final @Nullable Program program;

    /** The slot of the variable that the lane shows, or -1. */
    private final int watched;

    private final DisplayMode display;
    private final Keyboard keyboard;
    private final Ghost ghost;

    private final List<Simulation> checkpoints = new ArrayList<>();
    private final int checkpointFrames;
    private final Simulation replay;
    private int replayFrame;
    private int frames;
    private boolean diverged;

    Recording(Lane lane, LaneSetup setup, WorldHistory history, Keyboard keyboard, Ghost ghost) {
        this.history = history;
        this.lane = lane;
        this.setup = setup;
        this.keyboard = keyboard;
        this.ghost = ghost;
        display = setup.display();
        table = new ChunkedTable(display == DisplayMode.LATEST ? DRAWN : DRAWN + 2);
        world = setup.world();
        program = setup.hasRule() ? setup.program(setup.get(Keys.RULE)) : null;
        watched = setup.watches() ? slotOf(setup.watched()) : -1;
        if (setup.watches() && watched < 0) {
            throw new InputError(
                    "rule.error.watch", Names.quote(setup.watched()), lane.id(), Names.listed(variables()));
        }
        timing = new FrameTiming(setup);
        simulation = newSimulation();
        replay = newSimulation();
        // A rule with thousands of variables gets fewer checkpoints, so that they never take more memory than the
        // table.
        checkpointFrames = Math.max(CHECKPOINT_FRAMES, Integer.highestOneBit(simulation.state().length));
        record();
    }

    private Simulation newSimulation() {
        return new Simulation(setup, world, history, timing, keyboard, program);
    }

    /** Plans and simulates the frames that end by a real time. */
    void runUntil(double realSeconds) {
        while (timing.next(realSeconds)) {
            catchUp(Progress.NONE);
        }
    }

    /** Simulates the frames that are planned and not yet recorded. */
    void catchUp(Progress progress) {
        while (!diverged && frames < timing.frames()) {
            diverged = !simulation.runFrame(frames + 1, progress);
            if (!diverged) {
                frames++;
                record();
            }
        }
    }

    private void record() {
        double[] state = simulation.state();
        table.set(Slot.X, state[Slot.X]);
        table.set(Slot.Y, state[Slot.Y]);
        table.set(Slot.VX, state[Slot.VX]);
        table.set(Slot.VY, state[Slot.VY]);
        if (watched >= 0) {
            table.set(Slot.WATCHED, state[watched]);
        }
        if (display != DisplayMode.LATEST) {
            table.set(DRAWN + Slot.X, simulation.drawn(Slot.X, display, frames));
            table.set(DRAWN + Slot.Y, simulation.drawn(Slot.Y, display, frames));
        }
        table.set(GAME_TIME, simulation.gameTime());
        table.endRow();
        if ((frames & (checkpointFrames - 1)) == 0) {
            Simulation copy = newSimulation();
            copy.copyFrom(simulation);
            checkpoints.add(copy);
        }
    }

    double latestKeyRead() {
        return simulation.latestKeyRead();
    }

    public Lane lane() {
        return lane;
    }

    public LaneSetup setup() {
        return setup;
    }

    public World world() {
        return world;
    }

    public FrameTiming timing() {
        return timing;
    }

    /** The frames that were completed: all that were planned, unless the lane diverged. */
    public int frames() {
        return frames;
    }

    /** The steps of all completed frames. */
    public long steps() {
        return diverged ? stepsBy(frames) : simulation.steps();
    }

    /** The game time at the end, in seconds: the sum of all steps. */
    public double gameTime() {
        return gameTime(frames);
    }

    public double gameTime(int frame) {
        return table.get(GAME_TIME, frame);
    }

    /** One of the block's {@link Slot}s after a frame. */
    public double block(int slot, int frame) {
        return table.get(slot, frame);
    }

    /** Where the lane draws the block. It differs from {@link #block} only if the lane interpolates or extrapolates. */
    public double drawn(int slot, int frame) {
        return table.get(display != DisplayMode.LATEST && slot <= Slot.Y ? DRAWN + slot : slot, frame);
    }

    /** The frame that is on screen at a real time. */
    public int frameAt(double seconds) {
        return Math.min(frames, timing.frameAt(seconds));
    }

    /** The whole state after a frame, in a new array. Asking in order of frames is quickest. */
    public synchronized double[] state(int frame) {
        return replayTo(frame).state().clone();
    }

    /** The names that {@link #variable} knows: the block's, the scene's and the rule's. */
    public List<String> variables() {
        return program == null ? world.slotNames() : program.variables();
    }

    private int slotOf(String name) {
        return program == null ? world.slotNames().indexOf(name) : program.slot(name);
    }

    /** A variable after a frame; NaN if this lane has none of that name. */
    public synchronized double variable(String name, int frame) {
        int slot = slotOf(name);
        return slot < 0 ? Double.NaN : replayTo(frame).state()[slot];
    }

    /** What each line of the listing read and wrote in a frame's last step and after it; nothing if no line ran. */
    public synchronized List<LineTrace> trace(int frame) {
        if (frame < 1 || frame > frames || (timing.steps(frame) == 0 && !setup.splitsCallbacks())) {
            return List.of();
        }
        Simulation copy = newSimulation();
        copy.copyFrom(replayTo(frame - 1));
        return copy.trace(
                frame, program != null ? program : setup.program(Rule.parse(String.join("\n", setup.listing()))));
    }

    /** One of the block's {@link Slot}s inside a frame, after each of some rising counts of its steps. */
    public synchronized double[] blockAfterSteps(int slot, int frame, int[] counts) {
        Simulation copy = newSimulation();
        copy.copyFrom(replayTo(frame - 1));
        return copy.afterSteps(frame, slot == Slot.WATCHED ? watched : slot, counts);
    }

    /** The numbers to show large after a frame, against the ghost at a real time. */
    public List<Reading> readings(int frame, double ghostSeconds) {
        double[] ideal = ghost(ghostSeconds);
        if (watched >= 0) {
            return List.of(new Reading(
                    Text.of(setup.watched()), block(Slot.WATCHED, frame), ideal[Slot.WATCHED], "", Text.EMPTY));
        }
        var readings = new ArrayList<>(world.readings(state(frame), ideal));
        if (display != DisplayMode.LATEST) {
            readings.add(
                    0,
                    new Reading(
                            Message.of("name.metric.drawn"), drawn(Slot.X, frame), ideal[Slot.X], "px", Text.EMPTY));
        }
        return readings;
    }

    /** The number of steps taken by the end of a frame. */
    public synchronized long stepsBy(int frame) {
        return replayTo(frame).steps();
    }

    private Simulation replayTo(int frame) {
        int checkpoint = frame / checkpointFrames;
        if (frame < replayFrame || checkpoint > replayFrame / checkpointFrames) {
            replay.copyFrom(checkpoints.get(checkpoint));
            replayFrame = checkpoint * checkpointFrames;
        }
        while (replayFrame < frame) {
            replay.runFrame(++replayFrame, Progress.NONE);
        }
        return replay;
    }

    /** The real time at which the lane reached infinity or NaN and stopped. */
    public OptionalDouble divergedAt() {
        return diverged ? OptionalDouble.of(timing.end(frames + 1)) : OptionalDouble.empty();
    }

    /** The scene's results at the end; all NaN if the lane diverged. */
    public Map<String, Double> metrics() {
        var metrics = new LinkedHashMap<>(world.metrics(simulation.state(), simulation.gameTime()));
        setup.get(Keys.RULE)
                .variables()
                .forEach(name -> metrics.putIfAbsent(name, simulation.state()[slotOf(name)]));
        if (diverged) {
            metrics.replaceAll((name, value) -> Double.NaN);
        }
        return metrics;
    }

    /** Sixteen hex digits that cover the state after every step. */
    public String hash() {
        return Strings.hex(simulation.hash(), 16);
    }

    /** Where the block ought to be (x, y, vx, vy) at a real time. */
    public double[] ghost(double realSeconds) {
        return ghost.at(this, realSeconds);
    }

    /** What the ghost is, where it is not the exact solution; else empty. */
    public Text ghostCaveat() {
        return ghost.caveat(this);
    }
}
