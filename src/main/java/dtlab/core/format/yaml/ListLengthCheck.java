package dtlab.core.format.yaml;

import dtlab.core.experiment.settings.Limits;
import dtlab.core.text.InputError;
import dtlab.core.text.Strings;

/** Refuses a list of too many frames early. Counting its separators is many times faster than parsing it. */
final class ListLengthCheck {
    private ListLengthCheck() {}

    /** A string with this many commas in it would be over the size limit anyway, so no valid file is refused. */
    static void refuse(String yaml) {
        if (yaml.length() < 2 * Limits.FRAMES) {
            return;
        }
        int start = 0;
        int items = 0;
        boolean expected = true;
        for (int i = 0; i < yaml.length(); i++) {
            char c = yaml.charAt(i);
            if (c == ',' || c == '\n') {
                expected = true;
            } else if (c == '#') {
                // Commas in a comment separate nothing.
                int end = yaml.indexOf('\n', i);
                i = (end < 0 ? yaml.length() : end) - 1;
            } else if (c == ':' || c == '[' || c == ']') {
                start = i;
                items = 0;
                expected = true;
            } else if (expected && c >= '0' && c <= '9') {
                expected = false;
                if (++items > Limits.FRAMES) {
                    throw new InputError("error.limit.list", Limits.FRAMES).atLine((int)
                            Strings.lines(yaml.substring(0, start + 1)).count());
                }
            }
        }
    }
}
