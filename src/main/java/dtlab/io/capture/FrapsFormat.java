package dtlab.io.capture;

import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.io.capture.table.DurationUnit;
import dtlab.io.capture.table.TableHeader;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** FRAPS lists when each frame was shown, so N rows are N - 1 frames. Other tools put lengths under the same header. */
final class FrapsFormat implements TableFormat {
    static final String NAME = "fraps";

    @Override
    public String name(TableHeader header) {
        return NAME;
    }

    @Override
    public boolean matches(TableHeader header) {
        return header.has("Frame", "Time (ms)");
    }

    @Override
    public FrameTimeColumn columns(TableHeader header, Optional<DurationUnit> unit) {
        return new FrameTimeColumn(NAME, header.find("Time (ms)"), -1, unit.orElse(DurationUnit.MS), List.of());
    }

    /** Turns the values into frame lengths, if they are timestamps. */
    static void toLengths(SampleList values, Consumer<Text> warn) {
        int fall = values.firstFall();
        if (!values.mostlyRise() && !(fall < 0 && values.size() > 0 && values.get(0) == 0)) {
            warn.accept(Message.of("capture.fraps.lengths"));
        } else {
            values.differentiate("Time (ms)");
        }
    }
}
