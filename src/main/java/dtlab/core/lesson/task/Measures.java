package dtlab.core.lesson.task;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.lesson.Goal;
import dtlab.core.lesson.LaneQuantity;
import dtlab.core.scene.Slot;
import dtlab.core.text.InputError;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What a task's goals see of one run. Verdicts are left out, since no condition changes them.
 *
 * @param values by {@code lane.quantity}, for the goals that have a written number
 * @param missed those of the other goals, such as {@code a.x = b.x}, that do not hold
 * @param places each lane's x and y after each quarter of its frames
 * @param alarms how many mishaps the scene reports, such as going through a wall
 */
record Measures(Map<String, Double> values, List<Goal.Outcome> missed, List<Double> places, long alarms) {
    /** Fails if a goal names something that the run lacks. */
    static Measures of(List<Goal> goals, Run run) {
        var values = new LinkedHashMap<String, Double>();
        var missed = new ArrayList<Goal.Outcome>();
        for (Goal goal : goals) {
            if (goal.span().isPresent()) {
                values.put(goal.left(), LaneQuantity.of(run, goal.left()).value());
            } else if (!goal.isVerdict()) {
                Optional.of(goal.judge(run, Progress.NONE))
                        .filter(it -> !it.met())
                        .ifPresent(missed::add);
            }
        }
        var places = new ArrayList<Double>();
        long alarms = 0;
        for (Recording lane : run.lanes()) {
            for (int quarter = 1; quarter <= 4; quarter++) {
                places.add(lane.block(Slot.X, lane.frames() * quarter / 4));
                places.add(lane.block(Slot.Y, lane.frames() * quarter / 4));
            }
            double[] state = lane.state(lane.frames());
            alarms += lane.world().readings(state, state).stream()
                    .filter(reading -> !reading.alarm().isEmpty())
                    .count();
        }
        return new Measures(values, missed, places, alarms);
    }

    /** Empty if the experiment cannot be made, run or measured. */
    static Optional<Measures> ifPossible(List<Goal> goals, Supplier<Experiment> experiment, Progress progress) {
        try {
            return Optional.of(of(goals, Run.of(experiment.get(), progress)));
        } catch (InputError impossible) {
            return Optional.empty();
        }
    }

    double value(String quantity) {
        return values.getOrDefault(quantity, Double.NaN);
    }

    boolean misses(Goal goal) {
        return missed.stream().anyMatch(outcome -> outcome.goal().equals(goal));
    }
}
