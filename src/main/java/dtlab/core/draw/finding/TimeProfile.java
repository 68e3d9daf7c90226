package dtlab.core.draw.finding;

import dtlab.core.experiment.run.FrameTiming;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.settings.DisplayMode;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.time.ClockKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How a lane kept time over its whole run: its leaps, whether it kept up between them, and whether it moved evenly. */
public final class TimeProfile {
    /** A frame is a hitch if it is this many times as long as both its neighbours, and at least this many seconds. */
    private static final double HITCH_RATIO = 2.5;

    private static final double SHORTEST_HITCH = 0.04;

    /** A speed within this share of the right one is right. */
    static final double SPEED_TOLERANCE = 0.015;

    /** A lane that is ever this many seconds off has been too slow or too fast, even if it ends on time. */
    private static final double NOTICED_LAG = 0.1;

    /** A frame that moves this share more or less than it should is uneven. A millisecond clock stays within it. */
    private static final double UNEVEN = 0.21;

    /** A lane judders if more than this share of its frames are uneven. */
    private static final double JUDDER_SHARE = 0.03;

    /** Time owed to a step longer than this, in seconds, will not be seen to be paid. */
    private static final double LONGEST_CREDIT = 0.5;

    /** The speed is measured over at least this many seconds and frames. */
    private static final double WINDOW_SECONDS = 0.5;

    private static final int WINDOW_FRAMES = 8;

    private final Recording lane;
    private final FrameTiming timing;
    private final List<Leap> leaps = new ArrayList<>();
    /** For each leap, those up to it. */
    private final List<Summary> summaries = new ArrayList<>();

    private final boolean drawsLatest;
    private final boolean owes;
    private int offSpeedFrom = Integer.MAX_VALUE;
    private int juddersFrom = Integer.MAX_VALUE;

    public TimeProfile(Recording lane) {
        this.lane = lane;
        timing = lane.timing();
        drawsLatest = lane.setup().display() == DisplayMode.LATEST;
        // A script's game time is that of its frames, so none of it waits in the accumulator.
        owes = timing.owes() && lane.setup().script().isEmpty();
        findLeaps();
        measureOrdinaryFrames();
    }

    private void findLeaps() {
        Set<Integer> stalled = lane.setup().get(Keys.STALLS).stream()
                .map(stall -> timing.frameAt(stall.at()) + 1)
                .collect(Collectors.toSet());
        for (int frame = 1; frame <= lane.frames(); frame++) {
            if ((!stalled.isEmpty() && stalled.contains(frame)) || isHitch(frame) || isClockJump(frame)) {
                int first = frame;
                // An engine that keeps what it could not step goes on catching up in the frames that follow.
                while (frame < lane.frames() && owes && timing.alpha(frame) > 1 && timing.steps(frame + 1) > 1) {
                    frame++;
                }
                long steps = IntStream.rangeClosed(first, frame)
                        .mapToLong(timing::steps)
                        .sum();
                // A leap that follows another has no ordinary frame just before it.
                Leap before = leaps.isEmpty() ? null : leaps.get(leaps.size() - 1);
                int ordinary = first > 1 ? first - 1 : Math.min(timing.frames(), frame + 1);
                add(new Leap(
                        first,
                        frame,
                        advanced(first, frame),
                        due(first, frame),
                        steps,
                        before != null && before.last() == ordinary ? before.usual() : due(ordinary, ordinary)));
            }
        }
    }

    private void add(Leap leap) {
        Summary before = summaries.isEmpty() ? new Summary(leap, 0) : summaries.get(summaries.size() - 1);
        leaps.add(leap);
        summaries.add(new Summary(
                size(leap) > size(before.longest()) ? leap : before.longest(),
                before.lost() + leap.due() - leap.advanced()));
    }

    private static double size(Leap leap) {
        return Math.max(leap.due(), Math.abs(leap.advanced()));
    }

    /** The longest of some leaps, and all the time that they cost, in seconds. */
    record Summary(Leap longest, double lost) {}

    /** The leaps that have begun by a frame, in order. */
    public List<Leap> leapsBy(int frame) {
        int low = 0;
        int high = leaps.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (leaps.get(middle).first() <= frame) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return leaps.subList(0, low);
    }

    Optional<Summary> summaryBy(int frame) {
        int count = leapsBy(frame).size();
        return count == 0 ? Optional.empty() : Optional.of(summaries.get(count - 1));
    }

