package dtlab.core.draw;

import dtlab.core.check.lane.ScriptStudy;
import dtlab.core.draw.finding.Finding;
import dtlab.core.draw.finding.Findings;
import dtlab.core.draw.finding.Leap;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.math.Instants;
import dtlab.core.scene.Viewpoint;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One lane made ready to paint: its path in the two directions that its stage shows, its code and its findings. */
public final class LaneTrack {
    /** A frame longer than this, in seconds, is a freeze even without a stall: longer than any of the FPS slider. */
    private static final double LONG_FRAME = 0.201;

    private final int index;
    private final Recording lane;
    private final Viewpoint view;
    private final List<CodeLine> code;
    private final ExactPath exactPath;
    private final Findings findings;
    private final Set<Integer> leapFrames;
    private final Envelope envelope;
    private final SceneryTrack scenery;
    private final boolean amongScripts;
    private final Optional<ScriptStudy> study;

    private record Found(int frame, boolean diverged, Optional<Finding> finding) {}

    /** Several painters ask for one frame's finding, and working it out may replay the run from a checkpoint. */
    private Found lastFound = new Found(0, false, Optional.empty());

    LaneTrack(Run run, int index, List<CodeLine> code, Findings findings) {
        this.index = index;
        lane = run.lanes().get(index);
        this.code = code;
        study = lane.setup().script().map(script -> ScriptStudy.of(script, Progress.NONE));
        amongScripts = run.experiment().isScripted();
        this.findings = findings;
        view = lane.world().viewpoint();
        exactPath = ExactPath.of(lane, run.duration());
        leapFrames = leaps().stream()
                .map(Leap::first)
                .filter(frame -> lane.timing().rawDt(frame) < 2 * lane.timing().length(frame)
                        && lane.timing().rawDt(frame) > 0)
                .collect(Collectors.toSet());
        envelope = new Envelope(this);
        scenery = new SceneryTrack(run, lane);
    }

    public SceneryTrack scenery() {
        return scenery;
    }

    /** What is known of the lane's script; empty if it has none. */
    public Optional<ScriptStudy> study() {
        return study;
    }

    /** Whether this lane and all others run an engine script. */
    public boolean isAmongScripts() {
        return amongScripts;
    }

    public Envelope envelope() {
        return envelope;
    }

    Optional<Finding> finding(int frame, boolean diverged) {
        Found found = lastFound;
        if (found.frame != frame || found.diverged != diverged) {
            found = new Found(
                    frame,
                    diverged,
                    scenery.finding(frame).filter(worded -> !diverged).or(() -> findings.at(index, frame, diverged)));
            lastFound = found;
        }
        return found.finding;
    }

    public int index() {
        return index;
    }

    public Recording lane() {
        return lane;
    }

    public Viewpoint view() {
        return view;
    }

    public List<CodeLine> code() {
        return code;
    }

    public ExactPath exactPath() {
        return exactPath;
    }

    public Findings findings() {
        return findings;
    }

    public List<Leap> leaps() {
        return findings.timeProfile(index).leaps();
    }

    /** The leaps that have begun by a frame. */
    public List<Leap> leapsBy(int frame) {
        return findings.timeProfile(index).leapsBy(frame);
    }

    public double across(int frame) {
        return view.across() == Viewpoint.TIME ? lane.timing().end(frame) : lane.drawn(view.across(), frame);
    }

    public double up(int frame) {
        return lane.drawn(view.up(), frame);
    }

    /** The place, across and up, that the simulation has reached, which a lane need not draw. */
    public double[] simulated(int frame) {
        return new double[] {
            view.across() == Viewpoint.TIME ? across(frame) : lane.block(view.across(), frame),
            lane.block(view.up(), frame)
        };
    }

    /** The ghost's place, across and up, at a real time. */
    public double[] ghostAt(double real) {
        double[] ghost = lane.ghost(real);
        return new double[] {view.across() == Viewpoint.TIME ? real : ghost[view.across()], ghost[view.up()]};
    }

    /** Whether the lane is stuck in one long frame at a real time. */
    boolean frozenAt(double real) {
        int frame = lane.frameAt(real);
        if (lane.divergedAt().isPresent() && frame == lane.frames()) {
            return false;
        }
        double waited = real - lane.timing().end(frame);
        if (frame == lane.frames()) {
            return waited > LONG_FRAME;
        }
        return !Instants.reached(lane.timing().end(frame), real)
                && (leapFrames.contains(frame + 1) || lane.timing().length(frame + 1) > LONG_FRAME);
    }
}
