package dtlab.core.draw.game.blaster;

import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.scene.world.blaster.Snapshot;
import dtlab.core.text.Numbers;
import java.util.Optional;

/**
 * Paints what an arcade screen writes over its field: score, lives, level, the step timer and the banners.
 *
 * @param spare the height that is free above the field, and again below it; the words move out into it
 */
record HudPainter(Pen pen, FieldScreen screen, double spare, ArcadeColours colours, boolean withWords) {
    /** A field smaller than this has no room for words. */
    private static final double LEAST_WIDTH = 190;

    private static final double LEAST_HEIGHT = 120;

    /** The step's bar is full at this many design frames. */
    private static final int LONGEST_STEP = 3;

    private static final double TEXT_SIZE = 20;
    private static final double LIFE_RADIUS = 9;

    void paint(Snapshot snapshot, Optional<StepReadout> readout) {
        TextStyle style = sized(TextStyle.CODE, TEXT_SIZE);
        double fitting =
                Math.floor(Math.min(TEXT_SIZE, Math.min(spare / 3, screen.box().width() / 20)));
        paint(snapshot, readout, style.sized(Math.max(style.size(), fitting)));
    }

    private void paint(Snapshot snapshot, Optional<StepReadout> readout, TextStyle style) {
        Box box = screen.box()
                .inset(
                        0,
                        -Math.min(spare, style.leading() + (2.6 * LIFE_RADIUS + 8) * screen.scale()),
                        0,
                        -Math.min(spare, style.leading() + 12 * screen.scale()))
                .inset(8 * screen.scale(), 4 * screen.scale());
        snapshot.standing().ifPresent(standing -> lives(standing.lives(), box.below(withWords ? style.leading() : 0)));
        if (!withWords || screen.box().width() < LEAST_WIDTH || screen.box().height() < LEAST_HEIGHT) {
            return;
        }
        Box top = box.topPart(style.leading());
        write(Numbers.fixed(snapshot.score(), 0), top.leftPart(top.width() / 2), Pen.LEFT, style, colours.ink());
        snapshot.standing().ifPresent(standing -> {
            write(
                    pen.say("blaster.level", standing.level()),
                    top.rightPart(top.width() / 2),
                    Pen.RIGHT,
                    style,
                    colours.muted());
            banner(standing, screen.box());
        });
        readout.ifPresent(measured -> stepTimer(measured, box.bottomPart(style.leading()), style));
    }

    /** Writes on a patch of the field's own colour, so that rocks pass behind the words. Returns their width. */
    private double write(String words, Box box, double align, TextStyle style, int colour) {
        double width = Math.min(box.width(), pen.width(words, style));
        pen.fill(
                new Box(box.x() + (box.width() - width) * align, box.y(), width, box.height())
                        .inset(-2, 0)
                        .intersection(screen.box()),
                ArcadeColours.SPACE);
        return pen.text(words, box, align, style, colour);
    }

    /** A style at a size in the field's px. */
    private TextStyle sized(TextStyle style, double size) {
        return style.sized(Math.max(TextStyle.SMALL.size(), Math.floor(size * screen.scale())));
    }

    private void lives(int lives, Box box) {
        double side = 2 * LIFE_RADIUS * screen.scale();
        for (int i = 0; i < lives; i++) {
            double[] ship = screen.place(
                    Shapes.SHIP, box.x() + (i + 0.4) * side, box.y() + 0.7 * side, LIFE_RADIUS, Math.PI / 2);
            pen.surface().fillPolygon(ship, colours.muted());
        }
    }

    private void banner(Snapshot.Standing standing, Box box) {
        if (standing.phase() == Snapshot.Phase.PLAYING) {
            return;
        }
        boolean over = standing.phase() == Snapshot.Phase.GAME_OVER;
        TextStyle large = sized(TextStyle.STRONG, 50);
        TextStyle small = sized(TextStyle.SMALL, TEXT_SIZE);
        Box first = box.below(box.height() * 0.42 - large.leading() / 2).topPart(large.leading());
        String words = over ? pen.say("blaster.gameOver") : pen.say("blaster.cleared", standing.level() - 1);
        pen.text(words, first, Pen.CENTRE, pen.shrunkToFit(words, large, first.width()), colours.ink());
        if (over) {
            var second = new Box(first.x(), first.bottom(), first.width(), small.leading());
            pen.text(pen.say("blaster.again"), second, Pen.CENTRE, small, colours.ink());
        }
    }

    /** The frame rate on the left. On the right the step, with a bar whose cells are design frames. */
    private void stepTimer(StepReadout readout, Box row, TextStyle style) {
        String fps = Numbers.significant(readout.fps(), readout.fps() < 99.5 ? 2 : 3) + " FPS";
        double used = write(fps, row.leftPart(row.width() / 2), Pen.LEFT, style, colours.ink());
        Box rest = row.inset(used + style.size(), 0, 0, 0);
        String step = "step " + Numbers.fixed(readout.step(), Math.abs(readout.step()) < 100 ? 2 : 0);
        double cell = 2 * style.size();
        boolean withBar = pen.width("step 00.00 ", style) + LONGEST_STEP * cell <= rest.width();
        Box bar = rest.rightPart(withBar ? LONGEST_STEP * cell : 0).inset(0, row.height() / 4);
        write(step, rest.inset(0, 0, withBar ? bar.width() + cell / 4 : 0, 0), Pen.RIGHT, style, colours.ink());
        for (int i = 0; i < LONGEST_STEP && withBar; i++) {
            var whole = new Box(bar.x() + i * cell, bar.y(), cell - 2, bar.height());
            pen.fill(whole, ArcadeColours.dimmed(colours.muted(), 0.3));
            pen.fill(whole.leftPart(whole.width() * Math.min(1, readout.step() - i)), colours.ship());
        }
    }
}
