package dtlab.core.script;

import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import org.jspecify.annotations.Nullable;

/** Where something stands in a rule's text, counted from 1. All places are equal, so that trees compare by meaning. */
public record SourcePosition(int line, int column) {
    public static final SourcePosition NOWHERE = new SourcePosition(0, 0);

    public InputError error(String key, Object... arguments) {
        return new InputError(Message.of(key, arguments), "", line, column);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SourcePosition;
    }

    @Override
    public int hashCode() {
        return 0;
    }
}
