package dtlab.core.check.source;

import dtlab.core.check.compare.FrameSchedule;
import dtlab.core.script.play.Playthrough;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Staging;
import dtlab.core.script.play.Variable;
import dtlab.core.script.vm.Interpreter;
import dtlab.core.script.vm.Trace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Measures how each statement's effect grows with dt. The script runs on short and long frames in turn, and every change
 * of a variable is put down to the statement that was running. If a long frame is r times a short one and a statement does
 * r^n times as much in it, its order is n: 1 for a sound line, and 0 for one that does the same in every frame. That holds
 * whatever else goes on in the game.
 */
final class StepProfile {
    /** An order nearer to 0 than this is per frame. */
    private static final double PER_FRAME = 0.6;

    /** A variable that turns round in more than this share of its frames follows dt or chance, and does not build up. */
    private static final double RESTLESS = 0.55;

    private final FrameSchedule schedule;
    private final List<Variable> variables;
    private final Interpreter run;
    private final double[] latest;

    /** For each variable and each site that has changed it, by how much in each frame. */
    private final List<Map<Integer, double[]>> changes = new ArrayList<>();

    private final double[][] net;
    private int frame;

    StepProfile(ScriptFile file, Staging staging, FrameSchedule schedule, List<Variable> variables) {
        this.schedule = schedule;
        this.variables = variables;
        var play = new Playthrough(file, staging.situation());
        run = play.run();
        latest = variables.stream().mapToDouble(variable -> variable.read(run)).toArray();
        net = new double[variables.size()][schedule.frames() + 1];
        variables.forEach(variable -> changes.add(new LinkedHashMap<>()));
        run.trace().observe(this::leave);
        for (frame = 1; frame <= schedule.frames(); frame++) {
            play.frame(schedule.length(frame), staging.keys());
            leave(Trace.ENGINE);
        }
    }

    private void leave(int site) {
        for (int i = 0; i < latest.length; i++) {
            double value = variables.get(i).read(run);
            double change = value - latest[i];
            if (Double.isFinite(change) && Math.abs(change) > 1e-9 * Math.abs(value)) {
                changes.get(i).computeIfAbsent(site, first -> new double[schedule.frames() + 1])[frame] += change;
                net[i][frame] += change;
            }
            latest[i] = value;
        }
    }

    /** The sites that have changed a variable, in the order in which they first did; {@link Trace#ENGINE} among them. */
    Set<Integer> writers(int variable) {
        return changes.get(variable).keySet();
    }

    /**
     * The median over all frames in which the site changed the variable, as it did in the frames on either side; NaN if there
     * are none. Each is compared with the geometric mean of those two, which cancels steady growth or decay.
     */
    double order(int variable, int site) {
        double[] by = changes.get(variable).get(site);
        var orders = new ArrayList<Double>();
        for (int at = 2; by != null && at < schedule.frames(); at++) {
            double around = Math.sqrt(Math.abs(by[at - 1] * by[at + 1]));
            if (by[at] != 0 && around > 0) {
                orders.add(StrictMath.log(Math.abs(by[at]) / around)
                        / StrictMath.log(schedule.length(at) / schedule.length(at - 1)));
            }
        }
        Collections.sort(orders);
        return orders.isEmpty()
                ? Double.NaN
                : (orders.get(orders.size() / 2) + orders.get((orders.size() - 1) / 2)) / 2;
    }

    boolean isPerFrame(int variable, int site) {
        return Math.abs(order(variable, site)) < PER_FRAME;
    }

    /** Whether it does less in a longer frame. */
    boolean isInverted(int variable, int site) {
        return order(variable, site) < -PER_FRAME;
    }

    /** Whether it changes from the end of one frame to the end of the next, three times in a row. */
    boolean keepsChanging(int variable) {
        for (int at = 3; at <= schedule.frames(); at++) {
            if (moves(variable, at) && moves(variable, at - 1) && moves(variable, at - 2)) {
                return true;
            }
        }
        return false;
    }

    /** Changes that undo each other within a frame leave only rounding. */
    private boolean moves(int variable, int at) {
        double gross = 0;
        for (double[] by : changes.get(variable).values()) {
            gross += Math.abs(by[at]);
        }
        return Math.abs(net[variable][at]) > 1e-7 * gross;
    }

    boolean isRestless(int variable) {
        int pairs = 0;
        int turns = 0;
        for (int at = 2; at <= schedule.frames(); at++) {
            if (moves(variable, at) && moves(variable, at - 1)) {
                pairs++;
                turns += net[variable][at] * net[variable][at - 1] < 0 ? 1 : 0;
            }
        }
        return pairs > 3 && turns > RESTLESS * pairs;
    }
}
