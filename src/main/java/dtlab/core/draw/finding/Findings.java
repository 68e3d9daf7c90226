package dtlab.core.draw.finding;

import dtlab.core.draw.finding.Finding.Tone;
import dtlab.core.draw.finding.Finding.Topic;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.ReplayDivergence;
import dtlab.core.experiment.run.Run;
import dtlab.core.scene.Reading;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Optional;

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
            Optional<ReplayDivergence> replay) {}

    private final List<Sources> lanes;
    private final double worstHeightError;
    private final List<Boolean> troubleAhead;
    private final boolean aboutReplay;
    private final boolean aboutSmoothness;

    public Findings(Run run) {
        lanes = run.lanes().stream()
                .map(lane -> new Sources(
                        lane,
                        new TimeFindings(lane, new TimeProfile(lane)),
                        new SceneFindings(lane),
                        lane.setup().watches() ? Optional.of(new ValueFinding(lane)) : Optional.empty(),
                        ReplayDivergence.of(run, lane)))
                .toList();
        worstHeightError = lanes.stream()
                .mapToDouble(lane -> lane.scene().finalHeightError())
                .max()
                .orElse(0);
        troubleAhead = lanes.stream().map(this::endsInTrouble).toList();
        boolean troubled = troubleAhead.contains(true);
        List<ReplayDivergence> replays =
                lanes.stream().flatMap(lane -> lane.replay().stream()).toList();
        aboutReplay = !replays.isEmpty() && (!troubled || replays.stream().anyMatch(replay -> !replay.diverged()));
        boolean displaysDiffer = run.lanes().stream()
                        .map(lane -> lane.setup().display())
                        .distinct()
                        .count()
                > 1;
        aboutSmoothness = (!troubled
                        || (displaysDiffer
                                && run.lanes().stream()
                                        .allMatch(lane -> lane.setup().engine().isEmpty())))
                && lanes.stream()
                        .anyMatch(
                                lane -> lane.time().judder(lane.lane().frames()).isPresent());
    }

    private boolean endsInTrouble(Sources of) {
        int last = of.lane().frames();
        List<Reading> readings = of.scene().readings(last);
        return last > 0
                && (trouble(of, last, readings).isPresent()
                        || of.scene().apex(readings).isPresent());
    }

    /** What is wrong with a lane whatever the run is about. */
    private Optional<Finding> trouble(Sources of, int frame, List<Reading> readings) {
        return of.scene()
                .mishap(frame, readings)
                .or(() -> of.scene().tally(readings))
                .or(() -> of.value().map(value -> value.at(frame)).filter(found -> found.tone() == Tone.FAULT))
                .or(() -> of.value().isPresent()
                        ? Optional.empty()
                        : of.time().speed(frame).or(() -> of.time().leap(frame)))
                .or(() -> of.scene().energy(readings).filter(found -> found.tone() == Tone.FAULT));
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
        } else if (frame == 0) {
            return Optional.empty();
        } else if (aboutReplay) {
            return Optional.of(replay(of, frame));
        }
        List<Reading> readings = of.scene().readings(frame);
        return trouble(of, frame, readings).or(() -> sound(of, frame, readings));
    }

    private Optional<Finding> sound(Sources of, int frame, List<Reading> readings) {
        if (of.value().isPresent()) {
            return of.value().filter(value -> !value.differs()).map(value -> value.at(frame));
        } else if (aboutSmoothness) {
            boolean willJudder = of.time().judder(of.lane().frames()).isPresent();
            return willJudder ? of.time().judder(frame) : Optional.of(of.time().smooth());
        }
        return of.scene()
                .success(frame)
                .or(() -> of.scene().height(readings, worstHeightError))
                .or(() -> of.scene().energy(readings))
                .or(() -> of.time().timeScale(frame))
                // A lane that is about to go wrong is not praised first.
                .or(() -> Optional.of(of.time().onTime()).filter(praise -> !troubleAhead.get(lanes.indexOf(of))));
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

    public List<Leap> leaps(int laneIndex) {
        return lanes.get(laneIndex).time().profile().leaps();
    }

    /** The first jump's height after a frame, with the exact one; empty until it has peaked. */
    public Optional<Reading> apex(int laneIndex, int frame) {
        SceneFindings scene = lanes.get(laneIndex).scene();
        return worstHeightError == 0 ? Optional.empty() : scene.apex(scene.readings(frame));
    }

    /** The largest error of any lane's first jump, in pixels. */
    public double worstHeightError() {
        return worstHeightError;
    }

    /** The frame in which a replay left the one that it is compared with, where the run is about that; else -1. */
    public int partedAt(int laneIndex) {
        return aboutReplay
                ? lanes.get(laneIndex).replay().map(ReplayDivergence::frame).orElse(-1)
                : -1;
    }

    public boolean isAboutSmoothness() {
        return aboutSmoothness;
    }
}
