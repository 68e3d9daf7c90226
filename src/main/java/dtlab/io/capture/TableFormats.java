package dtlab.io.capture;

import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import dtlab.io.capture.table.DurationUnit;
import dtlab.io.capture.table.TableHeader;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the header among a file's first lines, and the format that it belongs to. */
final class TableFormats {
    private static final List<TableFormat> ALL = List.of(
            new PresentMonFormat(),
            new MangoHudFormat(),
            new FrapsFormat(),
            new UnrealFormat(),
            new ProfileAnalyzerFormat(),
            new PlainListFormat());

    /** Every known header has one of these words, so other lines need not be split. */
    private static final Pattern HINT = Pattern.compile("(?i)frame|present|application|fps");

    private TableFormats() {}

    /** Title rows, comments and a tool's notes on the machine may come before the header. */
    static Optional<TableHeader> findKnown(List<String> head) {
        for (int i = 0; i < head.size(); i++) {
            if (HINT.matcher(head.get(i)).find()) {
                for (char delimiter : GenericTable.DELIMITERS.toCharArray()) {
                    TableHeader header = TableHeader.at(head, i, delimiter);
                    if (of(header).isPresent()) {
                        return Optional.of(header);
                    }
                }
            }
        }
        return Optional.empty();
    }

    static Optional<TableFormat> of(TableHeader header) {
        return ALL.stream().filter(format -> format.matches(header)).findFirst();
    }

    static FrameTimeColumn columns(TableHeader header, CaptureOptions options) {
        Optional<DurationUnit> unit = options.givenUnit();
        Optional<TableFormat> format = of(header);
        if (options.column().isBlank()) {
            return format.map(known -> known.columns(header, unit)).orElseGet(() -> GenericTable.columns(header, unit));
        }
        int column = header.pick(options.column().strip());
        Optional<FrameTimeColumn> usual = format.filter(known -> unit.isEmpty())
                .map(known -> known.columns(header, unit))
                .filter(columns -> columns.value() == column && columns.addend() < 0);
        return usual.or(() ->
                        unit.isEmpty() && format.isEmpty() ? NamedColumns.chosen(header, column) : Optional.empty())
                .orElseGet(() -> new FrameTimeColumn(
                        format.map(known -> known.name(header)).orElse(GenericTable.NAME),
                        column,
                        -1,
                        unit.or(() -> header.unit(column))
                                .orElseThrow(
                                        () -> new InputError("capture.unit.needed", Names.quote(options.column()))),
                        List.of()));
    }
}
