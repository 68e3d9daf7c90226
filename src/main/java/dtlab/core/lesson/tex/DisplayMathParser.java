package dtlab.core.lesson.tex;

import org.commonmark.node.Block;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.Paragraph;
import org.commonmark.parser.InlineParser;
import org.commonmark.parser.SourceLine;
import org.commonmark.parser.SourceLines;
import org.commonmark.parser.block.AbstractBlockParser;
import org.commonmark.parser.block.BlockContinue;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.MatchedBlockParser;
import org.commonmark.parser.block.ParserState;

/**
 * A paragraph that starts with {@code $$}. It runs to the closing {@code $$} or a blank line, so that a line of the
 * formula that starts with + or - is no list, and a lone = makes no heading.
 */
final class DisplayMathParser extends AbstractBlockParser {
    /** Stands in for the paragraph while lines are read, since any other block could interrupt a real one. */
    private final Block block = new CustomBlock() {};

    private final SourceLines lines = SourceLines.empty();
    private boolean closed;

    static BlockStart tryStart(ParserState state, MatchedBlockParser matched) {
        String line = state.getLine().getContent().toString();
        int start = state.getNextNonSpaceIndex();
        if (state.getIndent() >= 4 || !line.startsWith("$$", start) || line.indexOf("$$", start + 2) >= 0) {
            return BlockStart.none();
        }
        // These two signs may close a formula that the lines before have opened.
        boolean closes = matched.getParagraphLines().getContent().contains("$$");
        return closes
                ? BlockStart.none()
                : BlockStart.of(new DisplayMathParser()).atIndex(start);
    }

    @Override
    public Block getBlock() {
        return block;
    }

    @Override
    public BlockContinue tryContinue(ParserState state) {
        return closed || state.isBlank() ? BlockContinue.none() : BlockContinue.atIndex(state.getNextNonSpaceIndex());
    }

    @Override
    public void addLine(SourceLine line) {
        closed = !lines.isEmpty() && line.getContent().toString().contains("$$");
        lines.addLine(line);
    }

    @Override
    public void parseInlines(InlineParser parser) {
        var paragraph = new Paragraph();
        paragraph.setSourceSpans(block.getSourceSpans());
        parser.parse(lines, paragraph);
        block.insertAfter(paragraph);
        block.unlink();
    }
}
