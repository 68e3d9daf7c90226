package dtlab.core.draw.game.dash;

import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Sprites;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.scene.world.dash.BlockDashWorld;
import dtlab.core.scene.world.dash.DashState;
import dtlab.core.scene.world.dash.Level;
import dtlab.core.text.Numbers;

/** What stays put while the level scrolls: the coins, the clock and a bar of progress. */
final class HudPainter {
    static final double BAR_HEIGHT = 8;

    private static final double MARGIN = 10;

    /** A smaller stage has no room for any of it. */
    private static final double LEAST_HEIGHT = 90;

    private static final double LEAST_WIDTH = 260;

    private HudPainter() {}

    private static boolean hasRoom(Box box) {
        return box.height() >= LEAST_HEIGHT && box.width() >= LEAST_WIDTH;
    }

    /** A bar along the bottom, filled as far as the block has come, with a mark where the chosen bug waits. */
    static void paintProgress(Pen pen, Box stage, BlockDashWorld world, double x, int lane) {
        if (!hasRoom(stage)) {
            return;
        }
        Palette palette = pen.palette();
        Box bar = stage.bottomPart(BAR_HEIGHT);
        pen.fill(bar, palette.grid());
        pen.fill(bar.leftPart(Math.rint(bar.width() * Math.min(1, x / Level.FLAG))), palette.soft(palette.lane(lane)));
        for (Level.Obstacle obstacle : Level.OBSTACLES) {
            if (obstacle.bug() == world.bug()) {
                double at = Math.rint(bar.x() + bar.width() * obstacle.signX() / Level.FLAG);
                pen.verticalLine(at, bar.y(), bar.bottom(), BAR_HEIGHT + 4, palette.panel());
                pen.verticalLine(
                        at, bar.y(), bar.bottom(), BAR_HEIGHT, world.isCured() ? palette.good() : palette.bad());
            }
        }
    }

    /** The clock and the coins, in the top left corner, which the block leaves behind. */
    static void paintScore(Pen pen, Box box, DashState state) {
        if (!hasRoom(box)) {
            return;
        }
        TextStyle style = TextStyle.STRONG.sized(box.height() >= 2 * LEAST_HEIGHT ? 20 : 14);
        int ink = pen.palette().ink();
        double x = box.x() + MARGIN;
        double y = box.y() + style.leading() / 2 + 2;
        pen.text(Numbers.fixed(Math.min(9999, Math.max(0, state.clock())), 1) + " s", x, y, Pen.LEFT, style, ink);
        y += style.leading();
        Sprites.coin(pen, x + style.size() * 0.45, y, style.size() * 0.9);
        pen.text(state.coins() + " / " + Level.COINS.size(), x + style.size() * 1.2, y, Pen.LEFT, style, ink);
    }
}
