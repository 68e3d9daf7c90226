package dtlab.core.draw.view.loop;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.DisplayMode;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.loop.listing.ListingBuilder;
import dtlab.core.loop.listing.ListingLine;
import dtlab.core.loop.listing.ListingLine.Action;
import dtlab.core.time.ClockBug;
import java.util.List;
import java.util.Optional;

/** The lines of one lane's loop, with the lane's clock, clock bugs and display mode written in. */
record LaneListing(List<ListingLine> lines) {
    static LaneListing of(LaneSetup setup) {
        boolean goesBack = setup.reads(Keys.CLOCK_JUMPS)
                && setup.get(Keys.CLOCK_JUMPS).stream().anyMatch(jump -> jump.by() < 0);
        var code = new ListingBuilder(reading(setup), goesBack, blend(setup.display()));
        if (setup.get(Keys.BUGS).contains(ClockBug.FIRST_FRAME)) {
            code.line(Action.SETUP, "last = 0");
        }
        setup.loop().writeListing(code, setup.loopSettings());
        return new LaneListing(code.build());
    }

    private static String reading(LaneSetup setup) {
        boolean millis = setup.get(Keys.BUGS).contains(ClockBug.MILLISECONDS);
        return switch (setup.get(Keys.CLOCK)) {
            case MONOTONIC -> millis ? "clockMillis()" : "clock()";
            case WALL -> millis ? "wallClockMillis()" : "wallClockMillis() / 1000";
            case FLOAT32 -> millis ? "float(clock()) * 1000" : "float(clock())";
        };
    }

    private static Optional<String> blend(DisplayMode display) {
        return switch (display) {
            case LATEST -> Optional.empty();
            case INTERPOLATED -> Optional.of("prev + (x - prev) * alpha");
            case EXTRAPOLATED -> Optional.of("x + (x - prev) * alpha");
        };
    }

    int size() {
        return lines.size();
    }

    Action action(int line) {
        return lines.get(line).action();
    }

    /** The first line that does something; -1 if none does. */
    int find(Action action) {
        for (int line = 0; line < size(); line++) {
            if (action(line) == action) {
                return line;
            }
        }
        return -1;
    }

    boolean has(Action action) {
        return find(action) >= 0;
    }

    /** Whether a line is in the body of the {@code while}. */
    boolean repeats(int line) {
        return line > find(Action.WHILE) && line < find(Action.END);
    }

    /** A line as it is shown, with its indentation. */
    String text(int line) {
        return (repeats(line) ? "  " : "") + lines.get(line).code();
    }
}
