package dtlab.core.check.compare;

import dtlab.core.script.KeyRead;
import dtlab.core.script.Script;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * One way of playing a script, at each of the frame rates that are compared.
 *
 * @param name what was done, for the user; empty for the plain run
 * @param key the key that is pressed, or empty
 * @param keyUp the tick at which it is released
 */
public record Scenario(Text name, String key, int keyUp, List<PlannedRun> runs, PlannedRun reference) {
    public static final int DESIGN_FPS = 60;

    /** The places of the steady runs. */
    public static final int AT_30 = 0;

    public static final int AT_60 = 1;
    public static final int AT_144 = 2;
    public static final int AT_240 = 3;

    /** Keys change on sixths of a second, where a frame ends in every run, so all runs get the very same press. */
    private static final int SIXTH = FrameSchedule.TICKS_PER_SECOND / 6;

    /** {@code stall} is the seconds by which one frame of an extra run is late, or 0. */
    public static Scenario plain(Script script, double seconds, double stall) {
        int last = FrameSchedule.ticks(seconds);
        var schedules = new ArrayList<FrameSchedule>();
        for (int fps : new int[] {30, DESIGN_FPS, 144, 240}) {
            schedules.add(FrameSchedule.steady(fps, last));
        }
        schedules.add(FrameSchedule.uneven(last));
        if (stall > 0) {
            FrameSchedule stalled = FrameSchedule.stalled(stall, last);
            schedules.add(stalled);
            last = Math.max(last, stalled.tick(stalled.frames()));
        }
        return new Scenario(
                Text.EMPTY,
                "",
                0,
                schedules.stream()
                        .map(schedule -> PlannedRun.of(schedule, script))
                        .toList(),
                PlannedRun.of(FrameSchedule.steady(FrameSchedule.TICKS_PER_SECOND, last), script));
    }

    public Scenario named(Text words) {
        return new Scenario(words, key, keyUp, runs, reference);
    }

    public Scenario holding(String held) {
        return new Scenario(Message.of("check.key.held", held), held, Integer.MAX_VALUE, runs, reference);
    }

    public Scenario tapping(String tapped) {
        return new Scenario(Message.of("check.key.tapped", tapped), tapped, 2 * SIXTH, runs, reference);
    }

    public Scenario releasing(String released) {
        return new Scenario(Message.of("check.key.released", released), released, 6 * SIXTH, runs, reference);
    }

    /** A quarter of the work, for trying many repairs: 30 and 60 FPS against 240. */
    public Scenario quick() {
        return new Scenario(name, key, keyUp, runs.subList(AT_30, AT_60 + 1), runs.get(AT_240));
    }

    /** What a script reads of a key in the frame from one tick to another. */
    boolean reads(KeyRead read, int previousStart, int start) {
        return read.key().equals(key)
                && switch (read.phase()) {
                    case HELD -> start >= SIXTH && start < keyUp;
                    case PRESSED -> start >= SIXTH && previousStart < SIXTH;
                    case RELEASED -> start >= keyUp && previousStart < keyUp;
                };
    }

    /** The steps of all its runs. */
    public long steps() {
        long steps = reference.steps();
        for (PlannedRun run : runs) {
            steps += run.steps();
        }
        return steps;
    }
}
