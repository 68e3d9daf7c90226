package dtlab.core.player.lesson;

import dtlab.core.text.Resources;
import dtlab.core.text.Strings;

/**
 * The steps that the built-in lessons had in dtlab 1.0, whose stored progress names them by number alone. The record is
 * frozen: it must not follow the lessons.
 */
final class ReleasedSteps {
    private ReleasedSteps() {}

    /** Empty if that release had no such step. */
    static String id(String lesson, int index) {
        String start = lesson + " " + (index + 1) + " ";
        return Strings.lines(Resources.text("progress/steps-1.0.txt"))
                .filter(line -> line.startsWith(start))
                .map(line -> line.substring(start.length()))
                .findFirst()
                .orElse("");
    }
}
