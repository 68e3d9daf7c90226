package dtlab.core.experiment.run;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.math.Instants;
import dtlab.core.scene.Reading;
import dtlab.core.scene.Slot;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;

/** The ghost of an answer to a task: the same lane in the solution's run. */
final class TargetGhost implements Ghost {
    /** A solution that stays within this share of its travel from the scene's ghost is on it. */
    private static final double ON_GHOST = 0.03;

    private static final int SAMPLES = 50;

    private final Recording target;

    TargetGhost(Recording target) {
        this.target = target;
    }

    /** False where the lane's scene already shows the target, and more exactly than the solution's frames would. */
    static boolean isNeeded(Recording lane, Recording target) {
        LaneSetup setup = lane.setup();
        return setup.watches()
                || setup.script().isPresent()
                || !setup.get(Keys.PARAMS).equals(target.setup().get(Keys.PARAMS))
                || (target.setup().hasRule() && leavesItsGhost(target));
    }

    private static boolean leavesItsGhost(Recording lane) {
        double travel = 0;
        double gap = 0;
        for (int i = 1; i <= SAMPLES; i++) {
            int frame = (int) ((long) lane.frames() * i / SAMPLES);
            double[] ghost = lane.ghost(lane.timing().end(frame));
            for (int slot = Slot.X; slot <= Slot.Y; slot++) {
                travel = Math.max(travel, Math.abs(ghost[slot] - lane.block(slot, 0)));
                gap = Math.max(gap, Math.abs(ghost[slot] - lane.block(slot, frame)));
            }
        }
        return gap > ON_GHOST * travel;
    }

    @Override
    public double[] at(Recording lane, double realSeconds) {
        int frame = target.frameAt(realSeconds);
        if (!lane.world().keys().isEmpty()) {
            // A game's state has counts and flags, which have no values in between.
            return target.state(frame);
        }
        int next = Math.min(frame + 1, target.frames());
        double share = next == frame || Instants.reached(target.timing().end(frame), realSeconds)
                ? 0
                : Math.min(
                        1,
                        (realSeconds - target.timing().end(frame))
                                / target.timing().length(next));
        ToDoubleFunction<IntToDoubleFunction> between =
                value -> value.applyAsDouble(frame) * (1 - share) + value.applyAsDouble(next) * share;
        // What only the answer has is taken to be right.
        double[] state = lane.setup().script().isPresent()
                ? lane.state(lane.frameAt(realSeconds))
                : new double[Slot.WATCHED + 1];
        for (int i = 0; i < Slot.FIRST_OWN; i++) {
            int slot = i;
            state[slot] = between.applyAsDouble(at -> target.block(slot, at));
        }
        lane.setup().subject().ifPresent(subject -> {
            for (String name : lane.variables()) {
                if (target.slotOf(name) >= 0) {
                    state[lane.slotOf(name)] = between.applyAsDouble(at -> target.variable(name, at));
                } else if (name.equals(subject.across()) || name.equals(subject.up())) {
                    state[lane.slotOf(name)] = state[name.equals(subject.across()) ? Slot.X : Slot.Y];
                }
            }
        });
        if (lane.setup().watches()) {
            String name = lane.setup().watched();
            if (lane.setup().script().isPresent()) {
                state[Slot.WATCHED] = state[lane.slotOf(name)];
            } else if (target.setup().watches() && target.setup().watched().equals(name)) {
                state[Slot.WATCHED] = between.applyAsDouble(at -> target.block(Slot.WATCHED, at));
            } else {
                state[Slot.WATCHED] = target.slotOf(name) >= 0
                        ? between.applyAsDouble(at -> target.variable(name, at))
                        : lane.block(Slot.WATCHED, lane.frameAt(realSeconds));
            }
        }
        return state;
    }

    /** A reading such as a jump's height, with the solution's as what it should be. */
    Reading aimed(Reading reading, double realSeconds) {
        double[] state = target.state(target.frameAt(realSeconds));
        return target.world().readings(state, state).stream()
                .filter(other -> other.name().equals(reading.name()) && other.value() != other.expected())
                .findFirst()
                .filter(other -> !Double.isNaN(reading.expected()))
                .map(other ->
                        new Reading(reading.name(), reading.value(), other.value(), reading.unit(), reading.alarm()))
                .orElse(reading);
    }

    @Override
    public Text caveat(Recording lane) {
        return Message.of("task.ghost");
    }
}
