package dtlab.core.draw.script;

import dtlab.core.draw.Part;
import dtlab.core.draw.surface.BlockSprite;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.experiment.script.Role;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;

/** Paints what stands above a curve: a large block that grows or fades, or a gauge for a plain number. */
final class CloseUpPainter {
    private static final double MARGIN = 10;
    private static final double THICKEST_GAUGE = 56;

    private CloseUpPainter() {}

    static void paintBlock(Actor actor, Box box) {
        Pen pen = actor.pen();
        Box room = box.inset(MARGIN, MARGIN);
        double size = Math.max(1, Math.min(room.width(), room.height()));
        if (actor.subject().role() == Role.ALPHA) {
            // An outline has no shade to compare with, so a small ghost stands beside the block, as faded as it should
            // be.
            double side = Math.max(1, Math.min(room.width() / 1.6, room.height()));
            var ghost = new BlockSprite(room.centreX() + side * 0.6, room.centreY() + side * 0.3, side * 0.4);
            ghost.paintCopy(pen, pen.palette().onSky(actor.colour(), actor.opacity(true)));
            ghost.paintGhost(pen);
            new BlockSprite(room.centreX() - side * 0.3, room.centreY(), side)
                    .paintOutline(pen, pen.palette().grid());
            actor.paintBlock(room.centreX() - side * 0.3, room.centreY(), side, BlockSprite.Face.RIGHT);
        } else {
            actor.paintBlock(room.centreX(), room.centreY(), size, BlockSprite.Face.RIGHT);
            actor.paintGhost(room.centreX(), room.centreY(), size);
        }
    }

    static void paintGauge(Actor actor, Box box) {
        Pen pen = actor.pen();
        String name = actor.subject().focus();
        Box room = box.inset(MARGIN, 4);
        if (actor.shows(Part.RULER) && room.height() >= 2 * TextStyle.CODE.leading()) {
            room = room.inset(0, Math.max(0, room.height() - TextStyle.CODE.leading() - THICKEST_GAUGE) / 2);
            String value = " = " + Numbers.significant(actor.value(name, false), 4);
            pen.text(
                    pen.fit(Names.oneLine(name), TextStyle.CODE, room.width() - pen.width(value, TextStyle.CODE))
                            + value,
                    room.topPart(TextStyle.CODE.leading()),
                    Pen.LEFT,
                    TextStyle.CODE,
                    pen.palette().ink());
            room = room.below(TextStyle.CODE.leading());
        }
        Box bar = room.inset(0, Math.max(3, (room.height() - THICKEST_GAUGE) / 2));
        Ranges.Range range = actor.ranges().of(name).atLeast(1e-6);
        pen.fill(bar, pen.palette().panel());
        pen.fill(
                bar.leftPart(bar.width() * share(actor.value(name, false), range)),
                actor.moment().frozen() ? pen.palette().solid() : actor.colour());
        pen.frame(bar, 1.5, pen.palette().solid());
        pen.verticalLine(
                bar.x() + bar.width() * share(actor.value(name, true), range),
                bar.y() - 3,
                bar.bottom() + 3,
                3,
                pen.palette().ink());
    }

    private static double share(double value, Ranges.Range range) {
        return Math.max(0, Math.min(1, (value - range.low()) / range.span()));
    }
}
