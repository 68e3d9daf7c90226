package dtlab.core.player.lecture;

import java.util.ArrayList;
import java.util.List;

/**
 * How much one slide holds, counted in characters so that every front end cuts its slides at the same places. At
 * 1280x720 that is half the screen's width, in type of about 24 pixels.
 */
final class SlideSize {
    static final int COLUMNS = 46;
    static final int ROWS = 15;

    /** Chinese characters and their punctuation start here, and take two columns each. */
    private static final char FIRST_WIDE = 0x2E80;

    private SlideSize() {}

    static int columns(char c) {
        return c >= FIRST_WIDE ? 2 : 1;
    }

    static int columns(String text) {
        return text.chars().map(c -> columns((char) c)).sum();
    }

    /** The rows that running text takes. */
    static int rows(String text) {
        return Math.max(1, (columns(text) + COLUMNS - 1) / COLUMNS);
    }

    /** Cuts a list into as few pages as hold it, of about equal length. */
    static <T> List<List<T>> pages(List<T> items, int most) {
        int count = (items.size() + most - 1) / most;
        var pages = new ArrayList<List<T>>();
        for (int page = 0; page < count; page++) {
            pages.add(items.subList(page * items.size() / count, (page + 1) * items.size() / count));
        }
        return pages;
    }
}
