package dtlab.core.script;

import dtlab.core.text.InputError;
import dtlab.core.text.Message;

/** Where something stands in the source text, counted from 1. */
public record SourcePosition(int line, int column) {
    public static final SourcePosition NOWHERE = new SourcePosition(0, 0);

    public InputError error(String key, Object... arguments) {
        return new InputError(Message.of(key, arguments), "", line, column);
    }
}
