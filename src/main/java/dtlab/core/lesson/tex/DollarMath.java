package dtlab.core.lesson.tex;

import java.util.Set;
import org.commonmark.parser.Parser;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;

/**
 * Reads {@code $…$} and {@code $$…$$} as {@link TexNode}s, by Pandoc's rule: single dollar signs have no space on
 * their inner sides and no digit after the second, so "$5 and $6" is text.
 */
public final class DollarMath implements Parser.ParserExtension, InlineContentParserFactory {
    @Override
    public void extend(Parser.Builder builder) {
        builder.customInlineContentParserFactory(this).customBlockParserFactory(DisplayMathParser::tryStart);
    }

    @Override
    public Set<Character> getTriggerCharacters() {
        return Set.of('$');
    }

    @Override
    public InlineContentParser create() {
        return DollarMath::formula;
    }

    private static ParsedInline formula(InlineParserState state) {
        Scanner scanner = state.scanner();
        scanner.next();
        boolean display = scanner.next('$');
        Position start = scanner.position();
        // A backtick starts code, and a dollar sign in code ends no formula.
        while (scanner.hasNext() && scanner.peek() != '$' && scanner.peek() != '`') {
            scanner.next('\\');
            if (scanner.hasNext()) {
                scanner.next();
            }
        }
        String tex = scanner.getSource(start, scanner.position()).getContent();
        boolean closed = scanner.next(display ? "$$" : "$")
                && !tex.isBlank()
                && (display || (tex.equals(tex.strip()) && !Character.isDigit(scanner.peek())));
        return closed ? ParsedInline.of(new TexNode(tex, display), scanner.position()) : ParsedInline.none();
    }
}
