package dtlab.core.draw.finding;

import dtlab.core.draw.finding.Finding.Tone;
import dtlab.core.draw.finding.Finding.Topic;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.ReplayDivergence;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.scene.Reading;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.core.time.LiveFrames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Chooses each lane's one finding. A lane is judged over its run and not at one instant, so a broken lane cannot end
 * well by luck. The lanes are also judged together: what the run is about decides what a sound lane says, and a side
 * effect such as judder is mentioned only where nothing larger is being shown.
 */
public final class Findings {
    /** Everything that can be said of one lane. */
    private record Sources(
            Recording lane,
            TimeFindings time,
            SceneFindings scene,
            Optional<ValueFinding> value,
            Optional<ReplayDivergence> replay,
            Optional<ScriptFindings> script) {}

    private final List<Sources> lanes;
    /** Whether the run had no frames yet when it was judged, because it is made while it is watched. */
    private final boolean live;

    private final boolean aboutLeaps;
    private final boolean seedsDiffer;

    /** How far each first jump was too high, in the lanes that have nothing worse to show. */
    private final List<Double> heightErrors;

    private final List<Boolean> troubleAhead;
    private final boolean aboutReplay;
    private final boolean aboutSmoothness;

    public Findings(Run run, Progress progress) {
        lanes = new ArrayList<>();
        for (Recording lane : run.lanes()) {
            progress.report(1);
            var time = new TimeFindings(lane, new TimeProfile(lane));
            lanes.add(new Sources(
                    lane,
                    time,
                    new SceneFindings(lane),
                    ValueFinding.of(lane),
                    ReplayDivergence.of(run, lane),
                    lane.setup().script().map(script -> new ScriptFindings(lane, time, share -> progress.report(1)))));
        }
        live = run.lanes().stream().allMatch(lane -> lane.frames() == 0)
                || run.experiment().top().get(Keys.PACING) instanceof LiveFrames;
        aboutLeaps = lanes.stream()
                .anyMatch(of -> of.time().losesTime()
                        || !of.lane().setup().get(Keys.STALLS).isEmpty());
        seedsDiffer = differ(lane -> lane.setup().get(Keys.SEED));
        troubleAhead = lanes.stream().map(this::endsInTrouble).toList();
        heightErrors = IntStream.range(0, lanes.size())
                .filter(i -> !troubleAhead.get(i))
                .mapToObj(i -> lanes.get(i).scene().finalHeightError())
                .flatMap(Optional::stream)
                .toList();
        aboutReplay = lanes.stream().noneMatch(lane -> lane.scene().endsInMishap())
                && lanes.stream().flatMap(lane -> lane.replay().stream()).anyMatch(replay -> !replay.diverged());
        boolean aboutMore = troubleAhead.contains(true)
                || !heightErrors.isEmpty()
                || differ(lane -> lane.timing().ghostTimeAt(run.duration()) > run.duration() * 0.99);
        boolean displaysDiffer = differ(lane -> lane.setup().display())
                && run.lanes().stream().allMatch(lane -> lane.setup().engine().isEmpty());
        aboutSmoothness = (!aboutMore || displaysDiffer)
                && lanes.stream()
                        .anyMatch(
                                lane -> lane.time().judder(lane.lane().frames()).isPresent());
    }

    private boolean differ(Function<Recording, Object> property) {
        return lanes.stream().map(of -> property.apply(of.lane())).distinct().count() > 1;
    }

    private boolean endsInTrouble(Sources of) {
        int last = of.lane().frames();
        return of.lane().divergedAt().isPresent()
                || of.time().held(last).isPresent()
                || (last > 0 && trouble(of, last, of.scene().readings(last)).isPresent());
    }

    /** What is wrong with a lane whatever the run is about. */
    private Optional<Finding> trouble(Sources of, int frame, List<Reading> readings) {
        Optional<Finding> computed = of.value().flatMap(value -> value.difference(frame));
        if (of.lane().setup().watches()) {
            return computed;
        } else if (of.lane().hasTarget()) {
            return of.scene().mishap(frame, readings).or(() -> computed);
        }
        Optional<Finding> leap = of.time().leap(frame, aboutLeaps);
        return of.scene()
                .mishap(frame, readings)
                .or(() -> of.scene().tally(readings))
                .or(() -> of.time().speed(frame))
                .or(() -> leap.filter(found -> found.tone() == Tone.FAULT || found.tone() == Tone.PRICE))
                .or(() -> computed)
                .or(() -> of.scene().energy(readings).filter(found -> found.tone() == Tone.FAULT))
                .or(() -> leap);
    }

