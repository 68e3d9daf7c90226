package dtlab.io.capture;

import dtlab.io.capture.table.DurationUnit;
import dtlab.io.capture.table.TableHeader;
import java.util.Optional;

/** One tool's table. A new one needs a line in {@link TableFormats}. */
interface TableFormat {
    String name(TableHeader header);

    boolean matches(TableHeader header);

    /** {@code unit} is the one that the user gave, if any. */
    FrameTimeColumn columns(TableHeader header, Optional<DurationUnit> unit);
}
