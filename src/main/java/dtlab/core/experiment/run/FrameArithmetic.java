package dtlab.core.experiment.run;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.loop.LoopKind;
import dtlab.core.loop.StepFactor;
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
        lines.add(dt(lane, frame));
        lines.addAll(steps(lane, frame));
        double before = lane.gameTime(frame - 1);
        double after = lane.gameTime(frame);
        lines.add(Message.of("plot.sum.game", seconds(before), seconds(after - before), seconds(after)));
        return lines;
    }

    private static Text clock(Recording lane, int frame) {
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

    private static Text dt(Recording lane, int frame) {
        FrameTiming timing = lane.timing();
        LaneSetup setup = lane.setup();
        double start = timing.end(frame - 1);
        double scale = setup.get(Keys.TIME_SCALE).at(start);
        Optional<Text> own = setup.loop().explainDt(setup.loopSettings(), timing.rawDt(frame), scale, timing.dt(frame));
        if (own.isPresent()) {
            return own.get();
        }
        if (!setup.reads(Keys.CLAMP)) {
            return Text.of("dt = " + Numbers.fineSpan(timing.dt(frame)));
        }
        double clamp = setup.get(Keys.CLAMP).at(start);
        String raw = Numbers.fineSpan(timing.rawDt(frame));
        String kept = Double.isFinite(clamp) ? "min(" + raw + ", " + Numbers.fineSpan(clamp) + ")" : raw;
        return Text.of("dt = " + kept + " × " + Numbers.brief(scale) + " = " + Numbers.fineSpan(timing.dt(frame)));
    }

    private static List<Text> steps(Recording lane, int frame) {
        FrameTiming timing = lane.timing();
        int count = timing.steps(frame);
        double step = timing.step(frame);
        if (lane.setup().loop().timeBasis() == LoopKind.TimeBasis.DESIGN_FRAME) {
            double design = lane.setup().get(Keys.DESIGN_FPS);
            return List.of(Message.of(
                    "plot.sum.factor",
                    Numbers.fineSpan(timing.dt(frame)),
                    design,
                    StepFactor.of(timing.dt(frame), design)));
        }
        Text taken = count > 1 && timing.lastStep(frame) != step
                ? Message.of(
                        "plot.sum.remainder",
                        count - 1,
                        Numbers.fineSpan(step),
                        Numbers.fineSpan(timing.lastStep(frame)))
                : Message.of("plot.sum.steps", count, Numbers.fineSpan(count == 1 ? timing.lastStep(frame) : step));
        if (lane.setup().engine().isPresent()) {
            return timing.accumulator(frame)
                    .map(accumulator -> engineSteps(accumulator, timing, frame, taken))
                    .orElse(List.of(taken));
        }
        if (Double.isNaN(timing.alpha(frame))) {
            return List.of(taken);
        }
        double carried = frame == 1 ? 0 : timing.alpha(frame - 1) * timing.step(frame - 1);
        double added = lane.setup().loop().accumulated(timing.rawDt(frame), timing.dt(frame));
        double left = timing.alpha(frame) * step;
        double dropped = carried + added - count * step - left;
        var lines = new ArrayList<Text>();
        lines.add(Message.of(
                "plot.sum.owed",
                Numbers.fineSpan(carried),
                Numbers.fineSpan(added),
                Numbers.fineSpan(carried + added)));
        lines.add(taken);
        if (dropped > 1e-7) {
            lines.add(Message.of("plot.sum.dropped", Numbers.fineSpan(dropped)));
        }
        lines.add(Text.of("alpha = " + Numbers.fineSpan(left) + " / " + Numbers.fineSpan(step) + " = "
                + Numbers.rounded(timing.alpha(frame), 3)));
        return lines;
    }

    /** Under a time scale, Godot's and Phaser's steps use up more or less time than they simulate. */
    private static List<Text> engineSteps(
            FrameTiming.AccumulatorChange accumulator, FrameTiming timing, int frame, Text taken) {
        double total = accumulator.carried() + accumulator.added();
        double rest = total - timing.steps(frame) * accumulator.period();
        String period = Numbers.fineSpan(accumulator.period());
        var lines = new ArrayList<Text>();
        lines.add(Message.of(
                "plot.sum.owed",
                Numbers.fineSpan(accumulator.carried()),
                Numbers.fineSpan(accumulator.added()),
                Numbers.fineSpan(total)));
        lines.add(taken);
        lines.add(Message.of(
                "plot.sum.left", Numbers.fineSpan(total), timing.steps(frame), period, Numbers.fineSpan(rest)));
        if (rest - accumulator.left() > 1e-7) {
            lines.add(Message.of("plot.sum.dropped", Numbers.fineSpan(rest - accumulator.left())));
        }
        double alpha = timing.alpha(frame);
        if (!Double.isNaN(alpha)) {
            lines.add(Text.of("alpha = " + Numbers.fineSpan(alpha * accumulator.period()) + " / " + period + " = "
                    + Numbers.rounded(alpha, 3)));
        }
        return lines;
    }

    private static String seconds(double value) {
        return Numbers.rounded(value, 5);
    }
}