    /** A lane's finding after a frame; empty while there is nothing to see yet. */
    public Optional<Finding> at(int laneIndex, int frame, boolean diverged) {
        Sources of = lanes.get(laneIndex);
        if (diverged) {
            return Optional.of(Finding.of(
                    Tone.FAULT,
                    Topic.OUTCOME,
                    "draw.alarm.diverged",
                    Numbers.span(of.lane().divergedAt().orElseThrow())));
        } else if (of.time().held(frame).isPresent()) {
            return of.time().held(frame);
        } else if (frame == 0) {
            return Optional.empty();
        } else if (live) {
            // Only what has plainly happened can be said of a run whose end is not known.
            return of.scene()
                    .mishap(frame, of.scene().readings(frame))
                    .or(() -> of.scene().success(frame));
        } else if (of.script().isPresent()) {
            return of.script().get().at(frame);
        } else if (aboutReplay) {
            return Optional.of(replay(of, frame));
        }
        List<Reading> readings = of.scene().readings(frame);
        // A lane that is about to go wrong is not praised first.
        return trouble(of, frame, readings)
                .or(() -> sound(of, frame, readings)
                        .filter(found -> found.tone() != Tone.GOOD || !troubleAhead.get(laneIndex)));
    }

    private Optional<Finding> sound(Sources of, int frame, List<Reading> readings) {
        if (of.lane().setup().watches() || of.lane().hasTarget()) {
            return of.value().flatMap(value -> seedsDiffer ? Optional.of(value.plain(frame)) : value.agreement());
        } else if (aboutSmoothness) {
            boolean willJudder = of.time().judder(of.lane().frames()).isPresent();
            return willJudder ? of.time().judder(frame) : Optional.of(of.time().smooth());
        }

        // With fixed steps, an error of height that the lanes share is the step size's, and not what the run is about.
        boolean sharedHeight = (heightErrors.size() > 1 || troubleAhead.contains(true))
                && of.lane().timing().hasFixedSteps()
                && heightErrors.stream().allMatch(error -> Math.abs(error - heightErrors.get(0)) < 1e-6);
        return of.scene()
                .success(frame)
                .or(() -> sharedHeight
                        ? Optional.empty()
                        : of.scene().height(readings, heightError(DoubleStream::min), worstHeightError()))
                .or(() -> of.scene().energy(readings))
                .or(() -> of.time().timeScale(frame))
                .or(() -> of.scene()
                        .apex(readings)
                        .filter(apex -> !troubleAhead.contains(true) && heightErrors.size() > 1)
                        .map(apex -> Finding.of(
                                Tone.GOOD, Topic.OUTCOME, "finding.sameJump", Numbers.significant(apex.value(), 4))))
                .or(() -> Optional.of(of.time().onTime())
                        .filter(praise -> (of.scene().finalHeightError().isEmpty()
                                || (sharedHeight && troubleAhead.contains(true)))));
    }

    private double heightError(Function<DoubleStream, OptionalDouble> choose) {
        return choose.apply(heightErrors.stream().mapToDouble(Math::abs)).orElse(0);
    }

    private static Finding replay(Sources of, int frame) {
        return of.replay()
                .map(replay -> {
                    Text other = replay.from().lane().title();
                    return replay.diverged() && frame >= replay.frame()
                            ? Finding.of(
                                    Tone.FAULT,
                                    Topic.REPLAY,
                                    "draw.parted",
                                    Numbers.fixed(of.lane().gameTime(replay.frame()), 2),
                                    other)
                            : Finding.of(
                                    replay.diverged() ? Tone.NEUTRAL : Tone.GOOD, Topic.REPLAY, "draw.together", other);
                })
                .orElse(Finding.of(Tone.NEUTRAL, Topic.REPLAY, "finding.original"));
    }

    public TimeProfile timeProfile(int laneIndex) {
        return lanes.get(laneIndex).time().profile();
    }

    /** The first jump's height after a frame, with the exact one; empty until it has peaked. */
    public Optional<Reading> apex(int laneIndex, int frame) {
        SceneFindings scene = lanes.get(laneIndex).scene();
        return scene.finalHeightError().isEmpty() ? Optional.empty() : scene.apex(scene.readings(frame));
    }

    /** The furthest that any lane's first jump ends from a height, in pixels. */
    public double furthestApexFrom(double height) {
        return lanes.stream()
                .flatMap(of -> of.scene().finalApex().stream())
                .mapToDouble(apex -> Math.abs(apex.value() - height))
                .max()
                .orElse(0);
    }

    /** The largest error of any lane's first jump, in pixels. */
    public double worstHeightError() {
        return heightError(DoubleStream::max);
    }

    /** The frame in which a replay left the one that it is compared with, or -1. */
    public int partedAt(int laneIndex) {
        return lanes.get(laneIndex).replay().map(ReplayDivergence::frame).orElse(-1);
    }

    /** Whether the run is made while it is watched, so that little can be said of it. */
    public boolean isLive() {
        return live;
    }

    public boolean isAboutSmoothness() {
        return aboutSmoothness;
    }
}
