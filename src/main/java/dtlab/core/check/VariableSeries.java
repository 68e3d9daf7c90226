package dtlab.core.check;

import dtlab.core.math.RunningStats;

/** One variable in one run, beside the reference at the same instants. With {@code random()}, these are means. */
final class VariableSeries {
    /** Smaller differences are rounding. */
    static final double FLOOR = 1e-9;

    final FrameSchedule schedule;
    final RunningStats values;
    final RunningStats differences;
    private final double[] scratch;

    /** The result of {@link #error}, or -1 if a run was added since. */
    private double error = -1;

    VariableSeries(FrameSchedule schedule) {
        this.schedule = schedule;
        scratch = new double[schedule.frames() + 1];
        values = new RunningStats(scratch.length);
        differences = new RunningStats(scratch.length);
    }

    /** Adds one seed's run. The reference has the same seed, so random numbers that both use, as in a start block, cancel. */
    void add(double[] own, double[] reference, int ticksPerReferenceFrame) {
        for (int frame = 0; frame < own.length; frame++) {
            scratch[frame] = own[frame] - reference[schedule.tick(frame) / ticksPerReferenceFrame];
        }
        error = -1;
        values.add(own);
        differences.add(scratch);
    }

    /** The part of the difference that neither rounding nor chance explains. */
    double difference(int frame) {
        double size = Math.abs(differences.at(frame)) - differences.noise(frame);
        return size < FLOOR ? 0 : size;
    }

    /** The largest difference; NaN if either run diverged. */
    double error() {
        if (error < 0) {
            error = 0;
            for (int frame = 1; frame <= schedule.frames(); frame++) {
                error = Math.max(error, difference(frame));
            }
        }
        return error;
    }

    double end() {
        return values.at(schedule.frames());
    }
}
