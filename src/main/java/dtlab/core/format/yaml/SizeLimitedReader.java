package dtlab.core.format.yaml;

import dtlab.core.text.InputError;
import java.io.Reader;

/** Hands a document to the YAML parser, and stops it as soon as the part that counts is over the size limit. */
public final class SizeLimitedReader extends Reader {
    /** The most bytes of UTF-8 in a file, outside its lists of frames and inputs. */
    public static final int LIMIT = 1 << 20;

    /** More than the parser reads ahead of the events that it has reported. */
    private static final int LOOKAHEAD = 1 << 14;

    private final String text;
    private final int limit;
    private int given;
    private int passed;
    private int passedCodePoints;
    private int countedBytes;

    SizeLimitedReader(String text, int limit) {
        this.limit = limit;
        this.text = text;
    }

    /** Notes that the parser has reported everything up to a code point. */
    void pass(int codePoints, boolean counts) {
        for (; passedCodePoints < codePoints && passed < text.length(); passedCodePoints++) {
            int c = text.codePointAt(passed);
            passed += Character.charCount(c);
            if (counts) {
                countedBytes += c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
            }
        }
        if (countedBytes > limit) {
            throw new InputError("error.limit.file");
        }
    }

    @Override
    public int read(char[] buffer, int offset, int length) {
        // The parser's time grows with the square of one token's length, so it must not get to the end of a huge one.
        if (given - passed - LOOKAHEAD > limit) {
            throw new InputError("error.limit.file");
        }
        int count = Math.min(length, text.length() - given);
        if (count > 1 && Character.isHighSurrogate(text.charAt(given + count - 1))) {
            count--;
        }
        text.getChars(given, given + count, buffer, offset);
        given += count;
        return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    public void close() {
        // A string holds nothing to release.
    }
}
