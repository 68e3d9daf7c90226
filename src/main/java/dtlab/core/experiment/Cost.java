package dtlab.core.experiment;

import dtlab.core.experiment.settings.Limits;
import dtlab.core.text.Message;
import dtlab.core.text.Text;

/**
 * The work of a job, counted from its sizes before it starts. Each kind of work has a fixed price, which is about its time
 * on one core of the machine that the manual's benchmarks ran on. No clock is read, so a job costs the same everywhere.
 */
public record Cost(double seconds) {
    public static final Cost NONE = new Cost(0);

    private static final double MINUTE = 60;
    private static final double HOUR = 60 * MINUTE;
    private static final double DAY = 24 * HOUR;

    public static Cost nanos(double nanos) {
        return new Cost(nanos / 1e9);
    }

    public Cost plus(Cost other) {
        return new Cost(seconds + other.seconds);
    }

    public Cost times(double factor) {
        return new Cost(seconds * factor);
    }

    /** Whether it is past the limit, so that the job must not start without a word. */
    public boolean isLong() {
        return seconds > Limits.WORK_SECONDS;
    }

    /** As roughly as it is known: "about 25 min". */
    public Text words() {
        if (seconds < 2 * MINUTE) {
            return Message.of("cost.seconds", rough(seconds));
        } else if (seconds < 2 * HOUR) {
            return Message.of("cost.minutes", rough(seconds / MINUTE));
        }
        return seconds < 2 * DAY
                ? Message.of("cost.hours", rough(seconds / HOUR))
                : Message.of("cost.days", rough(seconds / DAY));
    }

    private static double rough(double count) {
        if (count < 3) {
            return count < 1 ? Math.ceil(count * 100) / 100 : Math.rint(count * 10) / 10;
        }
        return count < 20 ? Math.rint(count) : 5 * Math.rint(count / 5);
    }
}
