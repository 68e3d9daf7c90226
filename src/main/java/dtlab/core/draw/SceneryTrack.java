package dtlab.core.draw;

import dtlab.core.draw.finding.Finding;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.scenery.Thing;
import dtlab.core.experiment.scenery.ThingKind;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One lane's scenery through its run: each thing's pose, frame by frame, and the finding that the scenery words. */
public final class SceneryTrack {
    /** A longer run keeps every second frame, or every third, and so on. */
    private static final int MOST_SAMPLES = 1200;

    /**
     * The scenery after a frame.
     *
     * @param poses one for each of {@link #things}
     * @param finding the last that has held by then
     */
    public record Sample(int frame, double real, double gameTime, List<Pose> poses, Optional<Finding> finding) {}

    private final Recording lane;
    private final List<Recording> all;
    private final List<Thing> things = new ArrayList<>();

    /** The lane that each thing reads. */
    private final List<Recording> sources = new ArrayList<>();

    private final List<Sample> samples = new ArrayList<>();
    private final boolean set;
    private final boolean byChance;
    private int stride;

    SceneryTrack(Run run, Recording lane) {
        this.lane = lane;
        all = run.lanes();
        for (Thing thing : run.experiment().presentation().scenery()) {
            String from = thing.from().isEmpty() ? lane.lane().id() : thing.from();
            for (Recording source : run.lanes()) {
                if (source.lane().id().equals(from)
                        && (thing.lane().isEmpty()
                                || thing.lane().equals(lane.lane().id()))) {
                    things.add(thing);
                    sources.add(source);
                }
            }
        }
        set = run.experiment().presentation().scenery().stream()
                .anyMatch(thing -> !thing.kind().isFinding());
        byChance = lane.setup().usesRandom();
        stride = 1 + lane.frames() / MOST_SAMPLES;
        if (!things.isEmpty()) {
            sampleUntil(lane.frames());
        }
    }

    /** Whether the experiment has anything to draw. Scenery that only words the finding leaves the usual stage. */
    public boolean isSet() {
        return set;
    }

    /** Those that this lane shows, from back to front. */
    public List<Thing> things() {
        return things;
    }

    /** The lane that a thing reads, if that is another than this one; else empty. */
    public Optional<Recording> foreignSource(int thing) {
        return Optional.of(sources.get(thing)).filter(source -> !source.equals(lane));
    }

    /** From the start to a frame, which is the last of them. */
    public synchronized List<Sample> until(int frame) {
        Sample last = at(frame);
        var history = new ArrayList<>(samples.subList(0, frame / stride + 1));
        if (frame % stride != 0) {
            history.add(last);
        }
        return history;
    }

    public synchronized Sample at(int frame) {
        sampleUntil(frame);
        Sample kept = samples.get(frame / stride);
        return kept.frame() == frame ? kept : sample(frame, kept);
    }

    /** A run that is made while it is watched has frames that were not there at first. */
    private void sampleUntil(int frame) {
        while (samples.size() * stride <= frame) {
            samples.add(sample(samples.size() * stride, samples.isEmpty() ? null : samples.get(samples.size() - 1)));
            if (samples.size() > 2 * MOST_SAMPLES) {
                int dropped = stride;
                samples.removeIf(sample -> sample.frame() / dropped % 2 == 1);
                stride *= 2;
            }
        }
    }

    private Sample sample(int frame, @Nullable Sample before) {
        var poses = new ArrayList<Pose>();
        Optional<Finding> found = Optional.empty();
        for (int i = 0; i < things.size(); i++) {
            Thing thing = things.get(i);
            Pose pose =
                    before != null && thing.isFixed() ? before.poses().get(i) : new Pose(thing, variables(i, frame));
            poses.add(pose);
            if (found.isEmpty() && frame > 0 && thing.kind().isFinding() && pose.isShown()) {
                found = Optional.of(new Finding(
                        words(i, frame),
                        thing.kind() == ThingKind.FAULT ? Finding.Tone.FAULT : Finding.Tone.GOOD,
                        Finding.Topic.VALUE));
            }
        }
        return new Sample(
                frame,
                lane.timing().end(frame),
                lane.gameTime(frame),
                poses,
                found.isPresent() || before == null ? found : before.finding());
    }

    private LaneVariables variables(int thing, int frame) {
        Recording source = sources.get(thing);
        return new LaneVariables(
                source,
                source.equals(lane) ? frame : source.frameAt(lane.timing().end(frame)),
                all);
    }

    public Text words(int thing, int frame) {
        return things.get(thing).wording().filled(variables(thing, frame));
    }

    /** Where a thing ought to be. The pose is not shown if the ghost cannot say, or would only roll other dice. */
    public Pose ghost(int thing, int frame, double real) {
        return new Pose(
                things.get(thing),
                byChance ? name -> Double.NaN : variables(thing, frame).ofGhost(real));
    }

    Optional<Finding> finding(int frame) {
        return things.isEmpty() ? Optional.empty() : at(frame).finding();
    }
}
