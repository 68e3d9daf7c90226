package dtlab.core.draw.game.blaster;

import dtlab.core.draw.surface.Pen;
import dtlab.core.experiment.run.Recording;
import dtlab.core.scene.Slot;
import dtlab.core.scene.world.blaster.Kind;
import dtlab.core.scene.world.blaster.Snapshot;

/**
 * Paints a fading trail behind each object. A trail covers a set span of real time, so its length is the speed that the
 * player sees, and a still shows what is too fast or too slow.
 */
record StreakPainter(Pen pen, FieldScreen screen, SpritePainter sprites) {
    private static final int MOST_DOTS = 16;

    /** The px between two dots, where there are enough of them. Wider gaps would look like things to dodge. */
    private static final double SPACING = 7;

    /** The real seconds that a trail covers. Slow things need longer, for it to be seen. */
    private static double seconds(Kind kind) {
        return switch (kind) {
            case ROCK -> 0.7;
            case SHIP -> 0.6;
            case SAUCER, SAUCER_MISSILE -> 0.3;
            case MISSILE, PARTICLE -> 0.1;
        };
    }

    /** {@code gameSpeed} is the game time that passes in a real second. */
    void paint(Snapshot.Sprite sprite, double gameSpeed, double elapsed) {
        double speed = StrictMath.hypot(sprite.vx(), sprite.vy());
        double pace = gameSpeed * sprites.snapshot().unscaled().getOrDefault(sprite.kind(), 1.0);
        double flown = Math.min(sprite.age(), Math.min(elapsed, seconds(sprite.kind())) * pace);
        if (!(flown > 0) || !Double.isFinite(flown * speed)) {
            return;
        }
        int dots = (int) Math.min(MOST_DOTS, Math.ceil(flown * speed / SPACING));
        double size = 3 + sprite.radius() / (sprites.snapshot().isOffPace(sprite.kind()) ? 3.5 : 14);
        for (int i = dots; i > 0; i--) {
            // It starts at the object's back.
            double ago = sprite.radius() / speed + flown * i / dots;
            double x = sprite.x() - sprite.vx() * ago;
            if (sprite.kind() != Kind.SAUCER || Math.abs(x) < screen.field().halfWidth()) {
                dot(sprite.kind(), x, sprite.y() - sprite.vy() * ago, size, (1 - (i - 1.0) / dots) * sprite.strength());
            }
        }
    }

    /** The ship's trail is where it was drawn, since it was launched. */
    void paintShip(Recording lane, int frame) {
        double now = lane.timing().end(frame);
        double launched = lane.gameTime(frame) - sprites.snapshot().ship().age();
        int dots = MOST_DOTS;
        for (int i = dots; i > 0; i--) {
            int then = lane.frameAt(now - seconds(Kind.SHIP) * i / dots);
            if (lane.gameTime(then) >= launched) {
                dot(Kind.SHIP, lane.drawn(Slot.X, then), lane.drawn(Slot.Y, then), 5, 1 - (i - 1.0) / dots);
            }
        }
    }

    private void dot(Kind kind, double x, double y, double largest, double freshness) {
        double size = largest * (0.45 + 0.55 * freshness) * screen.scale();
        int colour = ArcadeColours.dimmed(sprites.colour(kind), 0.15 + 0.6 * freshness);
        pen.surface().fillRect(screen.x(x) - size / 2, screen.y(y) - size / 2, size, size, colour);
    }
}
