package dtlab.io.capture;

import java.util.Optional;

/** One tool's table. A new one needs a line in {@link TableFormats}. */
interface TableFormat {
    String name(Header header);

    boolean matches(Header header);

    /** {@code unit} is the one that the user gave, if any. */
    Columns columns(Header header, Optional<TimeUnit> unit);
}
