package dtlab.draw;

import dtlab.scene.Slot;
import dtlab.text.Numbers;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Paints a lane's listing with dt and step picked out, and beside each line the value that it left in this frame. */
final class CodePainter {
    /** Room for the values beside the lines. */
    static final double VALUE_WIDTH = 58;

    private static final Pattern TIME_WORD = Pattern.compile("\\b(dt|step|delta|deltaTime|fixedDeltaTime)\\b");

    private CodePainter() {}

    /** Paints as many lines as fit, and returns their height. */
    static double paint(Pen pen, Moment moment, Box box, Type type, boolean withValues) {
        List<String> lines = moment.track().listing();
        int room = (int) (box.height() / type.leading());
        // The last lines of a long listing are the ones that move the block.
        int skipped = lines.size() > room ? lines.size() - room + (room > 2 ? 1 : 0) : 0;
        Box rest = box;
        if (skipped > 0 && room > 2) {
            pen.text(
                    pen.say("draw.code.more", skipped),
                    rest.topPart(type.leading()),
                    Pen.LEFT,
                    Type.SMALL,
                    pen.palette().muted());
            rest = rest.below(type.leading());
        }
        for (int i = skipped; i < lines.size(); i++) {
            Box row = rest.topPart(type.leading());
            double used = line(pen, pen.fit(lines.get(i), type, row.width()), row, type);
            String value = withValues ? valueAfter(moment, i) : "";
            if (used + pen.width(value, Type.STRONG) + 8 <= row.width()) {
                pen.text(value, row, Pen.RIGHT, Type.STRONG, pen.palette().muted());
            }
            rest = rest.below(type.leading());
        }
        return rest.y() - box.y();
    }

    private static double line(Pen pen, String line, Box row, Type type) {
        double x = row.x();
        int from = 0;
        Matcher word = TIME_WORD.matcher(line);
        while (word.find()) {
            x += pen.text(
                    line.substring(from, word.start()),
                    x,
                    row.centreY(),
                    Pen.LEFT,
                    type,
                    pen.palette().ink());
            x += pen.text(
                    word.group(),
                    x,
                    row.centreY(),
                    Pen.LEFT,
                    type,
                    pen.palette().accent());
            from = word.end();
        }
        return x
                + pen.text(
                        line.substring(from),
                        x,
                        row.centreY(),
                        Pen.LEFT,
                        type,
                        pen.palette().ink())
                - row.x();
    }

    private static String valueAfter(Moment moment, int line) {
        int slot = Slot.BLOCK.indexOf(moment.track().listing().get(line).split(" ", 2)[0]);
        return slot < 0 ? "" : "→ " + Numbers.significant(moment.lane().block(slot, moment.frame()), 4);
    }
}
