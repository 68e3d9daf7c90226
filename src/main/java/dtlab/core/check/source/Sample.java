package dtlab.core.check.source;

import dtlab.core.check.compare.FrameSchedule;
import dtlab.core.check.compare.Series;
import dtlab.core.script.compile.Site;
import dtlab.core.script.play.Playthrough;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Staging;
import dtlab.core.script.play.Variable;
import dtlab.core.script.vm.Interpreter;
import dtlab.core.script.vm.Trace;
import java.util.Arrays;
import java.util.List;

/** One run of a staging on one schedule of frames, with some variables after every frame. */
final class Sample {
    private final FrameSchedule schedule;
    private final double[][] values;
    private final Interpreter run;

    Sample(ScriptFile file, Staging staging, FrameSchedule schedule, List<Variable> variables) {
        this(file, staging, schedule, variables, () -> {});
    }

    /** {@code heartbeat} is called in every frame. */
    Sample(ScriptFile file, Staging staging, FrameSchedule schedule, List<Variable> variables, Runnable heartbeat) {
        this.schedule = schedule;
        values = new double[variables.size()][schedule.frames() + 1];
        var play = new Playthrough(file, staging.situation());
        run = play.run();
        for (int frame = 0; frame <= schedule.frames(); frame++) {
            if (frame > 0) {
                heartbeat.run();
                play.frame(schedule.length(frame), staging.keys());
            }
            for (int i = 0; i < values.length; i++) {
                values[i][frame] = variables.get(i).read(run);
            }
        }
        for (double[] series : values) {
            fillGaps(series);
        }
    }

    /** While a variable does not exist, it keeps its last value; before it first does, it has its first. */
    private static void fillGaps(double[] series) {
        double last = Arrays.stream(series).filter(Double::isFinite).findFirst().orElse(0);
        for (int frame = 0; frame < series.length; frame++) {
            last = Double.isFinite(series[frame]) ? series[frame] : last;
            series[frame] = last;
        }
    }

    Series series(int variable) {
        return Series.of(schedule, values[variable]);
    }

    Trace trace() {
        return run.trace();
    }

    Interpreter run() {
        return run;
    }

    /** The mean time between the frames in which a site ran. */
    double period(Site site) {
        return trace().period(site.number()) * schedule.length(1);
    }
}
