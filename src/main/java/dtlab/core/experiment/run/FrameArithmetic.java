package dtlab.core.experiment.run;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.loop.LoopKind;
import dtlab.core.loop.StepFactor;
import dtlab.core.loop.listing.FrameNumbers;
import dtlab.core.math.Instants;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.core.time.ClockBug;
import dtlab.core.time.ClockJump;
import dtlab.core.time.ClockKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Spells out how one frame's clock readings became game time, a line for each stage of the pipeline. */
public final class FrameArithmetic {
    private FrameArithmetic() {}

    /** {@code frame} counts from 1. */
    public static List<Text> of(Recording lane, int frame) {
        var lines = new ArrayList<Text>();
        lines.add(clock(lane, frame));
        FrameNumbers numbers = numbers(lane, frame);
        lines.add(dt(lane.setup(), numbers));
        lines.addAll(steps(lane, numbers));
        double before = lane.gameTime(frame - 1);
        double after = lane.gameTime(frame);
        lines.add(Message.of("plot.sum.game", seconds(before), seconds(after - before), seconds(after)));
        return lines;
    }

    /** The numbers behind those lines. */
    public static FrameNumbers numbers(Recording lane, int frame) {
        FrameTiming timing = lane.timing();
        double start = timing.end(frame - 1);
        return new FrameNumbers(
                frame,
                timing.length(frame),
                timing.rawDt(frame),
                lane.setup().get(Keys.CLAMP).at(start),
                lane.setup().get(Keys.TIME_SCALE).at(start),
                timing.dt(frame),
                timing.steps(frame),
                timing.step(frame),
                timing.lastStep(frame),
                timing.alpha(frame),
                timing.accumulator(frame).orElseGet(() -> budget(lane, frame)));
    }

    /** The budget of a loop that does not report one. It follows from alpha, or is just dt where there is no alpha. */
    private static FrameNumbers.Budget budget(Recording lane, int frame) {
        FrameTiming timing = lane.timing();
        double added = lane.setup().loop().accumulated(timing.rawDt(frame), timing.dt(frame));
        double step = timing.step(frame);
        if (Double.isNaN(timing.alpha(frame))) {
            return new FrameNumbers.Budget(0, added, step, 0);
        }
        double carried = frame == 1 ? 0 : timing.alpha(frame - 1) * timing.step(frame - 1);
        return new FrameNumbers.Budget(carried, added, step, timing.alpha(frame) * step);
    }

    /** The two clock readings of a frame, and their difference. */
    public static Text clock(Recording lane, int frame) {
        double raw = lane.timing().rawDt(frame);
        double now = reading(lane.setup(), lane.timing().end(frame));
        boolean undivided = lane.setup().get(Keys.BUGS).contains(ClockBug.MILLISECONDS);
        double shown = undivided ? now * 1000 : now;
        return Message.of("plot.sum.raw", seconds(shown), seconds(shown - raw), Numbers.fineSpan(raw));
    }

    private static double reading(LaneSetup setup, double real) {
        double exact = setup.get(Keys.UPTIME) + real;
        if (setup.get(Keys.CLOCK) == ClockKind.WALL) {
            double jumps = setup.get(Keys.CLOCK_JUMPS).stream()
                    .filter(jump -> !Instants.reached(jump.at(), real))
                    .mapToDouble(ClockJump::by)
                    .sum();
            return Math.floor((exact + jumps) * 1000 + 1e-6) / 1000;
        }
        return setup.get(Keys.CLOCK) == ClockKind.FLOAT32 ? (double) (float) exact : exact;
    }

    private static Text dt(LaneSetup setup, FrameNumbers frame) {
        Optional<Text> own = setup.loop().explainDt(setup.loopSettings(), frame.raw(), frame.timeScale(), frame.dt());
        if (own.isPresent()) {
            return own.get();
        }
        if (!setup.reads(Keys.CLAMP)) {
            return Text.of("dt = " + Numbers.fineSpan(frame.dt()));
        }
        String raw = Numbers.fineSpan(frame.raw());
        String kept =
                Double.isFinite(frame.clamp()) ? "min(" + raw + ", " + Numbers.fineSpan(frame.clamp()) + ")" : raw;
        return Text.of(
                "dt = " + kept + " × " + Numbers.brief(frame.timeScale()) + " = " + Numbers.fineSpan(frame.dt()));
    }

    private static List<Text> steps(Recording lane, FrameNumbers frame) {
        int count = frame.steps();
        if (lane.setup().loop().timeBasis() == LoopKind.TimeBasis.DESIGN_FRAME) {
            double design = lane.setup().get(Keys.DESIGN_FPS);
            return List.of(Message.of(
                    "plot.sum.factor", Numbers.fineSpan(frame.dt()), design, StepFactor.of(frame.dt(), design)));
        }
        Text taken = count > 1 && frame.lastStep() != frame.step()
                ? Message.of(
                        "plot.sum.remainder",
                        count - 1,
                        Numbers.fineSpan(frame.step()),
                        Numbers.fineSpan(frame.lastStep()))
                : Message.of("plot.sum.steps", count, Numbers.fineSpan(count == 1 ? frame.lastStep() : frame.step()));
        if (!lane.timing().hasFixedSteps()) {
            return List.of(taken);
        }
        FrameNumbers.Budget budget = frame.budget();
        String total = Numbers.fineSpan(budget.total());
        String period = Numbers.fineSpan(budget.period());
        var lines = new ArrayList<Text>();
        lines.add(Message.of(
                "plot.sum.owed", Numbers.fineSpan(budget.carried()), Numbers.fineSpan(budget.added()), total));
        lines.add(taken);
        if (lane.setup().engine().isPresent()) {
            // Under a time scale, Godot's and Phaser's steps use up more or less time than they simulate.
            lines.add(Message.of(
                    "plot.sum.left", total, count, period, Numbers.fineSpan(budget.total() - frame.spent(count))));
        }
        if (frame.dropped() > 0) {
            lines.add(Message.of("plot.sum.dropped", Numbers.fineSpan(frame.dropped())));
        }
        if (!Double.isNaN(frame.alpha())) {
            lines.add(alpha(frame));
        }
        return lines;
    }

    /** The division that gives a frame's alpha. */
    public static Text alpha(FrameNumbers frame) {
        double period = frame.budget().period();
        return Text.of("alpha = " + Numbers.fineSpan(frame.alpha() * period) + " / " + Numbers.fineSpan(period) + " = "
                + Numbers.rounded(frame.alpha(), 3));
    }

    private static String seconds(double value) {
        return Numbers.rounded(value, 5);
    }
}
