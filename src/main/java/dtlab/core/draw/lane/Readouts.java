package dtlab.core.draw.lane;

import dtlab.core.draw.LaneMoment;
import dtlab.core.experiment.run.FrameTiming;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.loop.LoopKind;
import dtlab.core.scene.Reading;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** A lane's numbers as words: for its canvas, and for a screen reader. */
public final class Readouts {
    /** The measured frame rate is the mean of this many frames. */
    private static final int RATE_FRAMES = 12;

    private Readouts() {}

    static String value(Reading reading) {
        return number(reading.value(), reading);
    }

    /** The error with its sign; empty while it cannot be said. */
    static String error(Reading reading) {
        double error = reading.value() - reading.expected();
        return Double.isNaN(error) ? "" : isRight(reading) ? "±0" : Numbers.signed(number(error, reading));
    }

    /** Whether the error is too small to show at the precision written. */
    static boolean isRight(Reading reading) {
        return number(reading.value() - reading.expected(), reading).equals("0");
    }

    private static String number(double value, Reading reading) {
        if (Math.abs(value) >= 1e7) {
            return Numbers.significant(value, 2);
        }
        int decimals = reading.unit().isEmpty() ? 2 : 1;
        return Numbers.rounded(value, Math.abs(value) >= 1000 ? 0 : decimals);
    }

    /** The lines on how time is passing, the most telling first. */
    static List<Text> timing(LaneMoment moment) {
        Recording lane = moment.lane();
        FrameTiming timing = lane.timing();
        int frame = Math.min(Math.max(1, moment.frame()), timing.frames());
        if (frame == 0) {
            return List.of();
        }
        String rate = Numbers.significant(measuredFps(timing, frame), 3);
        Text first = switch (lane.setup().loop().timeBasis()) {
            case FRAME -> Message.of("draw.timing.noDt", rate);
            case DESIGN_FRAME ->
                Message.of(
                        "draw.timing.factor",
                        rate,
                        Numbers.rounded(timing.dt(frame) * lane.setup().get(Keys.DESIGN_FPS), 2));
            case SECOND -> Message.of("draw.timing.dt", rate, Numbers.span(timing.dt(frame)));
        };
        double game = lane.gameTime(moment.frame());
        Text passed = moment.frame() == 0
                ? Message.of("draw.timing.start")
                : Message.of("draw.timing.game", Numbers.fixed(game, 2), Numbers.fixed(game / moment.time(), 2));
        if (timing.steps(frame) == 1 && timing.step(frame) == timing.dt(frame) && !timing.hasFixedSteps()) {
            return List.of(first, passed);
        }
        Text steps = Message.of("draw.timing.step", rate, Numbers.span(timing.step(frame)));
        return List.of(lane.setup().loop().timeBasis() == LoopKind.TimeBasis.SECOND ? steps : first, passed);
    }

    /** The mean rate of the last few frames, stopping at one that is far from the newest, such as a stall. */
    private static double measuredFps(FrameTiming timing, int frame) {
        int count = 1;
        while (count < Math.min(frame, RATE_FRAMES) && timing.length(frame - count) < timing.length(frame) * 6) {
            count++;
        }
        return count / (timing.end(frame) - timing.end(frame - count));
    }

    /** All that a lane shows, in one sentence. */
    public static Text describe(LaneMoment moment) {
        var parts = new ArrayList<Text>();
        moment.finding().ifPresent(finding -> parts.add(finding.words()));
        for (Reading reading : moment.readings()) {
            String amount = (value(reading) + " " + reading.unit()).strip();
            parts.add(
                    error(reading).isEmpty()
                            ? Message.of("draw.describe.reading", reading.name(), amount)
                            : Message.of("draw.describe.error", reading.name(), amount, error(reading)));
        }
        moment.lane().setup().engine().ifPresent(use -> parts.add(use.caption("")));

        parts.addAll(timing(moment));
        return Message.of("draw.describe.lane", moment.lane().lane().title(), Text.join("; ", parts));
    }
}
