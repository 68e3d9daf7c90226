package dtlab.core.time;

import dtlab.core.math.Instants;
import java.util.Collection;
import java.util.List;

/** The clocks that a game might read. */
public enum ClockKind {
    /** Exact, and never set: the one to use. */
    MONOTONIC {
        @Override
        Clock start(double uptime, List<ClockJump> jumps) {
            return (length, end) -> length;
        }
    },
    /** The time of day in whole milliseconds. */
    WALL {
        @Override
        Clock start(double uptime, List<ClockJump> jumps) {
            return new WallClock(uptime, jumps);
        }

        @Override
        double firstReading(double uptime) {
            return Math.floor(uptime * 1000 * (1 + Instants.SLACK)) / 1000;
        }
    },
    /** Seconds in a 32-bit float, whose ticks grow coarser as the uptime grows: 1/32 s after four days. */
    FLOAT32 {
        @Override
        Clock start(double uptime, List<ClockJump> jumps) {
            double[] previous = {firstReading(uptime)};
            return (length, end) -> {
                double before = previous[0];
                previous[0] = (float) (uptime + end);
                return previous[0] - before;
            };
        }

        @Override
        double firstReading(double uptime) {
            return (float) uptime;
        }
    };

    abstract Clock start(double uptime, List<ClockJump> jumps);

    double firstReading(double uptime) {
        return uptime;
    }

    /** This clock as a game with the given bugs reads it. */
    public Clock create(double uptime, List<ClockJump> jumps, Collection<ClockBug> bugs) {
        Clock sound = start(uptime, jumps);
        if (bugs.isEmpty()) {
            return sound;
        }
        double unit = bugs.contains(ClockBug.MILLISECONDS) ? 1000 : 1;
        double[] surplus = {bugs.contains(ClockBug.FIRST_FRAME) ? firstReading(uptime) : 0};
        return (length, end) -> {
            double raw = sound.measure(length, end) + surplus[0];
            surplus[0] = 0;
            return raw * unit;
        };
    }
}
