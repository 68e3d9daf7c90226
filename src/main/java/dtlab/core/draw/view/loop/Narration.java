package dtlab.core.draw.view.loop;

import dtlab.core.experiment.run.FrameArithmetic;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.loop.LoopKind;
import dtlab.core.loop.listing.FrameNumbers;
import dtlab.core.loop.listing.ListingLine.Action;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.core.time.ClockBug;
import java.util.Arrays;
import java.util.List;

/** Says in one sentence what the running line did, with this frame's numbers. */
final class Narration {
    /** The wall clock counts whole milliseconds, so a frame's length can differ from its reading by this much. */
    private static final double CLOCK_TICK = 0.001;

    private Narration() {}

    static Text of(LoopPosition position) {
        FrameWalk walk = position.walk();
        FrameWalk.Stop stop = position.stop();
        FrameNumbers numbers = walk.numbers();
        FrameNumbers.Budget budget = numbers.budget();
        double before = walk.lengthBefore(stop.line());
        double value = walk.value(stop.line());
        return switch (walk.listing().action(stop.line())) {
            case SETUP -> Message.of("loopview.setup");
            case READ -> say("loopview.read", value);
            case PACE -> say("loopview.pace", numbers.length());
            case GUARD -> guard(numbers);
            case MEASURE -> measure(position, value);
            case CLAMP -> clamp(position, before, value);
            case SCALE -> Message.of("loopview.scale", span(before), numbers.timeScale(), span(value));
            case SMOOTH ->
                say(span(before).equals(span(value)) ? "loopview.smooth.same" : "loopview.smooth", before, value);
            case WAIT -> say("loopview.wait", budget.period());
            case FACTOR -> Message.of("loopview.factor", span(before), Numbers.significant(value, 4));
            case SIZE -> size(walk.listing().repeats(stop.line()) ? numbers.size(stop.updated() + 1) : value);
            case FILL -> say("loopview.fill", budget.carried(), budget.added(), budget.total());
            case WHILE, END -> condition(walk, stop);
            case UPDATE -> update(position);
            case DRAIN ->
                say(
                        "loopview.drain",
                        numbers.spent(stop.drained()) - numbers.spent(stop.drained() - 1),
                        walk.level(stop));
            case DROP ->
                numbers.dropped() > 0 ? say("loopview.drop", numbers.dropped()) : Message.of("loopview.drop.none");
            case ALPHA -> FrameArithmetic.alpha(numbers);
            case DRAW ->
                Message.of("loopview.draw." + Names.of(position.lane().setup().display()));
        };
    }

    /** Only frames that got past the line are recorded. One that took far longer than its clock says has waited there. */
    private static Text guard(FrameNumbers numbers) {
        double waited = numbers.length() - numbers.raw();
        return waited > numbers.length() / 2 && waited > CLOCK_TICK
                ? say("loopview.guard.waited", waited)
                : Message.of("loopview.guard");
    }

    private static Text measure(LoopPosition position, double measured) {
        List<ClockBug> bugs = position.lane().setup().get(Keys.BUGS);
        if (position.frame() == 1 && bugs.contains(ClockBug.FIRST_FRAME)) {
            return say("loopview.measure.first", measured);
        } else if (bugs.contains(ClockBug.MILLISECONDS)) {
            return say("loopview.measure.millis", measured);
        }
        double raw = position.walk().numbers().raw();
        if (raw < -FrameNumbers.NEGLIGIBLE && measured >= 0) {
            return say("loopview.measure.back", -raw, measured);
        }
        double real = position.walk().numbers().length();
        return span(measured).equals(span(real))
                ? say("loopview.measure", measured)
                : say("loopview.measure.off", measured, real);
    }

    private static Text clamp(LoopPosition position, double before, double after) {
        if (Math.abs(before - after) > FrameNumbers.NEGLIGIBLE && !span(before).equals(span(after))) {
            return after > before
                    ? say("loopview.clamp.raised", before, after)
                    : say("loopview.clamp", before, after, before - after);
        }
        boolean off = position.lane().setup().reads(Keys.CLAMP)
                && Double.isInfinite(position.walk().numbers().clamp());
        return say(off ? "loopview.clamp.off" : "loopview.clamp.passed", after);
    }

    private static Text size(double seconds) {
        return Double.isFinite(seconds) ? say("loopview.size", seconds) : Message.of("loopview.paused");
    }

    private static Text condition(FrameWalk walk, FrameWalk.Stop stop) {
        FrameNumbers numbers = walk.numbers();
        double level = walk.level(stop);
        double period = numbers.budget().period();
        boolean again = stop.updated() < numbers.steps();
        if (stop.folded()) {
            return Message.of("loopview.while.folded", FrameWalk.ROUNDS_BEFORE_FOLD + 1, stop.updated());
        } else if (!walk.listing().has(Action.FILL)) {
            return again ? say("loopview.while.rest", level) : Message.of("loopview.while.done");
        } else if (again) {
            return say("loopview.while.again", level, period);
        } else if (level < period - FrameNumbers.NEGLIGIBLE) {
            return say("loopview.while.short", level, period);
        } else if (numbers.steps() >= walk.value(stop.line())) {
            return Message.of("loopview.while.limit", numbers.steps(), span(level));
        }
        return numbers.timeScale() == 0 && numbers.budget().added() == 0
                ? Message.of("loopview.paused")
                : say("loopview.while.edge", level);
    }

    private static Text update(LoopPosition position) {
        FrameNumbers numbers = position.walk().numbers();
        int count = position.stop().updated();
        if (position.walk().listing().has(Action.WHILE)) {
            return Message.of("loopview.update.step", count, numbers.steps(), span(numbers.size(count)));
        }
        if (numbers.steps() == 0) {
            return Message.of("loopview.update.none");
        }
        boolean blind = position.lane().setup().loop().timeBasis() == LoopKind.TimeBasis.FRAME;
        return say(blind ? "loopview.update.blind" : "loopview.update", numbers.lastStep());
    }

    private static Text say(String key, double... seconds) {
        return Message.of(key, Arrays.stream(seconds).mapToObj(Narration::span).toArray());
    }

    private static String span(double seconds) {
        return Numbers.fineSpan(seconds);
    }
}
