package dtlab.core.player.lecture;

import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.Optional;

/**
 * How long a lecture has run, and how that compares with a talk's plan.
 *
 * @param seconds since the start
 * @param place empty for a lesson, which has no plan
 */
public record TalkClock(long seconds, Optional<TalkPlace> place) {
    public Text time() {
        return Text.of(clock(seconds)
                + place.map(it -> " / " + clock(plannedSeconds(it))).orElse(""));
    }

    /** Whole minutes behind the plan, or below 0 if ahead of it. Each step has an equal share of the planned time. */
    public long minutesBehind() {
        return place.map(it -> {
                    long due = plannedSeconds(it) * it.index() / it.count();
                    long over = plannedSeconds(it) * (it.index() + 1) / it.count();
                    return (seconds > over ? seconds - over : Math.min(0, seconds - due)) / 60;
                })
                .orElse(0L);
    }

    public Text pace() {
        long behind = minutesBehind();
        return place.isEmpty()
                ? Text.EMPTY
                : Message.of(behind == 0 ? "talk.onTime" : behind > 0 ? "talk.behind" : "talk.ahead", Math.abs(behind));
    }

    private static long plannedSeconds(TalkPlace place) {
        return 60L * place.plan().plannedMinutes();
    }

    private static String clock(long seconds) {
        return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
    }
}
