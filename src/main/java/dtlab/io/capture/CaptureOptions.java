package dtlab.io.capture;

/**
 * What the user says about a capture. An empty string leaves the matter to the file.
 *
 * @param process a name, a process id or a {@link FrameSeries#label()}
 * @param column a name, or a number from 1
 * @param unit {@code s}, {@code ms}, {@code us} or {@code ns}
 */
public record CaptureOptions(String process, String column, String unit) {
    public static final CaptureOptions NONE = new CaptureOptions("", "", "");
}
