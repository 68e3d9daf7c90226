package dtlab.io.capture;

import dtlab.io.capture.table.DurationUnit;
import dtlab.io.capture.table.TableHeader;
import java.util.List;
import java.util.Optional;

/** One number to a line and no header: milliseconds, by convention. */
final class PlainListFormat implements TableFormat {
    @Override
    public String name(TableHeader header) {
        return "plain";
    }

    @Override
    public boolean matches(TableHeader header) {
        return header.names().stream().allMatch(String::isEmpty)
                && header.numericColumns().size() == 1;
    }

    @Override
    public FrameTimeColumn columns(TableHeader header, Optional<DurationUnit> unit) {
        return new FrameTimeColumn(
                name(header), header.pick(header.numericColumns().get(0)), -1, unit.orElse(DurationUnit.MS), List.of());
    }
}
