package dtlab.core.player;

import dtlab.core.text.Text;

/** A line for the user that takes the hint's place for a while. */
public record Notice(Text words, boolean isError) {
    public static final Notice NONE = new Notice(Text.EMPTY, false);
}
