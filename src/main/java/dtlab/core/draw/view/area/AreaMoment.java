package dtlab.core.draw.view.area;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.finding.Finding;
import dtlab.core.draw.surface.Palette;
import dtlab.core.experiment.run.FrameTiming;
import dtlab.core.loop.LoopKind;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.List;

/** One lane's bars at one moment, with what they add up to and the words for it. */
final class AreaMoment {
    /** In pixels: an error too small to mention, such as that of a dt kept as a float. */
    private static final double NO_ERROR = 0.005;

    /** Triangles within this share of their mean count as equal, which allows for a clock in whole milliseconds. */
    private static final double ALIKE = 0.05;

    /** In seconds: a clock in whole milliseconds may be this far behind. */
    private static final double NO_LAG = 0.002;

    final LaneMoment moment;
    final ExactMotion exact;
    final List<Bar> bars;

    /** The game time that ought to have passed. */
    final double due;

    /** The time that the bars and their gaps reach. */
    final double reached;

    final double sum;

    /** Whether the bars are all that a jump's rise will have. */
    final boolean complete;

    private final boolean merged;
    private final boolean faulty;

    AreaMoment(LaneMoment moment, ExactMotion exact, StepBars steps) {
        this.moment = moment;
        this.exact = exact;
        bars = steps.upTo(moment.frame());
        merged = steps.merged();
        due = moment.lane().timing().ghostTimeAt(moment.time());
        Bar last = bars.isEmpty() ? new Bar(0, 0, 0, 0, 0, 0, 0) : bars.get(bars.size() - 1);
        reached = last.end() + last.skipped();
        sum = last.sum();
        complete = exact.isRise() && bars.size() == steps.all().size() && reached >= exact.stop() - StepBars.ROUNDING;
        faulty = moment.finding()
                .filter(found -> found.tone() == Finding.Tone.FAULT)
                .isPresent();
    }

    /** The bars' area less the exact line's over the same time. */
    double error() {
        return sum - exact.distance(reached);
    }

    /** Time that a lane gives up on purpose, as a clamp does, is a price and is not coloured as a fault. */
    int lostTimeColour(Palette palette) {
        return faulty ? palette.bad() : palette.caution();
    }

    /** Whether the time between the bars and the playhead is lost, and not just waiting for the next frame or step. */
    boolean lags() {
        double dueAtFrame = moment.lane().timing().ghostTime(moment.frame());
        return exact.isRise()
                && !complete
                && !merged
                && dueAtFrame - reached > StepBars.slack(moment.lane(), moment.frame()) + NO_LAG;
    }

    Text sumWords() {
        return Message.of("view.area.sum", pixels(sum));
    }

    Finding errorWords() {
        double error = error();
        if (coversWrongTime()) {
            int frame = moment.frame();
            return words(
                    Finding.Tone.FAULT,
                    "view.area.wrongTime",
                    Numbers.span(moment.lane().timing().step(frame)),
                    Numbers.span(moment.lane().timing().length(frame)));
        } else if (Math.abs(error) < NO_ERROR) {
            return words(Finding.Tone.GOOD, exact.isRise() ? "view.area.noTriangles" : "view.area.exact");
        }
        String side = error > 0 ? "over" : "under";
        double each = error / bars.size();
        boolean alike = exact.isRise()
                && !merged
                && bars.stream().allMatch(bar -> Math.abs(bar.error(exact) - each) < ALIKE * Math.abs(each));
        if (alike && bars.size() > 1) {
            return words(
                    Finding.Tone.FAULT,
                    "view.area.triangles." + side,
                    bars.size(),
                    Numbers.significant(Math.abs(each), 2));
        }
        return words(
                exact.isRise() || faulty ? Finding.Tone.FAULT : Finding.Tone.PRICE,
                "view.area.total." + side,
                pixels(Math.abs(error)));
    }

    /** Whether the lane ignores dt, and its latest step was not as long as its frame. */
    boolean coversWrongTime() {
        FrameTiming timing = moment.lane().timing();
        int frame = moment.frame();
        return exact.isRise()
                && moment.lane().setup().loop().timeBasis() == LoopKind.TimeBasis.FRAME
                && Math.abs(timing.step(frame) - timing.length(frame)) > 0.01 * timing.length(frame);
    }

    private static Finding words(Finding.Tone tone, String key, Object... arguments) {
        return Finding.of(tone, Finding.Topic.VALUE, key, arguments);
    }

    static String pixels(double value) {
        return Numbers.significant(value, Math.abs(value) >= 1000 ? 4 : 3);
    }
}
