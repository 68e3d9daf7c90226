package dtlab.core.draw;

import java.util.Set;

/** The words and numbers around a picture, each of which can be left out. */
public enum Part {
    /** The figure's title and the lanes' names. */
    TITLE,
    /** Each lane's finding, and the other words on its stage. */
    VERDICT,
    CODE,
    NUMBERS,
    /** Rulers and the numbers along axes. */
    RULER,
    LEGEND,
    CAPTION;

    public static final Set<Part> ALL = Set.of(values());
}
