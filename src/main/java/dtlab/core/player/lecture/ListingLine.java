package dtlab.core.player.lecture;

/** One row of code on a slide. */
public record ListingLine(String text, Mark mark) {
    /** What a comparison of two versions of the code says about a line. */
    public enum Mark {
        SAME,
        REMOVED,
        ADDED,
        /** It stands for unchanged lines that are left out. */
        FOLDED
    }

    public boolean isChanged() {
        return mark == Mark.REMOVED || mark == Mark.ADDED;
    }
}
