package dtlab.core.draw;

import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.scenery.Thing;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.scene.Param;
import dtlab.core.scene.Slot;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * What the scenery's formulas read of a lane after one of its frames. A name that it lacks has the value NaN.
 *
 * @param all the run's lanes, whose values at the same real time have names such as {@code server.x}
 */
record LaneVariables(Recording lane, int frame, List<Recording> all) implements ToDoubleFunction<String> {
    @Override
    public double applyAsDouble(String name) {
        return switch (name) {
            case "t" -> lane.gameTime(frame);
            case "dt" -> frame == 0 ? 0 : lane.gameTime(frame) - lane.gameTime(frame - 1);
            case "x" -> lane.drawn(Slot.X, frame);
            case "y" -> lane.drawn(Slot.Y, frame);
            default -> {
                double own = lane.variable(name, frame);
                yield Double.isNaN(own) ? given(name) : own;
            }
        };
    }

    private double given(String name) {
        double real = lane.timing().end(frame);
        if (name.equals(Thing.REAL)) {
            return real;
        } else if (name.equals(Thing.EXPECTED)) {
            return lane.ghost(real)[lane.setup().watches() ? Slot.WATCHED : Slot.X];
        }
        for (Param param : lane.setup().scene().params()) {
            if (param.name().equals(name)) {
                return param.in(lane.setup().get(Keys.PARAMS));
            }
        }
        for (Recording other : all) {
            String prefix = other.lane().id() + ".";
            if (name.startsWith(prefix)) {
                return new LaneVariables(other, other.frameAt(real), List.of())
                        .applyAsDouble(name.substring(prefix.length()));
            }
        }
        return lane.world().metrics(lane.state(frame), lane.gameTime(frame)).getOrDefault(name, Double.NaN);
    }

    /** The same names for the lane's ghost, which has only the block and what the lane watches. */
    ToDoubleFunction<String> ofGhost(double real) {
        double[] ghost = lane.ghost(real);
        return name -> {
            if (Slot.BLOCK.contains(name)) {
                return ghost[Slot.BLOCK.indexOf(name)];
            } else if (lane.setup().watches() && name.equals(lane.setup().watched())) {
                return ghost[Slot.WATCHED];
            }
            return name.equals("t") ? lane.timing().ghostTimeAt(real) : name.equals("dt") ? 0 : Double.NaN;
        };
    }
}
