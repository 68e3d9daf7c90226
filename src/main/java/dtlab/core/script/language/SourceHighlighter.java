package dtlab.core.script.language;

import dtlab.core.script.rule.Highlighter;
import dtlab.core.script.rule.Highlighter.Kind;
import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.Tokenizer;
import dtlab.core.script.value.NameHints;
import dtlab.core.text.InputError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds what an editor should colour in an engine script, also in one that is half typed. */
public final class SourceHighlighter {
    /** After this many strings or comments that are never closed, the rest of the text stays plain. */
    private static final int MOST_RESTARTS = 40;

    private SourceHighlighter() {}

    /** The spans in order. Plain text has none. */
    public static List<Highlighter.Span> of(SourceLanguage language, String source) {
        var spans = new ArrayList<Highlighter.Span>();
        int from = 0;
        for (int restarts = 0; from < source.length() && restarts <= MOST_RESTARTS; restarts++) {
            Tokenizer tokenizer = language.tokenizer(source.substring(from));
            try {
                add(spans, language, tokenizer.tokens(), from);
                break;
            } catch (InputError unclosed) {
                List<Lexeme> read = tokenizer.partial();
                add(spans, language, read, from);
                from = lineAfter(
                        source,
                        from
                                + (read.isEmpty()
                                        ? 0
                                        : read.get(read.size() - 1).span().end()));
            }
        }
        return spans;
    }

    /** The start of the line after the one in which the next token begins. */
    private static int lineAfter(String source, int index) {
        int at = index;
        while (at < source.length() && source.charAt(at) <= ' ') {
            at++;
        }
        int end = source.indexOf('\n', at);
        return end < 0 ? source.length() : end + 1;
    }

    private static void add(List<Highlighter.Span> spans, SourceLanguage language, List<Lexeme> tokens, int offset) {
        for (int i = 0; i < tokens.size(); i++) {
            Lexeme token = tokens.get(i);
            boolean called = i + 1 < tokens.size() && tokens.get(i + 1).is("(");
            kind(language, token, called)
                    .ifPresent(kind -> spans.add(new Highlighter.Span(
                            offset + token.span().start(), offset + token.span().end(), kind)));
        }
    }

    private static Optional<Kind> kind(SourceLanguage language, Lexeme token, boolean called) {
        return switch (token.kind()) {
            case NUMBER -> Optional.of(Kind.NUMBER);
            case STRING -> Optional.of(Kind.STRING);
            case COMMENT -> Optional.of(Kind.COMMENT);
            case SYMBOL, END -> Optional.empty();
            case WORD -> {
                if (language.keywords().contains(token.text())) {
                    yield Optional.of(Kind.KEYWORD);
                } else if (NameHints.isFrameTime(token.text()) || token.is("fixedDeltaTime")) {
                    yield Optional.of(Kind.TIME);
                }
                yield called ? Optional.of(Kind.FUNCTION) : Optional.empty();
            }
        };
    }
}
