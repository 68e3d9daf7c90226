package dtlab.io.capture;

import dtlab.core.text.Message;
import dtlab.io.capture.table.DurationParser;
import dtlab.io.capture.table.DurationUnit;
import dtlab.io.capture.table.TableHeader;
import java.util.List;
import java.util.Optional;

/** PresentMon's table, which OCAT, FrameView and CapFrameX write too, each with columns of its own. */
final class PresentMonFormat implements TableFormat {
    @Override
    public String name(TableHeader header) {
        if (header.has("GPU", "CPU", "Resolution")) {
            return "frameview";
        }
        if (header.has("Motherboard")) {
            return "ocat";
        }
        return header.has("Dropped") || header.find("CPUBusy", "MsCPUBusy", "FrameTime", "PresentRuntime") < 0
                ? "presentmon1"
                : "presentmon2";
    }

    @Override
    public boolean matches(TableHeader header) {
        return header.has("MsBetweenPresents")
                || (header.has("Application", "ProcessID", "SwapChainAddress")
                        && (header.has("FrameTime") || header.has("CPUBusy", "CPUWait")));
    }

    @Override
    public FrameTimeColumn columns(TableHeader header, Optional<DurationUnit> unit) {
        int length = header.find("MsBetweenPresents", "FrameTime");
        if (length < 0) {
            // Version 2.0 has only the two parts of the frame.
            return new FrameTimeColumn(
                    name(header),
                    header.find("CPUBusy"),
                    header.find("CPUWait"),
                    unit.orElse(DurationUnit.MS),
                    List.of());
        }
        int multiplier = header.find("Frame Gen Multiplier");
        boolean generated = multiplier >= 0
                && header.sample().stream()
                        .anyMatch(row -> multiplier < row.size() && DurationParser.plain(row.get(multiplier)) > 1);
        return new FrameTimeColumn(
                name(header),
                length,
                -1,
                unit.orElse(DurationUnit.MS),
                generated ? List.of(Message.of("capture.generated")) : List.of());
    }
}
