package dtlab.core.draw.view.loop;

import dtlab.core.experiment.run.FrameArithmetic;
import dtlab.core.experiment.run.Recording;
import dtlab.core.loop.listing.FrameNumbers;
import dtlab.core.loop.listing.ListingLine.Action;
import java.util.ArrayList;
import java.util.List;

/** The lines that one recorded frame runs, in order. They share the frame's real time equally. */
record FrameWalk(LaneListing listing, FrameNumbers numbers, List<Stop> stops) {
    /** A {@code while} with more rounds than this is folded. */
    private static final int MOST_ROUNDS = 6;

    /** The rounds that are shown before a fold. The last round is shown after it. */
    static final int ROUNDS_BEFORE_FOLD = 3;

    /**
     * The moment just after a line has run.
     *
     * @param updated the frame's updates so far
     * @param drained the steps taken out of the accumulator so far
     * @param folded whether it stands for all the rounds in the middle of a long {@code while}
     */
    record Stop(int line, int updated, int drained, boolean folded) {}

    static FrameWalk of(Recording lane, int frame) {
        LaneListing listing = LaneListing.of(lane.setup());
        FrameNumbers numbers = FrameArithmetic.numbers(lane, frame);
        var stops = new ArrayList<Stop>();
        int done = 0;
        for (int line = 0; line < listing.size(); line++) {
            Action action = listing.action(line);
            if (listing.repeats(line) || action == Action.END || (action == Action.SETUP && frame > 1)) {
                continue;
            }
            if (action == Action.WHILE) {
                addRounds(stops, listing, numbers.steps());
            }
            if (action == Action.WHILE || action == Action.UPDATE) {
                done = numbers.steps();
            }
            stops.add(new Stop(line, done, done, false));
        }
        return new FrameWalk(listing, numbers, stops);
    }

    private static void addRounds(List<Stop> stops, LaneListing listing, int rounds) {
        int top = listing.find(Action.WHILE);
        int done = 0;
        while (done < rounds) {
            if (rounds > MOST_ROUNDS && done == ROUNDS_BEFORE_FOLD) {
                done = rounds - 1;
                stops.add(new Stop(top, done, done, true));
            }
            int updated = done;
            int drained = done;
            for (int line = top; listing.action(line) != Action.END; line++) {
                updated += listing.action(line) == Action.UPDATE ? 1 : 0;
                drained = listing.action(line) == Action.DRAIN ? updated : drained;
                stops.add(new Stop(line, updated, drained, false));
            }
            done++;
        }
    }

    /** What a line computes in this frame. */
    double value(int line) {
        return listing.lines().get(line).value().applyAsDouble(numbers);
    }

    /** The frame's length as it was before a line changed it. */
    double lengthBefore(int line) {
        for (int earlier = line - 1; earlier >= 0; earlier--) {
            if (listing.action(earlier).timesTheFrame()) {
                return value(earlier);
            }
        }
        return numbers.length();
    }

    /** Whether a line outside the {@code while} has run by a stop. */
    boolean hasRun(Action action, Stop stop) {
        return listing.has(action) && stop.line >= listing.find(action);
    }

    /** All that the accumulator has held by a stop: what was carried over, and this frame's time once it is added. */
    double filled(Stop stop) {
        return hasRun(Action.FILL, stop) || hasRun(Action.WHILE, stop)
                ? numbers.budget().total()
                : numbers.budget().carried();
    }

    double dropped(Stop stop) {
        return hasRun(Action.DROP, stop) ? numbers.dropped() : 0;
    }

    /** What the accumulator holds at a stop. */
    double level(Stop stop) {
        return filled(stop) - numbers.spent(stop.drained) - dropped(stop);
    }
}
