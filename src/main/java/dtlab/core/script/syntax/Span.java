package dtlab.core.script.syntax;

import dtlab.core.text.InputError;
import dtlab.core.text.Message;

/** A stretch of source text, from the character {@code start} up to {@code end}. Its line and column count from 1. */
public record Span(int start, int end, int line, int column) {
    public Span to(Span last) {
        return new Span(start, Math.max(end, last.end), line, column);
    }

    /** An empty span at this one's start, for a node that a parser makes up. A fix never edits such a node. */
    public Span point() {
        return new Span(start, start, line, column);
    }

    public boolean isEmpty() {
        return start == end;
    }

    public String in(String source) {
        return source.substring(start, end);
    }

    public InputError error(String key, Object... arguments) {
        return new InputError(Message.of(key, arguments), "", line, column);
    }
}
