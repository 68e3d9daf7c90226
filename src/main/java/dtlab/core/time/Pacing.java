package dtlab.core.time;

/** How long frames are before jitter and stalls: a rate, or a list of lengths. */
public interface Pacing {
    /** The lengths of one run's frames, asked for in order. */
    @FunctionalInterface
    interface Lengths {
        double of(int frameIndex, double startSeconds);
    }

    Lengths lengths();

    /** Frames per second. A frame takes the rate in force at its start. */
    record Rate(Schedule fps) implements Pacing {
        public static Rate of(double fps) {
            return new Rate(Schedule.constant(fps));
        }

        @Override
        public Lengths lengths() {
            if (fps.isConstant()) {
                double length = 1 / fps.at(0);
                return (index, start) -> length;
            }
            var reader = new ScheduleReader(fps);
            return (index, start) -> 1 / reader.at(start);
        }
    }
}
