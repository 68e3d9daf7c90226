package dtlab.core.draw.finding;

import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.script.Role;
import dtlab.core.experiment.script.Subject;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Ratios;
import dtlab.core.text.Text;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.stream.IntStream;

/** Says how a script's variable differs from its ghost's, as in "turns 2.4× too fast" or "moves 20% too far". */
final class MotionWords {
    /** Two amounts within this ratio are the same. */
    private static final double SAME = 1.04;

    /** Two peaks this far apart are the point, however fast each was reached. */
    private static final double PLAINLY_OTHER = 1.15;

    /** A value that covers this many times its reach goes round, or to and fro. */
    private static final double CYCLIC = 3.5;

    /** A change that takes no more than this many seconds has no speed to compare. */
    private static final double SUDDEN = 0.07;

    /** One variable at some rising times, as its distance from where it started. */
    @SuppressWarnings("ArrayRecordComponent") // never compared, and the arrays stay in this class
    private record Motion(double[] times, double[] values) {
        /** A sudden leap back, as at a screen's edge or the end of a cycle, counts as one more step on. */
        static Motion unwrapped(double[] times, double[] values) {
            DoubleSummaryStatistics all = Arrays.stream(values).summaryStatistics();
            double[] onward = values.clone();
            double previous = 0;
            for (int i = 1; i < values.length; i++) {
                double step = values[i] - values[i - 1];
                boolean wraps = step * previous < 0
                        && Math.abs(step) > Math.max(2.5 * Math.abs(previous), (all.getMax() - all.getMin()) / 2);
                previous = wraps || step == 0 ? previous : step;
                onward[i] = onward[i - 1] + (wraps ? previous : step);
            }
            return new Motion(times, onward);
        }

        /** The furthest that it gets, with its sign. */
        double reach() {
            return Arrays.stream(values)
                    .reduce(0, (furthest, value) -> Math.abs(value) > Math.abs(furthest) ? value : furthest);
        }

        double covered() {
            return IntStream.range(1, values.length)
                    .mapToDouble(i -> Math.abs(values[i] - values[i - 1]))
                    .sum();
        }

        boolean isCyclic() {
            return covered() > CYCLIC * Math.abs(reach());
        }

        /** The time that it takes from setting off to a distance within its reach. */
        double timeTo(double distance) {
            int start = 0;
            while (values[start + 1] == 0) {
                start++;
            }
            int after = 1;
            while (after < values.length - 1 && values[after] / distance < 1) {
                after++;
            }
            double share = (distance - values[after - 1]) / (values[after] - values[after - 1]);
            return times[after - 1] + share * (times[after] - times[after - 1]) - times[start];
        }

        /** Whether it has all but stopped getting further well before the end. */
        boolean hasPeaked() {
            double reach = reach();
            return IntStream.range(0, values.length * 4 / 5).anyMatch(i -> values[i] / reach > 0.98);
        }
    }

    private MotionWords() {}

