package dtlab.core.draw.finding;

import dtlab.core.draw.finding.Finding.Tone;
import dtlab.core.draw.finding.Finding.Topic;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.settings.DisplayMode;
import dtlab.core.scene.Prop;
import dtlab.core.scene.Reading;
import dtlab.core.scene.Slot;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What can be said of a lane from its scene's own readings: an outcome, a height, a count or the energy. */
final class SceneFindings {
    /** A height within this many pixels is right. */
    private static final double RIGHT_HEIGHT = 0.25;

    /** An error within this share of the height, or of the worst lane's error, is mentioned and not blamed. */
    private static final double SMALL_SHARE = 0.021;

    private static final double SHARE_OF_WORST = 0.3;

    /** Nor is the best lane blamed, if its error is within this share of the worst. */
    private static final double BEST_SHARE = 0.6;

    /** In a game the reference is only another run, so a difference counts from this share. */
    private static final double GAME_TOLERANCE = 0.15;

    /** Energy has drifted if it is off by this share, on one side, throughout the last fifth of the run. */
    private static final double DRIFT = 0.02;

    /** A gain of this many times the energy is no wobble. */
    private static final double BLOW_UP = 10;

    private static final int SAMPLES = 40;

    private final Recording lane;
    private final List<Reading> atEnd;
    private final boolean isGame;
    private final boolean energyDrifts;
    private final int insideWallFrom;

    SceneFindings(Recording lane) {
        this.lane = lane;
        isGame = !lane.world().keys().isEmpty();
        energyDrifts = find(readings(0), "energy").isPresent() && drifts();
        atEnd = readings(lane.frames());
        insideWallFrom = firstDrawnInsideWall();
    }

    List<Reading> readings(int frame) {
        return lane.readings(frame, lane.timing().end(frame));
    }

    private static Optional<Reading> find(List<Reading> readings, String metric) {
        Text name = Reading.nameOf(metric);
        return readings.stream().filter(reading -> reading.name().equals(name)).findFirst();
    }

    /** The energy's error, as a share of the first energy, over a fifth of the run. */
    private DoubleSummaryStatistics energyError(double from) {
        return IntStream.rangeClosed(0, SAMPLES)
                .map(i -> (int) (lane.frames() * (from + 0.2 * i / SAMPLES)))
                .mapToDouble(
                        frame -> find(readings(frame), "energy").orElseThrow().value() / 100 - 1)
                .summaryStatistics();
    }

    private boolean drifts() {
        DoubleSummaryStatistics late = energyError(0.8);
        double swing = late.getMax() - late.getMin();
        // A method that only wobbles around a slightly wrong energy has not drifted.
        return late.getMax() > BLOW_UP
                || (late.getMax() > 1
                        && late.getMax() > 2 * Math.abs(energyError(0).getMax()))
                || late.getMin() > Math.max(DRIFT, swing / 4)
                || late.getMax() < -Math.max(DRIFT, swing / 4);
    }

    private int firstDrawnInsideWall() {
        if (lane.setup().display() != DisplayMode.EXTRAPOLATED || isGame) {
            return Integer.MAX_VALUE;
        }
        double face = lane.world().props(lane.world().start()).stream()
                .mapToDouble(prop -> prop instanceof Prop.Solid wall ? wall.left() : Double.MAX_VALUE)
                .min()
                .orElse(Double.MAX_VALUE);
        return IntStream.rangeClosed(1, lane.frames())
                .filter(frame -> lane.drawn(Slot.X, frame) > face + 1 && lane.block(Slot.X, frame) <= face)
                .findFirst()
                .orElse(Integer.MAX_VALUE);
    }

    /** Something that plainly went wrong, such as passing through the wall. */
    Optional<Finding> mishap(int frame, List<Reading> readings) {
        if (frame >= insideWallFrom) {
            return Optional.of(Finding.of(Tone.FAULT, Topic.OUTCOME, "finding.insideWall"));
        }
        return readings.stream()
                .map(Reading::alarm)
                .filter(alarm -> !alarm.isEmpty())
                .findFirst()
                .map(alarm -> new Finding(alarm, Tone.FAULT, Topic.OUTCOME));
    }

