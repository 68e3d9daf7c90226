package dtlab.io.capture.table;

import dtlab.core.text.InputError;
import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Lines of text. Unlike a {@code BufferedReader}, it bounds their length and tells whether the last one was finished. */
public final class LineReader implements Closeable {
    private static final int LONGEST = 1 << 20;

    private final Reader in;
    private char[] buffer = new char[1 << 15];
    private int start;
    private int end;
    private int number;
    private boolean afterReturn;
    private boolean finished = true;

    public LineReader(Reader in) {
        this.in = in;
    }

    /** Null at the end of the text. */
    @Nullable
    public String next() throws IOException {
        if (afterReturn && (start < end || fill()) && buffer[start] == '\n') {
            start++;
        }
        afterReturn = false;
        int length = 0;
        do {
            char[] chars = buffer;
            for (int i = start + length, stop = end; i < stop; i++) {
                char c = chars[i];
                if (c <= '\r' && (c == '\n' || c == '\r')) {
                    afterReturn = c == '\r';
                    return take(i, i + 1);
                }
            }
            length = end - start;
        } while (fill());
        finished = false;
        return length == 0 ? null : take(end, end);
    }

    private String take(int to, int next) {
        var line = new String(buffer, start, to - start);
        start = next;
        number++;
        return line;
    }

    private boolean fill() throws IOException {
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        start = 0;
        if (end == buffer.length) {
            if (end >= LONGEST) {
                throw new InputError("capture.line.long").atLine(number + 1);
            }
            buffer = Arrays.copyOf(buffer, 2 * end);
        }
        int count = in.read(buffer, end, buffer.length - end);
        end += Math.max(0, count);
        return count > 0;
    }

    /** Of the current line, from 1. */
    public int number() {
        return number;
    }

    /** Whether the current line ended in a line break. */
    public boolean finished() {
        return finished;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
