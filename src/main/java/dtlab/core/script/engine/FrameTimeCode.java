package dtlab.core.script.engine;

import java.util.List;

/**
 * How a line can read the frame's length.
 *
 * @param seconds code for it that can stand as the last factor of a product: {@code dt}, {@code delta / 1000}
 * @param setup what the file needs for that code to work, such as a new parameter
 */
public record FrameTimeCode(String seconds, List<TextEdit> setup) {
    public static FrameTimeCode of(String seconds) {
        return new FrameTimeCode(seconds, List.of());
    }
}
