package dtlab.io.capture;

import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** FRAPS lists when each frame was shown, so N rows are N - 1 frames. Other tools put lengths under the same header. */
final class Fraps implements TableFormat {
    static final String NAME = "fraps";

    @Override
    public String name(Header header) {
        return NAME;
    }

    @Override
    public boolean matches(Header header) {
        return header.has("Frame", "Time (ms)");
    }

    @Override
    public Columns columns(Header header, Optional<TimeUnit> unit) {
        return new Columns(NAME, header.find("Time (ms)"), -1, unit.orElse(TimeUnit.MS), List.of());
    }

    /** Turns the values into lengths, if they are instants. */
    static void toLengths(SampleList values, Consumer<Text> warn) {
        int fall = values.firstFall();
        if (!values.mostlyRise() && !(fall < 0 && values.size() > 0 && values.get(0) == 0)) {
            warn.accept(Message.of("capture.fraps.lengths"));
        } else if (fall >= 0) {
            throw new InputError("capture.fraps.falls", fall + 1);
        } else {
            values.differentiate();
        }
    }
}
