package dtlab.io.capture;

import java.util.List;
import java.util.Optional;

/** One number to a line and no header: milliseconds, by convention. */
final class PlainList implements TableFormat {
    @Override
    public String name(Header header) {
        return "plain";
    }

    @Override
    public boolean matches(Header header) {
        return header.names().stream().allMatch(String::isEmpty)
                && header.numericColumns().size() == 1;
    }

    @Override
    public Columns columns(Header header, Optional<TimeUnit> unit) {
        return new Columns(
                name(header), header.pick(header.numericColumns().get(0)), -1, unit.orElse(TimeUnit.MS), List.of());
    }
}
