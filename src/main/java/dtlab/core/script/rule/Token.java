package dtlab.core.script.rule;

import dtlab.core.script.SourcePosition;

/** A word, number or symbol of a rule, with its span in the text. */
record Token(Kind kind, String text, int start, int end, SourcePosition position) {
    /** BAD is anything that cannot be part of a rule; the parser names it when it gets there. */
    enum Kind {
        NAME,
        NUMBER,
        /** With its quotation marks. */
        STRING,
        SYMBOL,
        COMMENT,
        BAD,
        END
    }

    boolean is(String word) {
        return (kind == Kind.SYMBOL || kind == Kind.NAME) && text.equals(word);
    }
}