    boolean endsInMishap() {
        return mishap(lane.frames(), atEnd).isPresent();
    }

    Optional<Finding> success(int frame) {
        return Optional.of(lane.world().success(lane.state(frame)))
                .filter(words -> !words.isEmpty())
                .map(words -> new Finding(words, Tone.GOOD, Topic.OUTCOME));
    }

    /** A game's jumps, shots and height, where they end far from the reference run's and already differ. */
    Optional<Finding> tally(List<Reading> readings) {
        for (String metric : isGame ? List.of("jumps", "shots", "apex") : List.<String>of()) {
            Reading end = find(atEnd, metric).filter(SceneFindings::isFarOff).orElse(null);
            if (end != null
                    && find(readings, metric).filter(SceneFindings::isFarOff).isPresent()) {
                double ratio = end.value() / end.expected();
                return Optional.of(
                        metric.equals("apex")
                                ? Finding.ofRatio(
                                        Tone.FAULT,
                                        Topic.VALUE,
                                        ratio > 1 ? "finding.jumpsHigh." : "finding.jumpsLow.",
                                        ratio,
                                        "")
                                : Finding.of(
                                        Tone.FAULT, Topic.VALUE, "finding." + metric, end.value(), end.expected()));
            }
        }
        return Optional.empty();
    }

    private static boolean isFarOff(Reading reading) {
        return Math.abs(reading.value() - reading.expected()) > GAME_TOLERANCE * reading.expected();
    }

    /** The first jump's height against the exact one, once it has peaked. */
    Optional<Reading> apex(List<Reading> readings) {
        return find(readings, "apex").filter(apex -> !isGame && !Double.isNaN(apex.expected()));
    }

    Optional<Reading> finalApex() {
        return apex(atEnd);
    }

    /** How far the first jump was too high, once the run is over. */
    Optional<Double> finalHeightError() {
        return apex(atEnd).map(apex -> apex.value() - apex.expected());
    }

    Optional<Finding> height(List<Reading> readings, double leastError, double worstError) {
        return apex(readings).map(apex -> {
            double error = apex.value() - apex.expected();
            if (Math.abs(error) < RIGHT_HEIGHT) {
                return Finding.of(Tone.GOOD, Topic.HEIGHT, "finding.rightHeight");
            }
            boolean small = Math.abs(error) < Math.max(SMALL_SHARE * apex.expected(), SHARE_OF_WORST * worstError)
                    || (Math.abs(error) <= leastError + 1e-6 && leastError < BEST_SHARE * worstError);
            String key = small
                    ? error > 0 ? "finding.bitHigh" : "finding.bitLow"
                    : error > 0 ? "finding.high" : "finding.low";
            return Finding.of(small ? Tone.NEUTRAL : Tone.FAULT, Topic.HEIGHT, key, Finding.pixels(error));
        });
    }

    Optional<Finding> energy(List<Reading> readings) {
        return find(readings, "energy").flatMap(energy -> {
            double ratio = energy.value() / 100;
            if (!energyDrifts) {
                return Optional.of(Finding.of(Tone.GOOD, Topic.ENERGY, "finding.keepsEnergy"));
            }
            String change = ratio >= 2
                    ? Numbers.significant(ratio, 2) + "×"
                    : Numbers.signed(Numbers.significant((ratio - 1) * 100, 2)) + "%";
            return Math.abs(ratio - 1) < DRIFT
                    ? Optional.empty()
                    : Optional.of(Finding.of(
                            Tone.FAULT,
                            Topic.ENERGY,
                            ratio > 1 ? "finding.gainsEnergy" : "finding.losesEnergy",
                            change));
        });
    }
}
