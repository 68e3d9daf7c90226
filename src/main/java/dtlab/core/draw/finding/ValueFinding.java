package dtlab.core.draw.finding;

import dtlab.core.draw.finding.Finding.Tone;
import dtlab.core.draw.finding.Finding.Topic;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.scene.Slot;
import dtlab.core.scene.Viewpoint;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Compares what a lane's own rule computes with its ghost, over the whole run: the watched variable, or in a scene with
 * a stage, how far the block has run. An answer to a task is compared in x and y as well.
 */
final class ValueFinding {
    /** The share of its whole travel by which a value may differ and be close. */
    private static final double CLOSE = 0.06;

    /** A rule with chance in it draws other numbers at another frame rate, so it may differ by this share. */
    private static final double SAME_BY_CHANCE = 0.3;

    private final Recording lane;
    private final boolean watched;
    private final int slot;
    private final Deviation deviation;
    private final Optional<Finding> difference;

    /** Empty for a lane whose code is the scene's own, a game's or a script. */
    static Optional<ValueFinding> of(Recording lane) {
        if (lane.hasTarget() && lane.setup().script().isEmpty()) {
            List<ValueFinding> all = Stream.of(Slot.WATCHED, Slot.X, Slot.Y)
                    .filter(slot -> slot != Slot.WATCHED || lane.setup().watches())
                    .map(slot -> new ValueFinding(lane, slot))
                    .toList();
            return all.stream()
                    .filter(it -> it.difference.isPresent())
                    .findFirst()
                    .or(() -> Optional.of(all.get(0)));
        }
        boolean runs = lane.setup().hasRule()
                && lane.world().keys().isEmpty()
                && lane.world().viewpoint().stance() != Viewpoint.Stance.CENTRED
                && lane.world().viewpoint().across() == Slot.X;
        return lane.setup().script().isEmpty() && (lane.setup().watches() || runs)
                ? Optional.of(new ValueFinding(lane, lane.setup().watches() ? Slot.WATCHED : Slot.X))
                : Optional.empty();
    }

    private ValueFinding(Recording lane, int slot) {
        this.lane = lane;
        this.slot = slot;
        watched = lane.setup().watches() || slot != Slot.X;
        deviation = new Deviation(
                lane,
                this::value,
                this::reference,
                this::grace,
                lane.setup().usesRandom() ? SAME_BY_CHANCE : Deviation.SAME);
        difference = deviation.exists()
                ? Optional.of(describe(deviation.worst(), deviation.share() > CLOSE ? Tone.FAULT : Tone.NEUTRAL))
                : Optional.empty();
    }

    private Finding describe(double worst, Tone tone) {
        String name = slot == Slot.WATCHED ? Names.quote(lane.setup().watched()) : Slot.BLOCK.get(slot);
        double moved = value(lane.frames()) - value(0);
        double expected = reference(lane.timing().end(lane.frames())) - value(0);
        double ratio = moved / expected;
        Topic topic = watched ? Topic.VALUE : Topic.SPEED;
        if (Math.abs(deviation.excess(lane.frames())) < Math.abs(worst) / 2) {
            return Finding.of(tone, topic, worst * expected >= 0 ? "finding.value.early" : "finding.value.late", name);
        } else if (moved == 0) {
            return Finding.of(tone, topic, "finding.value.still", name);
        } else if (!(ratio > 0 && Double.isFinite(ratio))) {
            return Finding.of(
                    tone, topic, "finding.value.off", name, Numbers.significant(Math.abs(moved - expected), 3));
        }
        return watched
                ? Finding.ofRatio(tone, topic, ratio > 1 ? "finding.value.large." : "finding.value.small.", ratio, name)
                : Finding.ofSpeed(tone, ratio);
    }

    private double grace(int frame) {
        return watched
                ? Deviation.frameOfGrace(lane, frame)
                : lane.timing().hasFixedSteps() ? lane.timing().step(frame) : 0;
    }

    private double value(int frame) {
        return lane.block(slot, frame);
    }

    private double reference(double seconds) {
        return lane.ghost(seconds)[slot];
    }

    /** The difference, from the frame in which it first shows. */
    Optional<Finding> difference(int frame) {
        return difference.filter(found -> deviation.showsBy(frame));
    }

    /** Empty unless the lane agrees throughout. */
    Optional<Finding> agreement() {
        if (difference.isEmpty() && lane.hasTarget()) {
            return Optional.of(Finding.of(Tone.GOOD, Topic.VALUE, "task.onTarget"));
        }
        return difference.isPresent()
                ? Optional.empty()
                : Optional.of(Finding.of(
                        Tone.GOOD,
                        Topic.VALUE,
                        "finding.asDesigned",
                        lane.setup().get(Keys.DESIGN_FPS)));
    }

    /** The value itself, where lanes have no common reference. */
    Finding plain(int frame) {
        return Finding.of(
                Tone.NEUTRAL,
                Topic.VALUE,
                "finding.value.plain",
                Names.quote(lane.setup().watched()),
                Numbers.significant(value(frame), 4));
    }
}
