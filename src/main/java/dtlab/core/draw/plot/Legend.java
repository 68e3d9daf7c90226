package dtlab.core.draw.plot;

import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.LaneMarker;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.text.Text;

/** A plot's lanes, each with its marker, its name where there is room, and a value. */
record Legend(Box box, int lanes, double valueWidth) {
    private static final double ROW = 18;
    private static final double MARKER = 18;

    /** The right-hand part of a plot, under its title. Names get {@code nameWidth} if the lanes fit in one column. */
    static Legend in(Box plot, int lanes, double valueWidth, double nameWidth) {
        Box room = plot.inset(0, Chart.TITLE, 6, 2);
        double columns = Math.ceil(lanes / Math.max(1, Math.floor(room.height() / ROW)));
        double width = columns * (MARKER + valueWidth) + (columns == 1 ? nameWidth : 0);
        return new Legend(room.rightPart(Math.min(width, room.width() * 0.6)), lanes, valueWidth);
    }

    /** A legend that takes no room and shows nothing. */
    static Legend none(Box plot) {
        return new Legend(plot.rightPart(0), 0, 0);
    }

    private Box row(int lane) {
        int rows = (int) Math.max(1, box.height() / ROW);
        double width = box.width() / Math.ceil(lanes / (double) rows);
        double height = Math.min(ROW + 6, box.height() / Math.min(rows, lanes));
        int column = lane / rows;
        return new Box(box.x() + column * width, box.y() + lane % rows * height, width, height);
    }

    /** The strip that holds all the values. */
    Box values() {
        return row(0).width() < box.width() ? box : box.rightPart(Math.min(box.width(), valueWidth));
    }

    void name(Pen pen, int lane, Text name) {
        if (lanes == 0) {
            return;
        }
        Box row = row(lane);
        LaneMarker.fill(pen, lane, row.x() + 8, row.centreY(), 11);
        Box room = row.inset(MARKER, 0, valueWidth, 0);
        if (room.width() > 30) {
            pen.text(
                    pen.say(name),
                    room,
                    Pen.LEFT,
                    TextStyle.SMALL,
                    pen.palette().ink());
        }
    }

    void value(Pen pen, int lane, String words) {
        if (valueWidth == 0) {
            return;
        }
        Box row = row(lane).inset(MARKER, 0, 2, 0);
        pen.text(
                words,
                row.rightPart(Math.min(row.width(), valueWidth - 2)),
                Pen.RIGHT,
                TextStyle.STRONG,
                pen.palette().lane(lane));
    }

    /** The same legend on a surface whose origin is at this point. */
    Legend from(double x, double y) {
        return new Legend(new Box(box.x() - x, box.y() - y, box.width(), box.height()), lanes, valueWidth);
    }
}
