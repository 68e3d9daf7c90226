package dtlab.core.experiment;

import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;

/** The ways to look at a lane. */
public enum ViewKind {
    /** The block in its scene. */
    STAGE,
    /** The scenery, with the lane's curve against time beside it. */
    CURVE,
    /** Velocity against time, where each step is a bar and the error is an area. */
    AREA,
    /** Position against velocity. */
    PHASE,
    /** The game loop's code, with one frame's numbers flowing through it. */
    LOOP,
    /** What a player would see through a camera that follows the block. */
    PLAYER;

    public Text title() {
        return Message.of("name.view." + Names.of(this));
    }
}
