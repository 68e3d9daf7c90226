package dtlab.rule;

import dtlab.text.InputError;
import dtlab.text.Message;
import org.jspecify.annotations.Nullable;

/** Where something stands in a rule's text, counted from 1. All places are equal, so that trees compare by meaning. */
public record Place(int line, int column) {
    public static final Place NOWHERE = new Place(0, 0);

    InputError error(String key, Object... arguments) {
        return new InputError(Message.of(key, arguments), "", line, column);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Place;
    }

    @Override
    public int hashCode() {
        return 0;
    }
}
