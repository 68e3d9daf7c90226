package dtlab.core.draw.game.dash;

import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.LaneMarker;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Sprites;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.scene.Extent;
import dtlab.core.scene.world.dash.BlockDashWorld;
import dtlab.core.scene.world.dash.DashState;
import dtlab.core.scene.world.dash.Level;
import java.util.function.Consumer;

/** Paints the part of the level that is in view. */
record LevelPainter(Pen pen, FollowCamera camera, BlockDashWorld world, DashState state) {
    private static final double SIGN_HEIGHT = 62;
    private static final double FLAG_HEIGHT = 70;
    private static final double TUFT_SPACING = 130;

    /** How long a coin that was taken flies up, in seconds. */
    private static final double COIN_SECONDS = 0.3;

    /** The width of earth that is sure to be under an obstacle's sign, for its name. */
    private static final double NAME_WIDTH = 270;

    void paint() {
        Level.OBSTACLES.stream()
                .filter(obstacle -> obstacle.bug() == world.bug() && camera.sees(obstacle.signX(), obstacle.signX()))
                .forEach(obstacle -> sign(obstacle.signX()));
        for (int i = 1; i < Level.CHECKPOINTS.size(); i++) {
            checkpoint(Level.CHECKPOINTS.get(i), i <= state.checkpoint());
        }
        Level.EARTH.forEach(this::earth);
        Level.WALLS.forEach(wall -> inView(wall, box -> {
            Sprites.wall(pen, box);
            pen.frame(box, 1.5, pen.palette().muted());
        }));
        inView(Level.LEDGE, box -> Sprites.ground(pen, box));
        platform();
        pad();
        for (int i = 0; i < Level.COINS.size(); i++) {
            Level.Coin coin = Level.COINS.get(i);
            if (!state.hasCoin(i) && camera.sees(coin.x(), coin.x())) {
                Sprites.coin(pen, camera.x(coin.x()), camera.y(coin.y()), Level.COIN * camera.scale());
            }
        }
        state.lastCoin().ifPresent(this::takenCoin);
        if (camera.sees(Level.FLAG, Level.FLAG)) {
            Sprites.flag(pen, camera.x(Level.FLAG), camera.y(Level.CLIFF.top()), FLAG_HEIGHT * camera.scale());
        }
    }

    /** Writes on the earth before each obstacle which bug it is for. */
    void paintNames() {
        Box stage = camera.box();
        double top = camera.y(0) + 5;
        var row = new Box(stage.x(), top, stage.width(), stage.bottom() - HudPainter.BAR_HEIGHT - top);
        TextStyle style = TextStyle.STRONG.sized(row.height() >= 30 ? 17 : 14);
        for (Level.Obstacle obstacle : Level.OBSTACLES) {
            double x = camera.x(obstacle.signX());
            if (row.height() >= style.leading() && camera.sees(obstacle.signX(), obstacle.signX())) {
                String name = pen.say(obstacle.bug().title());
                double half = pen.width(name, style) / 2;
                if (x - half >= row.x() && x + half <= row.right() && 2 * half <= NAME_WIDTH * camera.scale()) {
                    double y = row.topPart(Math.min(row.height(), 2 * style.leading()))
                            .centreY();
                    pen.text(name, x, y, Pen.CENTRE, style, pen.palette().onGround());
                }
            }
        }
    }

    private void inView(Extent thing, Consumer<Box> painter) {
        if (camera.sees(thing.left(), thing.right())) {
            painter.accept(camera.boxOf(thing));
        }
    }

    /** Earth with tufts of grass, which show that a flat stretch is moving. */
    private void earth(Extent earth) {
        inView(earth, box -> Sprites.ground(pen, box));
        int green = pen.palette().onSky(pen.palette().good(), 0.7);
        for (double x = earth.left() + TUFT_SPACING / 2; x < earth.right() - Level.BLOCK; x += TUFT_SPACING) {
            if (camera.sees(x, x)) {
                pen.fill(camera.boxOf(new Extent(x, earth.top(), x + 3, earth.top() + 5)), green);
                pen.fill(camera.boxOf(new Extent(x + 6, earth.top(), x + 9, earth.top() + 9)), green);
            }
        }
    }

    private void takenCoin(Level.Coin coin) {
        double share = state.secondsSinceCoin() / COIN_SECONDS;
        if (share >= 0 && share < 1) {
            Sprites.coin(
                    pen,
                    camera.x(coin.x()),
                    camera.y(coin.y() + 60 * share),
                    Level.COIN * camera.scale() * (1 - share));
        }
    }

    /** A warning before the obstacle of the planted bug, which turns into a tick when it is cured. */
    private void sign(double across) {
        Palette palette = pen.palette();
        double x = camera.x(across);
        double y = camera.y(SIGN_HEIGHT);
        double size = 19 * camera.scale();
        pen.verticalLine(x, y, camera.y(0), size / 5, palette.solid());
        if (world.isCured()) {
            pen.surface().fillPolygon(LaneMarker.circle(x, y, size * 0.9), palette.good());
            pen.stroke(
                    new double[] {x - size * 0.45, y, x - size * 0.1, y + size * 0.35, x + size * 0.45, y - size * 0.35
                    },
                    size / 5,
                    false,
                    palette.sky());
        } else {
            pen.surface()
                    .fillPolygon(
                            new double[] {
                                x, y - size * 1.1, x + size * 1.1, y + size * 0.8, x - size * 1.1, y + size * 0.8
                            },
                            palette.bad());
            pen.verticalLine(x, y - size * 0.45, y + size * 0.25, size / 5, palette.sky());
            pen.verticalLine(x, y + size * 0.4, y + size * 0.6, size / 5, palette.sky());
        }
    }

    /** A pennant, which is raised once the block has passed it. */
    private void checkpoint(double across, boolean reached) {
        if (camera.sees(across, across)) {
            double x = camera.x(across - Level.BLOCK);
            double top = camera.y(reached ? 52 : 24);
            double size = 18 * camera.scale();
            pen.verticalLine(
                    x, camera.y(54), camera.y(0), size / 6, pen.palette().solid());
            pen.surface()
                    .fillPolygon(
                            new double[] {x, top, x + size * 1.2, top + size / 2, x, top + size},
                            reached ? pen.palette().good() : pen.palette().solid());
        }
    }

    private void platform() {
        Extent pit = Level.WIDE_PIT;
        if (camera.sees(pit.left(), pit.right())) {
            Box box = camera.boxOf(state.platform());
            pen.horizontalDashes(
                    camera.x(pit.left()),
                    camera.x(pit.right()),
                    box.centreY(),
                    1.5,
                    pen.palette().solid());
            Sprites.ground(pen, box);
        }
    }

    /** The boost pad, with chevrons that point the way. */
    private void pad() {
        double from = Level.PAD - Level.BLOCK / 2;
        inView(new Extent(from, -9, from + Level.PAD_WIDTH + Level.BLOCK, 0), box -> {
            int colour = pen.palette().accent();
            pen.fill(box, colour);
            double size = 11 * camera.scale();
            double y = camera.y(Level.BLOCK / 2);
            for (int i = 0; i < 3; i++) {
                double x = box.x() + box.width() * (0.12 + 0.3 * i);
                pen.stroke(new double[] {x, y - size, x + size, y, x, y + size}, size / 2.5, false, colour);
            }
        });
    }
}
