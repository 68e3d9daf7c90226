package dtlab.core.experiment.settings;

import dtlab.core.loop.LoopFeature;
import dtlab.core.loop.engine.Engine;
import dtlab.core.scene.Scene;
import dtlab.core.scene.Slot;
import dtlab.core.time.ClockKind;

/** Says whether a setting makes any difference to a lane, from the lane's scene and its other settings. */
@FunctionalInterface
interface LaneCondition {
    LaneCondition ALWAYS = (scene, lane) -> true;
    LaneCondition NO_SCRIPT = (scene, lane) -> lane.standaloneScript().isEmpty();

    /** A script counts as a rule: both are the user's own code. */
    LaneCondition HAS_RULE = (scene, lane) ->
            !lane.get(Keys.RULE).isBlank() || lane.get(Keys.SCRIPT).isPresent();

    LaneCondition NO_RULE = (scene, lane) -> !HAS_RULE.holds(scene, lane);
    LaneCondition ON_ENGINE = (scene, lane) -> lane.get(Keys.LOOP) instanceof Engine;
    LaneCondition ON_WALL_CLOCK = (scene, lane) -> lane.get(Keys.CLOCK) == ClockKind.WALL;
    LaneCondition IN_GAME = (scene, lane) -> !lane.world(scene).keys().isEmpty();
    LaneCondition GRAPHS_A_VARIABLE =
            (scene, lane) -> lane.world(scene).viewpoint().up() == Slot.WATCHED;

    boolean holds(Scene scene, Settings lane);

    static LaneCondition loopHas(LoopFeature feature) {
        return (scene, lane) -> EngineChoice.of(lane)
                .map(engine -> engine.has(feature))
                .orElseGet(() -> lane.get(Keys.LOOP).features().contains(feature));
    }

    default LaneCondition and(LaneCondition other) {
        return (scene, lane) -> holds(scene, lane) && other.holds(scene, lane);
    }

    default LaneCondition or(LaneCondition other) {
        return (scene, lane) -> holds(scene, lane) || other.holds(scene, lane);
    }
}