    static Text of(Recording lane, String name, Deviation deviation) {
        int[] frames = IntStream.concat(IntStream.of(0), Arrays.stream(Deviation.sampledFrames(lane)))
                .toArray();
        double[] times = Arrays.stream(frames).mapToDouble(lane.timing()::end).toArray();
        int slot = lane.slotOf(name);
        double start = lane.variable(name, 0);
        Motion own = Motion.unwrapped(
                times,
                Arrays.stream(frames)
                        .mapToDouble(frame -> lane.variable(name, frame) - start)
                        .toArray());
        // The ghost is taken at its own frames, since between two of them a wrap would look like motion.
        double fps = Math.min(
                lane.setup().get(Keys.DESIGN_FPS),
                lane.setup().script().orElseThrow().firstFrames().frameCap());
        double[] ghostTimes = Arrays.stream(times)
                .map(seconds -> Math.rint(seconds * fps) / fps)
                .distinct()
                .toArray();
        Motion ghost = Motion.unwrapped(
                ghostTimes,
                Arrays.stream(ghostTimes)
                        .map(seconds -> lane.ghost(seconds)[slot] - start)
                        .toArray());
        Role role = Role.of(name);
        Text verb = role == Role.POSITION || role == Role.ANGLE
                ? Message.of("lanescript.verb." + Names.of(role))
                : Message.of(
                        "lanescript.verb.number", Names.quote(Role.noun(name).isEmpty() ? name : Role.noun(name)));
        if (own.reach() == 0) {
            return role == Role.POSITION
                    ? Message.of("finding.stuck")
                    : Message.of("finding.value.still", Names.quote(name));
        }
        Optional<Text> speed =
                ghost.reach() == 0 ? Optional.empty() : speedRatio(own, ghost).map(Ratios::speed);
        Subject subject = lane.setup().subject().orElseThrow();
        if (speed.isEmpty() && name.equals(subject.up()) && differs(own.reach() / ghost.reach(), SAME)) {
            return Message.of(
                    (deviation.gap() > 0) == subject.yUp() ? "lanescript.high" : "lanescript.low",
                    Message.of(
                            subject.inPixels() ? "lanescript.pixels" : "lanescript.units",
                            Finding.pixels(deviation.gap())));
        }
        String farKey = role == Role.POSITION || role == Role.ANGLE ? "lanescript.far." : "lanescript.much.";
        return Message.of(
                "lanescript.says", verb, speed.orElseGet(() -> otherwise(own, ghost, deviation.isAhead(), farKey)));
    }

    /** How many times as fast it is, if it does what the ghost does at another speed. */
    private static Optional<Double> speedRatio(Motion own, Motion ghost) {
        double reach = own.reach() / ghost.reach();
        double covered = own.covered() / ghost.covered();
        if ((own.isCyclic() || ghost.isCyclic()) && differs(covered, PLAINLY_OTHER) && !differs(Math.abs(reach), 1.3)) {
            return Optional.of(covered);
        } else if (!(reach > 0 && Double.isFinite(reach))) {
            return Optional.empty();
        }
        double common = Math.min(1, reach) * ghost.reach();
        double early = ghost.timeTo(0.3 * common) / own.timeTo(0.3 * common);
        double late = ghost.timeTo(0.75 * common) / own.timeTo(0.75 * common);
        boolean isGradual = Math.max(ghost.timeTo(0.75 * common), own.timeTo(0.75 * common)) > SUDDEN;
        // Two that stop in other places differ in distance, unless that is only because one was faster for as long.
        boolean endsElsewhere = own.hasPeaked()
                && ghost.hasPeaked()
                && differs(reach, PLAINLY_OTHER)
                && differs(reach / late, PLAINLY_OTHER);
        return Optional.of(late)
                .filter(ratio -> !endsElsewhere
                        && isGradual
                        && Double.isFinite(ratio)
                        && ratio > 0
                        && differs(ratio, PLAINLY_OTHER)
                        && !differs(early / ratio, PLAINLY_OTHER));
    }

    private static Text otherwise(Motion own, Motion ghost, boolean isAhead, String farKey) {
        double reach = own.reach() / ghost.reach();
        if (!Double.isFinite(reach)) {
            return Message.of("lanescript.unasked");
        } else if (reach <= 0) {
            return Message.of(own.isCyclic() || ghost.isCyclic() ? "lanescript.otherwise" : "lanescript.wrongWay");
        } else if (differs(reach, SAME)) {
            return Ratios.of(reach > 1 ? farKey : "lanescript.little.", reach, "");
        }
        return Message.of(isAhead ? "lanescript.early" : "lanescript.late");
    }

    /** Whether words say only that the same thing happens a little earlier or later. */
    static boolean areAboutLateness(Text words) {
        return words instanceof Message said
                && (said.arguments().contains(Message.of("lanescript.early"))
                        || said.arguments().contains(Message.of("lanescript.late")));
    }

    private static boolean differs(double ratio, double limit) {
        return ratio > limit || ratio < 1 / limit;
    }
}
