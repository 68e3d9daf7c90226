package dtlab.io.capture;

import java.util.List;
import java.util.Optional;

/** Unreal Engine's CSV profiler. Its rows grow as new statistics appear, and it ends in a row about the machine. */
final class Unreal implements TableFormat {
    @Override
    public String name(Header header) {
        return "unreal";
    }

    @Override
    public boolean matches(Header header) {
        return header.has("EVENTS", "FrameTime");
    }

    @Override
    public Columns columns(Header header, Optional<TimeUnit> unit) {
        return new Columns(name(header), header.find("FrameTime"), -1, unit.orElse(TimeUnit.MS), List.of());
    }

    /** That last row is not valid CSV, so it is known before it is split. */
    static boolean isFooter(String line) {
        return line.startsWith("[HasHeaderRowAtEnd]") || line.startsWith("\"[HasHeaderRowAtEnd]");
    }
}
