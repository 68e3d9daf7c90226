package dtlab.core.draw.view.loop;

import dtlab.core.draw.Part;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import java.util.Set;

/**
 * Where the code, the diagram and the sentence go. The code stands beside the diagram where both fit, and else above
 * it. In order of importance: the diagram at its least height, the lines of code, the sentence.
 *
 * @param code empty if there is no room for it, or it is hidden; so is {@code sentence}
 */
record LoopLayout(Box code, TextStyle codeStyle, Box diagram, Box sentence, TextStyle sentenceStyle) {
    static final double PADDING = 7;

    private static final double LEAST_DIAGRAM_WIDTH = 270;

    /** The code grows until it has this share of the width. */
    private static final double CODE_SHARE = 0.47;

    private static final double LARGEST_TEXT = 26;

    /** The sentence needs this many times its font's size to fit on one line. */
    private static final double SENTENCE_EMS = 44;

    static LoopLayout of(Pen pen, LaneListing listing, Set<Part> parts, Box box) {
        Box room = box.inset(PADDING, 0, PADDING, PADDING / 2);
        TextStyle words = TextStyle.SMALL.sized(size(Math.min(room.width() / SENTENCE_EMS, room.height() / 18)));
        double codeWidth = CodeColumn.width(pen, listing, TextStyle.CODE);
        int lines = parts.contains(Part.CODE) ? listing.size() : 0;
        boolean beside = lines > 0 && room.width() >= codeWidth + LEAST_DIAGRAM_WIDTH;
        double leastDiagram = FrameDiagram.leastHeight(listing);
        double leastCode = lines * CodeColumn.LEAST_PITCH;
        double spare = room.height() - (beside ? Math.max(leastCode, leastDiagram) : leastCode + leastDiagram);
        double wanted = words.leading() * (room.width() < SENTENCE_EMS * words.size() ? 2 : 1) + PADDING / 2;
        Box sentence = room.bottomPart(parts.contains(Part.VERDICT) && spare >= wanted ? wanted : 0);
        Box rest = room.inset(0, 0, 0, sentence.height());
        if (beside) {
            TextStyle style = TextStyle.CODE.sized(size(TextStyle.CODE.size()
                    * Math.min(CODE_SHARE * rest.width() / codeWidth, rest.height() / leastCode / 1.2)));
            double width = CodeColumn.width(pen, listing, style);
            return new LoopLayout(
                    rest.leftPart(width), style, rest.inset(width + 1.2 * style.size(), 0, 0, 0), sentence, words);
        }
        double height = Math.min(
                Math.min(lines * TextStyle.CODE.leading(), leastCode + Math.max(0, spare - sentence.height()) / 3),
                rest.height() - leastDiagram);
        Box code = rest.topPart(height < CodeColumn.LEAST_PITCH ? 0 : height);
        return new LoopLayout(code, TextStyle.CODE, rest.below(code.height()), sentence, words);
    }

    /** Whether the code stands beside the diagram. */
    boolean beside() {
        return code.right() < diagram.x();
    }

    /** A font size as near to the wanted one as this view allows. */
    static double size(double wanted) {
        return Math.floor(Math.max(TextStyle.SMALL.size(), Math.min(LARGEST_TEXT, wanted)));
    }
}
