package dtlab.core.draw.finding;

import dtlab.core.check.Verdict;
import dtlab.core.check.lane.ScriptStudy;
import dtlab.core.draw.finding.Finding.Tone;
import dtlab.core.draw.finding.Finding.Topic;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.FrameTiming;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.script.Role;
import dtlab.core.experiment.script.Subject;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.core.time.Pacing;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What can be said of a script's lane, against the same script at the design rate. Only a script that the check finds
 * dependent is blamed: a sound one can still differ by chance, or because its engine's loop drops time. An answer to a task is
 * held against the solution instead, and any difference is a fault.
 */
final class ScriptFindings {
    /** A lane whose game time or ticks are off by this share has a loop that does not keep up. */
    private static final double LOST_TIME = 0.03;

    /** A sound script that stays within this share of its travel is nearly the same. */
    private static final double NEARLY = 0.1;

    private final Recording lane;
    private final TimeFindings time;
    private final ScriptStudy study;
    private final Optional<Difference> difference;

    private record Difference(String name, Deviation deviation, Text words) {}

    ScriptFindings(Recording lane, TimeFindings time, Progress progress) {
        this.lane = lane;
        this.time = time;
        study = ScriptStudy.of(lane.setup().script().orElseThrow(), progress);
        Subject subject = lane.setup().subject().orElseThrow();
        difference = Stream.concat(
                        Stream.of(
                                subject.focus(),
                                subject.across(),
                                subject.up(),
                                subject.angle(),
                                subject.width(),
                                subject.height(),
                                subject.alpha()),
                        study.harmed().stream())
                .distinct()
                .filter(lane.variables()::contains)
                .map(this::differenceIn)
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<Difference> differenceIn(String name) {
        int slot = lane.slotOf(name);
        var deviation = new Deviation(
                lane,
                frame -> lane.variable(name, frame),
                seconds -> lane.ghost(seconds)[slot],
                frame -> Deviation.frameOfGrace(lane, frame),
                Deviation.SAME);
        return deviation.exists()
                ? Optional.of(new Difference(name, deviation, MotionWords.of(lane, name, deviation)))
                : Optional.empty();
    }

    Optional<Finding> at(int frame) {
        if (difference.isEmpty()) {
            return time.leap(frame, true).or(() -> Optional.of(agreement()));
        }
        return difference.filter(found -> found.deviation().showsBy(frame)).map(found -> judged(found, frame));
    }

    private Finding judged(Difference found, int frame) {
        Text words = found.words();
        if (study.isDependent() || lane.hasTarget()) {
            return new Finding(words, Tone.FAULT, Topic.VALUE);
        }
        Optional<Finding> leap = time.leap(frame, true);
        double design = lane.setup().get(Keys.DESIGN_FPS);
        if (leap.isPresent() && time.losesTime()) {
            return leap.get();
        } else if (loopLosesTime()) {
            return Finding.of(Tone.PRICE, Topic.VALUE, "lanescript.byLoop", words);
        } else if (found.deviation().share() < NEARLY
                || (passes() && leap.isEmpty() && MotionWords.areAboutLateness(words))) {
            return Finding.of(Tone.GOOD, Topic.VALUE, "lanescript.nearly", design);
        } else if (passes() && leap.isEmpty()) {
            // "Too fast" would call what has passed a bug.
            return Finding.of(
                    Tone.NEUTRAL, Topic.VALUE, "lanescript.differs", Names.quote(Role.brief(found.name())), design);
        }
        return new Finding(words, Tone.NEUTRAL, Topic.VALUE);
    }

    private boolean passes() {
        return study.check().verdict() == Verdict.INDEPENDENT || study.check().verdict() == Verdict.CLOSE;
    }

    private boolean loopLosesTime() {
        FrameTiming timing = lane.timing();
        double stepped = IntStream.rangeClosed(1, lane.frames())
                .mapToDouble(frame -> timing.steps(frame) * timing.step(frame))
                .sum();
        double due = timing.ghostTime(lane.frames());
        return Math.abs(stepped - due) > LOST_TIME * due + timing.step(lane.frames());
    }

    private Finding agreement() {
        if (lane.hasTarget()) {
            return Finding.of(Tone.GOOD, Topic.VALUE, "task.onTarget");
        }
        double design = lane.setup().get(Keys.DESIGN_FPS);
        double cap = lane.setup().script().orElseThrow().firstFrames().frameCap();
        double offered = lane.setup().get(Keys.PACING) instanceof Pacing.Rate rate
                        && rate.fps().isConstant()
                ? rate.fps().at(0)
                : Double.NaN;
        if (offered > cap) {
            return Finding.of(Tone.NEUTRAL, Topic.VALUE, "lanescript.capped", cap);
        }
        return offered == design
                ? Finding.of(Tone.NEUTRAL, Topic.VALUE, "lanescript.reference")
                : Finding.of(Tone.GOOD, Topic.VALUE, "finding.asDesigned", design);
    }
}
