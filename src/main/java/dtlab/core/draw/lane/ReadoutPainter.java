package dtlab.core.draw.lane;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.FontFace;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.scene.Reading;
import dtlab.core.text.Text;
import java.util.List;

/** Paints a lane's numbers: each reading large with its error beside it, then how time is passing. */
final class ReadoutPainter {
    private static final double ROW = 1.16;

    private ReadoutPainter() {}

    /** The height in which nothing is left out. */
    static double fullHeight(LaneMoment moment) {
        return moment.readings().size() * 26 + 2 * TextStyle.SMALL.leading();
    }

    static void paint(Pen pen, LaneMoment moment, Box box) {
        List<Reading> readings = moment.readings();
        List<Text> lines = Readouts.timing(moment);
        double small = TextStyle.SMALL.leading();
        int readingCount = Math.max(1, Math.min(readings.size(), (int) ((box.height() - small) / 22)));
        int lineCount = Math.max(0, Math.min(lines.size(), (int) ((box.height() - readingCount * 22) / small)));
        double size =
                Math.max(14, Math.min(box.width() / 7.5, (box.height() - lineCount * small) / readingCount / ROW));
        double row = Math.min(size * 1.45, (box.height() - lineCount * small) / readingCount);
        Box rest = box.below((box.height() - readingCount * row - lineCount * small) / 2);
        for (Reading reading : readings.subList(0, Math.min(readingCount, readings.size()))) {
            reading(pen, reading, rest.topPart(row), size);
            rest = rest.below(row);
        }
        for (Text line : lines.subList(0, lineCount)) {
            // A line that is too long loses its last part whole, rather than half a number.
            String words = pen.say(line);
            words = pen.width(words, TextStyle.SMALL) > rest.width() ? words.replaceFirst(" · [^·]*$", "") : words;
            pen.text(
                    words,
                    rest.topPart(small),
                    Pen.LEFT,
                    TextStyle.SMALL,
                    pen.palette().muted());
            rest = rest.below(small);
        }
    }

    /** Each reading's name and unit, with a line between them to write on. */
    static void blanks(Pen pen, LaneMoment moment, Box box) {
        int count = Math.min(moment.readings().size(), Math.max(1, (int) (box.height() / 26)));
        int colour = pen.palette().muted();
        for (int i = 0; i < count; i++) {
            Reading reading = moment.readings().get(i);
            Box row = box.below(i * box.height() / count).topPart(box.height() / count);
            double name = pen.text(
                    pen.say(reading.name()), row.leftPart(row.width() * 0.45), Pen.LEFT, TextStyle.SMALL, colour);
            double unit = pen.text(reading.unit(), row, Pen.RIGHT, TextStyle.SMALL, colour);
            pen.horizontalLine(row.x() + name + 6, row.right() - unit - 6, row.centreY() + 8, 1, colour);
        }
    }

    /** One row: name, value, unit and error, in type as large as fits. */
    static void reading(Pen pen, Reading reading, Box row, double largest) {
        Palette palette = pen.palette();
        String value = Readouts.value(reading);
        String error = Readouts.error(reading);
        String name = pen.fit(pen.say(reading.name()), TextStyle.SMALL, row.width() * 0.38);
        double nameWidth = pen.width(name, TextStyle.SMALL) + 6;
        String unit = row.width() < 170 ? "" : reading.unit();
        double unitWidth = pen.width(unit, TextStyle.SMALL) + 3;
        double room = row.width() - nameWidth - unitWidth - 6;
        var type = new TextStyle(FontFace.BOLD, Math.floor(largest));
        while (type.size() > 14
                && pen.width(value, type) + Math.max(pen.width(error, type), pen.width("+00", type)) > room) {
            type = type.sized(type.size() - 1);
        }
        if (pen.width(value + error, type) > room) {
            error = "";
        }
        pen.text(name, row.x(), row.centreY() + (type.size() - 14) * 0.37, Pen.LEFT, TextStyle.SMALL, palette.muted());
        double used = pen.text(value, row.inset(nameWidth, 0, unitWidth, 0), Pen.LEFT, type, palette.ink());
        pen.text(
                unit,
                row.x() + nameWidth + used + 3,
                row.centreY() + (type.size() - 14) * 0.37,
                Pen.LEFT,
                TextStyle.SMALL,
                palette.muted());
        // Less than half a pixel is true, and worth showing, but no cause for alarm.
        boolean slight = reading.unit().equals("px") && Math.abs(reading.value() - reading.expected()) < 0.5;
        pen.text(
                error,
                row,
                Pen.RIGHT,
                type,
                Readouts.isRight(reading) ? palette.good() : slight ? palette.muted() : palette.bad());
    }
}