    private boolean isHitch(int frame) {
        double length = timing.length(frame);
        return length >= SHORTEST_HITCH
                && frame > 1
                && frame < timing.frames()
                && lane.setup().get(Keys.JITTER) == 0
                && length > HITCH_RATIO * Math.max(timing.length(frame - 1), timing.length(frame + 1));
    }

    /** One frame that the clock gets badly wrong, among frames that it gets right. */
    private boolean isClockJump(int frame) {
        return isMisread(frame)
                && lane.setup().get(Keys.CLOCK) != ClockKind.FLOAT32
                && !isMisread(frame == 1 ? Math.min(2, timing.frames()) : frame - 1);
    }

    private boolean isMisread(int frame) {
        return Math.abs(timing.rawDt(frame) - timing.length(frame)) > SHORTEST_HITCH;
    }

    private void measureOrdinaryFrames() {
        double due = 0;
        double lag = 0;
        double worstLag = 0;
        double coarsest = 0;
        int firstLagging = 0;
        int firstUneven = 0;
        int uneven = 0;
        int nextLeap = 0;
        for (int frame = 1; frame <= lane.frames(); frame++) {
            if (nextLeap < leaps.size() && leaps.get(nextLeap).first() == frame) {
                frame = leaps.get(nextLeap++).last();
                continue;
            }
            double dueNow = due(frame, frame);
            double advanced = advanced(frame, frame);
            due += dueNow;
            lag += dueNow - advanced;
            worstLag = Math.max(worstLag, Math.abs(lag));
            // A lane that moves in lumps is up to one lump behind at any moment, without being slow.
            coarsest = advanced == 0 || coarsest > 0 ? Math.max(coarsest, Math.max(1e-12, advanced)) : 0;
            firstLagging =
                    firstLagging == 0 && Math.abs(lag) > Math.max(0.002, SPEED_TOLERANCE * due) ? frame : firstLagging;
            if (dueNow > 0
                    && shownTime(frame - 1) > 0
                    && Math.abs((shownTime(frame) - shownTime(frame - 1)) / dueNow - 1) > UNEVEN) {
                uneven++;
                firstUneven = firstUneven == 0 ? frame : firstUneven;
            }
        }
        double allowed = Math.max(Math.max(0.002, SPEED_TOLERANCE * due), coarsest * 1.01);
        if (Math.abs(lag) > allowed || worstLag > Math.max(2 * allowed, NOTICED_LAG)) {
            offSpeedFrom = firstLagging;
        } else if (uneven > Math.max(1, JUDDER_SHARE * lane.frames())) {
            juddersFrom = firstUneven;
        }
    }

    private double due(int first, int last) {
        return timing.ghostTime(last) - timing.ghostTime(first - 1);
    }

    private double advanced(int first, int last) {
        return creditedTime(last) - creditedTime(first - 1);
    }

    /** Game time, and the part of a step that waits in the accumulator. */
    private double creditedTime(int frame) {
        double alpha = timing.alpha(frame);
        boolean owed = owes && !Double.isNaN(alpha) && timing.step(frame) <= LONGEST_CREDIT;
        return lane.gameTime(frame) + (owed ? Math.min(1, alpha) * timing.step(frame) : 0);
    }

    /** The game time of the picture on screen, but for a constant delay. */
    private double shownTime(int frame) {
        return drawsLatest ? lane.gameTime(frame) : creditedTime(frame);
    }

    /** In order of their frames. */
    public List<Leap> leaps() {
        return leaps;
    }

    /** Whether the lane has been too slow or too fast by a frame, leaps aside. */
    boolean isOffSpeed(int frame) {
        return frame >= offSpeedFrom;
    }

    boolean judders(int frame) {
        return frame >= juddersFrom;
    }

    /**
     * The game time that passed lately, and the time that ought to have, leaps aside.
     *
     * @param real the real time that this took
     */
    record Recent(double advanced, double due, double real) {}

    Recent recent(int frame) {
        double advanced = 0;
        double due = 0;
        double real = 0;
        int leap = leapsBy(frame).size() - 1;
        int counted = 0;
        for (int at = frame;
                at >= Math.min(offSpeedFrom, frame) && at > 0 && (real < WINDOW_SECONDS || counted < WINDOW_FRAMES);
                at--) {
            while (leap >= 0 && leaps.get(leap).first() > at) {
                leap--;
            }
            if (leap < 0 || at > leaps.get(leap).last()) {
                advanced += advanced(at, at);
                due += due(at, at);
                real += timing.length(at);
                counted++;
            }
        }
        return new Recent(advanced, due, real);
    }
}
