package dtlab.core.draw.game.blaster;

import dtlab.core.experiment.run.FrameTiming;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.scene.world.blaster.ArcadeWorld;

/**
 * What the step timer has measured in a lane's last frames.
 *
 * @param fps frames in a real second
 * @param step the design frames that one frame stood for
 * @param gameSpeed the game time that passed in a real second
 * @param pace the game time that passed, as a share of what should have; 1 if none should have
 */
record StepReadout(double fps, double step, double gameSpeed, double pace) {
    /** The real seconds that are averaged, so that the numbers can be read. */
    private static final double WINDOW = 0.5;

    static StepReadout of(Recording lane, int frame) {
        if (frame == 0) {
            return new StepReadout(0, 0, 0, 1);
        }
        FrameTiming timing = lane.timing();
        int from = Math.min(frame - 1, lane.frameAt(timing.end(frame) - WINDOW));
        double real = timing.end(frame) - timing.end(from);
        double game = lane.gameTime(frame) - lane.gameTime(from);
        double due = timing.ghostTime(frame) - timing.ghostTime(from);
        double designFps =
                lane.setup().reads(Keys.DESIGN_FPS) ? lane.setup().get(Keys.DESIGN_FPS) : ArcadeWorld.DESIGN_FPS;
        return new StepReadout(
                (frame - from) / real, game / (frame - from) * designFps, game / real, due > 0 ? game / due : 1);
    }
}
