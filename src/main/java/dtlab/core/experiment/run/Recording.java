package dtlab.core.experiment.run;

import dtlab.core.experiment.Lane;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.script.Role;
import dtlab.core.experiment.settings.DisplayMode;
import dtlab.core.math.ChunkedTable;
import dtlab.core.scene.Reading;
import dtlab.core.scene.Slot;
import dtlab.core.scene.World;
import dtlab.core.script.LineTrace;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Strings;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * What one lane did, frame by frame. The block is stored for every frame; its {@link Stepper} gives the rest of
 * the state when it is asked for. Frames count from 1; frame 0 is the start.
 *
 * <p>A finished recording may be read from two threads, as when the window paints a run that is being exported. Replays
 * share one scratch simulation, so the methods that replay are synchronized.
 */
public final class Recording {
    // The table's columns are the block's slots, and then these.
    private static final int GAME_TIME = Slot.WATCHED + 1;
    private static final int DRAWN = GAME_TIME + 1;

    private static final int GHOST_PIECES = 512;
    private static final int PIECES_A_SECOND = 4;

    private final Lane lane;
    private final LaneSetup setup;
    private final World world;

    private final FrameTiming timing;
    private final Stepper stepper;
    private final ChunkedTable table;

    /** The slot of the variable that the lane shows, or -1. */
    private final int watched;

    private final DisplayMode display;
    private Ghost ghost;
    private int frames;
    private boolean diverged;

    Recording(Lane lane, LaneSetup setup, WorldHistory history, Keyboard keyboard, Ghost ghost) {

        this.lane = lane;
        this.setup = setup;

        this.ghost = ghost;
        display = setup.display();
        table = new ChunkedTable(display == DisplayMode.LATEST ? DRAWN : DRAWN + 2);
        world = setup.world();
        timing = new FrameTiming(setup);
        stepper = setup.script().isPresent()
                ? new ScriptStepper(setup, world, timing, keyboard)
                : setup.scriptedRule().isPresent()
                        ? new ScriptedRuleStepper(setup, world, history, timing, keyboard)
                        : new SceneStepper(setup, world, history, timing, keyboard);
        watched = setup.watches() ? slotOf(setup.watched()) : -1;
        if (setup.watches() && watched < 0) {
            throw new InputError(
                    "rule.error.watch", Names.quote(setup.watched()), lane.id(), Names.listed(variables()));
        }
        record();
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
            diverged = !stepper.runFrame(frames + 1, progress);
            if (!diverged) {
                frames++;
                record();
            }
        }
    }

    private void record() {
        double[] state = stepper.state();
        table.set(Slot.X, state[Slot.X]);
        table.set(Slot.Y, state[Slot.Y]);
        table.set(Slot.VX, state[Slot.VX]);
        table.set(Slot.VY, state[Slot.VY]);
        if (watched >= 0) {
            table.set(Slot.WATCHED, state[watched]);
        }
        if (display != DisplayMode.LATEST) {
            table.set(DRAWN + Slot.X, stepper.drawn(Slot.X, display, frames));
            table.set(DRAWN + Slot.Y, stepper.drawn(Slot.Y, display, frames));
        }
        table.set(GAME_TIME, stepper.gameTime());
        table.endRow();
    }

    double latestKeyRead() {
        return stepper.latestKeyRead();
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
        return diverged ? stepsBy(frames) : stepper.steps();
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
        return stepper.stateAfter(frame).clone();
    }

    /** The names that {@link #variable} knows: the block's, the scene's and the rule's, or those that a script shows. */
    public List<String> variables() {
        return stepper.variables();
    }

    /** A variable's place in a {@link #state}, or -1. */
    public int slotOf(String name) {
        return stepper.slotOf(name);
    }

    /** A variable after a frame; NaN if this lane has none of that name. */
    public synchronized double variable(String name, int frame) {
        int slot = slotOf(name);
        return slot < 0 ? Double.NaN : stepper.stateAfter(frame)[slot];
    }

    /** What each line of the listing read and wrote in a frame's last step and after it; nothing if no line ran. */
    public synchronized List<LineTrace> trace(int frame) {
        return frame < 1 || frame > frames ? List.of() : stepper.trace(frame);
    }

    /** One of the block's {@link Slot}s inside a frame, after each of some rising counts of its steps. */
    public synchronized double[] blockAfterSteps(int slot, int frame, int[] counts) {
        return stepper.afterSteps(frame, slot == Slot.WATCHED ? watched : slot, counts);
    }

    /** The numbers to show large after a frame, against the ghost at a real time. */
    public List<Reading> readings(int frame, double ghostSeconds) {
        double[] ideal = ghost(ghostSeconds);
        if (watched >= 0) {
            return List.of(new Reading(
                    Text.of(setup.script().isPresent() ? Role.brief(setup.watched()) : setup.watched()),
                    block(Slot.WATCHED, frame),
                    ideal[Slot.WATCHED],
                    "",
                    Text.EMPTY));
        }
        var readings = new ArrayList<>(world.readings(state(frame), ideal));
        if (ghost instanceof TargetGhost target) {
            readings.replaceAll(reading -> target.aimed(reading, ghostSeconds));
        }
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
        return stepper.stepsBy(frame);
    }

    /** The real time at which the lane reached infinity or NaN and stopped. */
    public OptionalDouble divergedAt() {
        return diverged ? OptionalDouble.of(timing.end(frames + 1)) : OptionalDouble.empty();
    }

    /** The scene's results at the end; all NaN if the lane diverged. */
    public Map<String, Double> metrics() {
        Map<String, Double> metrics = stepper.metrics();
        if (diverged) {
            metrics.replaceAll((name, value) -> Double.NaN);
        }
        return metrics;
    }

    /** Sixteen hex digits that cover the state after every step. */
    public String hash() {
        return Strings.hex(stepper.hash(), 16);
    }

    /** Where the block ought to be (x, y, vx, vy) at a real time. */
    public double[] ghost(double realSeconds) {
        return ghost.at(this, realSeconds);
    }

    /** A ghost that has to be simulated is made when it is first looked at. This makes it now, a piece at a time. */
    void makeGhost(Progress progress) {
        double end = timing.end(frames);
        int pieces = ghostCaveat().equals(Text.EMPTY) ? 1 : (int) Math.min(GHOST_PIECES, 1 + end * PIECES_A_SECOND);
        for (int piece = 1; piece <= pieces; piece++) {
            progress.report(1);
            ghost(piece < pieces ? end * piece / pieces : end);
        }
    }

    void aimAt(Recording target) {
        if (setup.scene().equals(target.setup.scene()) && TargetGhost.isNeeded(this, target)) {
            ghost = new TargetGhost(target);
        }
    }

    /** Whether the ghost is the run of a task's solution. */
    public boolean hasTarget() {
        return ghost instanceof TargetGhost;
    }

    /** What the ghost is, where it is not the exact solution; else empty. */
    public Text ghostCaveat() {
        return ghost.caveat(this);
    }
}
