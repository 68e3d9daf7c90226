package dtlab.core.lesson;

import dtlab.core.text.Strings;
import java.util.List;

/** One answer to a question, and why it is right or wrong. */
public record Choice(List<TextSpan> words, boolean right, List<TextBlock> reason) {
    /** A, B, C and so on. */
    public static String letter(int index) {
        return Strings.ofCodePoint('A' + index);
    }
}
