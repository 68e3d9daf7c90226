package dtlab.core.draw.view.loop;

import dtlab.core.draw.surface.Box;
import dtlab.core.loop.listing.FrameNumbers;
import dtlab.core.loop.listing.ListingLine.Action;

/** The one scale of all a frame's bars, from {@code low} to {@code high} seconds. */
record TimeAxis(double low, double high) {
    /** A bar more than this many times as long as what reaches the steps is broken off, so that the steps can be seen. A tiny time scale is no reason to. */
    private static final double LONGEST_WHOLE = 5;

    static TimeAxis of(FrameWalk walk) {
        FrameNumbers numbers = walk.numbers();
        double simulated = numbers.simulated(numbers.steps());
        double low = Math.min(0, simulated);
        double used = Math.max(0, simulated);
        if (walk.listing().has(Action.DRAIN)) {
            FrameNumbers.Budget budget = numbers.budget();
            low = Math.min(low, Math.min(budget.carried(), budget.total()));
            // Room for the most that could be carried over keeps the scale still while the frame rate is steady.
            double most = Math.max(
                    Math.max(budget.carried(), budget.total()),
                    budget.added() + (walk.listing().has(Action.FILL) ? budget.period() : 0));
            used = Math.max(
                    used, Math.min(most, LONGEST_WHOLE * Math.max(budget.period(), numbers.spent(numbers.steps()))));
        }
        double longest = 0;
        for (int line = 0; line < walk.listing().size(); line++) {
            if (walk.listing().action(line).timesTheFrame()) {
                low = Math.min(low, walk.value(line));
                longest = Math.max(longest, walk.value(line));
            }
        }
        boolean broken = used > 0 && longest > LONGEST_WHOLE * used && numbers.timeScale() >= 1 / LONGEST_WHOLE;
        // A broken bar still reaches well past the others.
        double reach = (walk.listing().has(Action.DRAIN) ? 1.3 : 3) * used;
        return new TimeAxis(low, roundedUp(broken ? reach : Math.max(used, longest)));
    }

    /** The next of a series that grows by about a quarter, so that slightly uneven frames share a scale. */
    private static double roundedUp(double seconds) {
        return StrictMath.pow(1.25, Math.ceil(StrictMath.log(Math.max(seconds, 1e-9) * 1.001) / StrictMath.log(1.25)));
    }

    /** Where a time lies along a bar's box, held within the box. */
    double x(Box bar, double seconds) {
        double share = (seconds - low) / (high - low);
        return bar.x() + bar.width() * (share > 0 ? Math.min(1, share) : 0);
    }

    /** The part of a bar's box between two times, in either order. */
    Box span(Box bar, double from, double to) {
        double left = x(bar, Math.min(from, to));
        return new Box(left, bar.y(), x(bar, Math.max(from, to)) - left, bar.height());
    }

    /** The length of a time along a bar's box, however long. */
    double width(Box bar, double seconds) {
        return bar.width() * Math.abs(seconds) / (high - low);
    }
}
