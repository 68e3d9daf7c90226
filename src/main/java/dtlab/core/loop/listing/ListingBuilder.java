package dtlab.core.loop.listing;

import dtlab.core.loop.listing.ListingLine.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * Collects the listing of one lane's loop. The lane supplies how it reads the clock and where it draws, and the loop
 * writes the rest. A listing has at most one {@code while}, and its lines are at most 45 characters long, to fit a
 * narrow figure. {@code LoopListingsTest} runs the text of each against the real loop.
 */
public final class ListingBuilder {
    private final List<ListingLine> lines = new ArrayList<>();
    private final String reading;
    private final boolean clockGoesBack;
    private final Optional<String> blend;

    /**
     * @param reading the expression that reads the clock
     * @param blend where the block is drawn, from {@code prev}, {@code x} and {@code alpha}; empty if it is at {@code x}
     */
    public ListingBuilder(String reading, boolean clockGoesBack, Optional<String> blend) {
        this.reading = reading;
        this.clockGoesBack = clockGoesBack;
        this.blend = blend;
    }

    public boolean clockGoesBack() {
        return clockGoesBack;
    }

    public ListingBuilder line(Action action, String code) {
        return line(action, code, frame -> Double.NaN);
    }

    public ListingBuilder line(Action action, String code, ToDoubleFunction<FrameNumbers> value) {
        lines.add(new ListingLine(action, code, value));
        return this;
    }

    /** Reads the clock, and puts the time since the last reading in {@code dt}. */
    public ListingBuilder measure() {
        return read().subtract("dt");
    }

    /** The same into a variable of any name, for a loop that takes a clock that was set back as standing still. */
    public ListingBuilder measureForward(String name) {
        return read().subtractForward(name);
    }

    public ListingBuilder read() {
        return line(Action.READ, "now = " + reading, FrameNumbers::length);
    }

    /** What the loop does instead of a frame if the clock has gone back. It is left out where the clock never does. */
    public ListingBuilder ifSetBack(String statement) {
        return clockGoesBack ? line(Action.GUARD, "if (now < last) " + statement) : this;
    }

    /** Puts the time since the last reading in a variable. */
    public ListingBuilder subtract(String name) {
        return subtract(name, "now - last", FrameNumbers::raw);
    }

    public ListingBuilder subtract(String name, String difference, ToDoubleFunction<FrameNumbers> value) {
        return line(Action.MEASURE, name + " = " + difference + "; last = now", value);
    }

    /** The same, but 0 for a negative time. */
    public ListingBuilder subtractForward(String name) {
        return subtract(name, clockGoesBack ? "max(0, now - last)" : "now - last", frame -> Math.max(0, frame.raw()));
    }

    /** Applies the lane's clamp to {@code dt}. */
    public ListingBuilder clamp() {
        return line(Action.CLAMP, "dt = min(dt, MAX_DT)", frame -> Math.min(frame.raw(), frame.clamp()));
    }

    /** Applies the lane's time scale to {@code dt}. */
    public ListingBuilder scale() {
        return line(Action.SCALE, "dt *= timeScale", FrameNumbers::dt);
    }

    /** Adds to the accumulator. Under a limit it also starts the count of steps, {@code n}. */
    public ListingBuilder fill(String code, double maxSteps) {
        return line(Action.FILL, code + (Double.isFinite(maxSteps) ? "; n = 0" : ""));
    }

    /** Opens the {@code while}, which stops after {@code maxSteps} rounds unless that is infinite. */
    public ListingBuilder repeatWhile(String condition, double maxSteps) {
        String limit = Double.isFinite(maxSteps) ? " && n++ < " + (long) maxSteps : "";
        return line(Action.WHILE, "while (" + condition + limit + ") {", frame -> maxSteps);
    }

    /** The call that moves the scene. */
    public ListingBuilder update(String call) {
        return line(Action.UPDATE, (blend.isPresent() ? "prev = x; " : "") + call);
    }

    public ListingBuilder end() {
        return line(Action.END, "}");
    }

    /** The whole {@code while} that spends an accumulator, one call for each step. */
    public ListingBuilder drain(String accumulator, String step, double maxSteps, String call) {
        return repeatWhile(accumulator + " >= " + step, maxSteps)
                .update(call)
                .line(Action.DRAIN, accumulator + " -= " + step)
                .end();
    }

    /** Draws the latest state. */
    public ListingBuilder draw() {
        return line(Action.DRAW, "draw(x)");
    }

    /** Draws as the lane's display mode says, for a loop that has an alpha. */
    public ListingBuilder draw(String alpha) {
        return blend.map(place -> line(Action.ALPHA, "alpha = " + alpha).line(Action.DRAW, "draw(" + place + ")"))
                .orElseGet(this::draw);
    }

    public List<ListingLine> build() {
        return List.copyOf(lines);
    }
}
