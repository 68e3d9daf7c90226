package dtlab.io.capture;

import dtlab.io.capture.table.DurationParser;
import dtlab.io.capture.table.DurationUnit;
import dtlab.io.capture.table.TableHeader;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The frame times that Unity's Profile Analyzer exports. */
final class ProfileAnalyzerFormat implements TableFormat {
    private static final String LENGTH = "Frame Time (ms)";

    @Override
    public String name(TableHeader header) {
        return "unity";
    }

    @Override
    public boolean matches(TableHeader header) {
        return header.has(LENGTH, "Time from first frame (ms)");
    }

    @Override
    public FrameTimeColumn columns(TableHeader header, Optional<DurationUnit> unit) {
        int column = header.find(LENGTH);
        boolean split = column == 2 && header.names().size() == 4 && GenericTable.hasSplitDecimals(header);
        return new FrameTimeColumn(
                name(header),
                column,
                -1,
                unit.orElse(DurationUnit.MS),
                List.of(),
                false,
                split ? new DecimalCommas() : UnaryOperator.identity());
    }

    /**
     * The package formats numbers in the user's locale, so a row can be {@code 1,199,18,664,29,879}. Where only one of
     * its two times has decimals, the sum of the frames so far tells which.
     */
    private static final class DecimalCommas implements UnaryOperator<String> {
        private double total;

        @Override
        public String apply(String line) {
            String[] cells = line.split(",", -1);
            if (cells.length < 4 || cells.length > 6) {
                return line;
            }
            boolean whole =
                    cells.length == 4 || (cells.length == 5 && error(cells[3] + "." + cells[4]) <= error(cells[4]));
            String length = whole ? cells[2] : cells[2] + "." + cells[3];
            double millis = DurationParser.plain(length);
            total += Double.isNaN(millis) ? 0 : millis;
            return String.join(",", cells[0], cells[1], length, "");
        }

        private double error(String sinceFirstFrame) {
            return Math.abs(DurationParser.plain(sinceFirstFrame) - total);
        }
    }
}
