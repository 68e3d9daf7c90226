package dtlab.core.time;

import dtlab.core.math.Instants;

/** Reads a schedule at times that only go forward, at the cost of one comparison. */
public final class ScheduleReader {
    private final Schedule schedule;
    private double value;
    private double validUntil;

    public ScheduleReader(Schedule schedule) {
        this.schedule = schedule;
    }

    public double at(double seconds) {
        if (seconds >= validUntil) {
            value = schedule.at(seconds);
            validUntil = schedule.nextChangeAfter(seconds) * (1 - 2 * Instants.SLACK);
        }
        return value;
    }
}
