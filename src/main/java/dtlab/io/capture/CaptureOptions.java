package dtlab.io.capture;

import dtlab.io.capture.table.DurationUnit;
import java.util.Optional;

/**
 * The user's choices for reading a capture. An empty string means that the choice is detected from the file.
 *
 * @param process a name, a process id or a {@link FrameSeries#label()}
 * @param column a name, or a number from 1
 * @param unit {@code s}, {@code ms}, {@code us} or {@code ns}
 */
public record CaptureOptions(String process, String column, String unit) {
    public static final CaptureOptions NONE = new CaptureOptions("", "", "");

    Optional<DurationUnit> givenUnit() {
        return unit.isBlank() ? Optional.empty() : Optional.of(DurationUnit.parse(unit));
    }
}
