package dtlab.io.capture;

import dtlab.io.capture.table.DurationUnit;
import dtlab.io.capture.table.TableHeader;
import java.util.List;
import java.util.Optional;

/** Unreal Engine's CSV profiler. Its rows grow as new statistics appear, and it ends in a row about the machine. */
final class UnrealFormat implements TableFormat {
    @Override
    public String name(TableHeader header) {
        return "unreal";
    }

    @Override
    public boolean matches(TableHeader header) {
        return header.has("EVENTS", "FrameTime");
    }

    @Override
    public FrameTimeColumn columns(TableHeader header, Optional<DurationUnit> unit) {
        return new FrameTimeColumn(name(header), header.find("FrameTime"), -1, unit.orElse(DurationUnit.MS), List.of());
    }

    /** That last row is not valid CSV, so it must be recognised before it is split. */
    static boolean isFooter(String line) {
        return line.startsWith("[HasHeaderRowAtEnd]") || line.startsWith("\"[HasHeaderRowAtEnd]");
    }
}
