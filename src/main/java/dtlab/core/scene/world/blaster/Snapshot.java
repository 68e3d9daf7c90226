package dtlab.core.scene.world.blaster;

import dtlab.core.scene.Slot;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One moment of a space shooter, as its picture needs it. Lengths are in the field's px, with y up.
 *
 * @param standing empty in a game with no lives or levels
 * @param unscaled the kinds that move without the step factor, each with how many times its right speed it now has
 */
public record Snapshot(
        Ship ship, List<Sprite> sprites, double score, Optional<Standing> standing, Map<Kind, Double> unscaled) {
    /**
     * The player's ship.
     *
     * @param life which of the player's ships this is; two runs can be compared while they fly the same one
     * @param age the game time since it was launched
     */
    public record Ship(
            double x,
            double y,
            double angle,
            boolean flying,
            boolean thrusting,
            boolean shielded,
            int life,
            double age) {}

    /**
     * Anything else. It has flown in a straight line.
     *
     * @param age the seconds for which it has flown at this velocity
     * @param strength the share of its lifetime that is left; 1 if it does not fade
     * @param look a number from 0 that picks its shape
     */
    public record Sprite(
            Kind kind, double x, double y, double vx, double vy, double radius, double age, double strength, int look) {
        static Sprite of(Kind kind, double[] s, int at, double radius, double age, double strength, int look) {
            return new Sprite(
                    kind,
                    s[at + Slot.X],
                    s[at + Slot.Y],
                    s[at + Slot.VX],
                    s[at + Slot.VY],
                    radius,
                    age,
                    strength,
                    look);
        }
    }

    /** How far the player has come. */
    public record Standing(int lives, int level, Phase phase) {}

    /** What the game is doing. */
    public enum Phase {
        PLAYING,
        /** A level is cleared, and the next is about to begin. */
        NEXT_LEVEL,
        GAME_OVER
    }

    /** Whether a kind's speed is far enough from the right one to be felt. */
    public boolean isOffPace(Kind kind) {
        return StepTimer.isOff(unscaled.getOrDefault(kind, 1.0));
    }
}
