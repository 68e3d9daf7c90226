package dtlab.core.loop.listing;

import java.util.function.ToDoubleFunction;

/**
 * One line of a loop's listing.
 *
 * @param value what the line computes in a frame, as its {@link Action} says; NaN for the other actions
 */
public record ListingLine(Action action, String code, ToDoubleFunction<FrameNumbers> value) {
    /** What a line does. The loop view draws and explains it by this. */
    public enum Action {
        /** Runs once, before the first frame. */
        SETUP,
        /** Skips a frame that comes too soon. It stands after the line that reads the clock, as does the next. */
        PACE,
        /** Deals with a clock that has gone back. */
        GUARD,
        /** Reads the clock. Its value is the real time that has passed. */
        READ,
        /** Subtracts two readings. The value of this and the next four is dt after the line. */
        MEASURE,
        CLAMP,
        SCALE,
        SMOOTH,
        WAIT,
        /** Its value is the step factor. */
        FACTOR,
        /** Chooses how long a step is. That is its value, unless the line is inside the {@code while}. */
        SIZE,
        /** Adds to the accumulator. */
        FILL,
        /** Its value is the most steps that it allows. */
        WHILE,
        /** Moves the scene. */
        UPDATE,
        /** Takes one step out of the accumulator. */
        DRAIN,
        /** The brace that closes a {@code while}. */
        END,
        /** Throws away time that the accumulator still holds. */
        DROP,
        ALPHA,
        DRAW;

        /** Whether the line's value is the frame's length at some stage. */
        public boolean timesTheFrame() {
            return compareTo(READ) >= 0 && compareTo(WAIT) <= 0;
        }
    }
}
