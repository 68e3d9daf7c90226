package dtlab.core.draw.script;

import dtlab.core.draw.PreparedRun;
import dtlab.core.experiment.run.Recording;
import dtlab.core.scene.Extent;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** The values that a script's variables take in all lanes and their ghosts, which gives the lanes one scale. In a game being played, the ranges grow with the run. */
final class Ranges {
    private static final int SAMPLES = 1500;
    private static final double NEAR_ZERO = 0.05;

    /** A lane that strays further than this many times its ghost's range gets an arrow instead of more room. */
    private static final double WIDEST = 30;

    /** A graph of a game being played starts this many seconds wide. */
    private static final double SHORTEST_GRAPH = 4;

    /** A share of a range, and the moments of a run at which lanes are compared. */
    private static final double PLAINLY_APART = 0.2;

    private static final int MOMENTS = 75;

    /** From the least value to the greatest. */
    record Range(double low, double high) {
        static final Range EMPTY = new Range(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);

        /** NaN is passed over. */
        Range including(double value) {
            return new Range(value < low ? value : low, value > high ? value : high);
        }

        double span() {
            return high - low;
        }

        double largest() {
            return Math.max(Math.abs(low), Math.abs(high));
        }

        /** Grown on both sides, if it is shorter. */
        Range atLeast(double least) {
            double spare = Math.max(0, Math.max(least, 1e-9 * largest()) - span()) / 2;
            return new Range(low - spare, high + spare);
        }
    }

    /** What has been seen of one variable, and how many frames of each lane that covers. */
    private static final class Seen {
        final Map<Recording, Integer> frames = new HashMap<>();
        Range lanes = Range.EMPTY;
        Range ghosts = Range.EMPTY;
    }

    private final PreparedRun prepared;
    private final Map<String, Seen> seen = new HashMap<>();

    private final Map<String, Boolean> meetings = new HashMap<>();

    Ranges(PreparedRun prepared) {
        this.prepared = prepared;
    }

    boolean isLive() {
        return prepared.tracks().get(0).findings().isLive();
    }

    /** Zero for a variable that no lane has. */
    Range of(String name) {
        Seen known = seen.computeIfAbsent(name, first -> new Seen());
        prepared.onOneScale().forEach(lane -> catchUp(known, lane, name));
        if (known.lanes.equals(Range.EMPTY)) {
            return new Range(0, 0);
        }
        double room =
                known.ghosts.span() > 0 && !isLive() ? (WIDEST - 1) * known.ghosts.span() : Double.POSITIVE_INFINITY;
        Range range = known.ghosts
                .including(Math.max(known.lanes.low(), known.ghosts.low() - room))
                .including(Math.min(known.lanes.high(), known.ghosts.high() + room));
        // A scale that all but reaches 0 goes on to it.
        return range.largest() < (1 + NEAR_ZERO) * range.span() ? range.including(0) : range;
    }

    private static void catchUp(Seen known, Recording lane, String name) {
        int slot = lane.slotOf(name);
        int done = known.frames.getOrDefault(lane, -1);
        for (int frame = lane.frames(); frame > done && slot >= 0; frame -= 1 + (lane.frames() - done) / SAMPLES) {
            known.lanes = known.lanes.including(lane.variable(name, frame));
            known.ghosts = known.ghosts.including(lane.ghost(lane.timing().end(frame))[slot]);
        }
        known.frames.put(lane, lane.frames());
    }

    /** Whether the lanes are plainly apart at some time and end together, so that a still of their places would show nothing. */
    boolean partsAndMeets(String name) {
        return meetings.computeIfAbsent(name, first -> {
            double plain = PLAINLY_APART * of(name).span();
            return !isLive()
                    && spread(name, 1) < plain / 2
                    && IntStream.range(1, MOMENTS).anyMatch(moment -> spread(name, (double) moment / MOMENTS) > plain);
        });
    }

    /** How far apart the lanes are after a share of the run. */
    private double spread(String name, double share) {
        Range range = Range.EMPTY;
        for (Recording lane : prepared.onOneScale()) {
            range = range.including(
                    lane.variable(name, lane.frameAt(share * prepared.run().duration())));
        }
        return range.span();
    }

    /** What a graph of a variable against real time shows. */
    Extent graph(String name) {
        Range range = of(name).atLeast(1e-6);
        double seconds = prepared.run().duration();
        if (isLive()) {
            Recording lane = prepared.tracks().get(0).lane();
            seconds = Math.max(SHORTEST_GRAPH, lane.timing().end(lane.frames()));
        }
        return new Extent(0, range.low(), seconds, range.high());
    }
}
