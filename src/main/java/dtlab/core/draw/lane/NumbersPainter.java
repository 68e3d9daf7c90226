package dtlab.core.draw.lane;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.scene.Reading;
import dtlab.core.text.Text;
import java.util.List;

/** Paints a lane's numbers, small and in no colour: the finding does the judging. */
final class NumbersPainter {
    private NumbersPainter() {}

    /** The readings and then how time is passing, in as many cells as the box has. */
    static void paint(Pen pen, LaneMoment moment, Box box, LaneOptions.Detail detail) {
        double leading = TextStyle.SMALL.leading();
        int columns = Math.max(1, (int) (box.width() / LaneLayout.READING_WIDTH));
        double width = Math.min(box.width() / columns, 1.4 * LaneLayout.READING_WIDTH);
        List<Reading> readings = moment.readings();
        List<Text> timing = detail == LaneOptions.Detail.FULL ? Readouts.timing(moment) : List.of();
        int cells = Math.min(readings.size() + timing.size(), columns * (int) Math.round(box.height() / leading));
        for (int i = 0; i < cells; i++) {
            var cell = new Box(
                    box.x() + i % columns * width,
                    box.y() + Math.floorDiv(i, columns) * leading,
                    width - (columns > 1 ? 8 : 0),
                    leading);
            if (i >= readings.size()) {
                // A line that is too long loses its last part whole, rather than half a number.
                String words = pen.say(timing.get(i - readings.size()));
                words = pen.width(words, TextStyle.SMALL) > cell.width() ? words.replaceFirst(" · [^·]*$", "") : words;
                pen.text(words, cell, Pen.LEFT, TextStyle.SMALL, pen.palette().muted());
            } else if (detail == LaneOptions.Detail.BLANK) {
                blank(pen, readings.get(i), cell);
            } else {
                reading(pen, readings.get(i), cell);
            }
        }
    }

    private static Box afterName(Pen pen, Reading reading, Box cell) {
        return cell.inset(
                pen.text(
                                pen.say(reading.name()),
                                cell.leftPart(cell.width() * 0.45),
                                Pen.LEFT,
                                TextStyle.SMALL,
                                pen.palette().muted())
                        + 5,
                0,
                0,
                0);
    }

    /** The name and the unit, with a line between them to write on. */
    private static void blank(Pen pen, Reading reading, Box cell) {
        Box rest = afterName(pen, reading, cell);
        double unit = pen.text(
                reading.unit(), rest, Pen.RIGHT, TextStyle.SMALL, pen.palette().muted());
        pen.horizontalLine(
                rest.x(),
                rest.right() - unit - 5,
                rest.bottom() - 2,
                1,
                pen.palette().muted());
    }

    private static void reading(Pen pen, Reading reading, Box cell) {
        Box rest = afterName(pen, reading, cell);
        rest = rest.inset(
                pen.text(
                                (Readouts.value(reading) + " " + reading.unit()).strip(),
                                rest,
                                Pen.LEFT,
                                TextStyle.STRONG,
                                pen.palette().ink())
                        + 5,
                0,
                0,
                0);
        String error = Readouts.error(reading).isEmpty() ? "" : "(" + Readouts.error(reading) + ")";
        if (pen.width(error, TextStyle.SMALL) <= rest.width()) {
            pen.text(error, rest, Pen.LEFT, TextStyle.SMALL, pen.palette().muted());
        }
    }
}
