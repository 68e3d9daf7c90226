package dtlab.io.capture;

import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the header among a file's first lines, and the format that it belongs to. */
final class TableFormats {
    private static final List<TableFormat> ALL =
            List.of(new PresentMon(), new MangoHud(), new Fraps(), new Unreal(), new PlainList());

    /** Every known header has one of these words, so other lines need not be split. */
    private static final Pattern HINT = Pattern.compile("(?i)frame|present|application|fps");

    private TableFormats() {}

    /** Title rows, comments and a tool's notes on the machine may come before the header. */
    static Optional<Header> find(List<String> head, String column) {
        for (int i = 0; i < head.size(); i++) {
            if (HINT.matcher(head.get(i)).find()) {
                for (char delimiter : OtherTable.DELIMITERS.toCharArray()) {
                    Header header = Header.at(head, i, delimiter);
                    if (of(header).isPresent()) {
                        return Optional.of(header);
                    }
                }
            }
        }
        return OtherTable.find(head, column);
    }

    static Optional<TableFormat> of(Header header) {
        return ALL.stream().filter(format -> format.matches(header)).findFirst();
    }

    static Columns columns(Header header, CaptureOptions options) {
        Optional<TimeUnit> unit =
                Optional.of(options.unit()).filter(typed -> !typed.isBlank()).map(TimeUnit::parse);
        Optional<TableFormat> format = of(header);
        if (options.column().isBlank()) {
            return format.map(known -> known.columns(header, unit)).orElseGet(() -> OtherTable.columns(header, unit));
        }
        int column = header.pick(options.column().strip());
        Optional<Columns> usual = format.filter(known -> unit.isEmpty())
                .map(known -> known.columns(header, unit))
                .filter(columns -> columns.value() == column && columns.addend() < 0);
        return usual.orElseGet(() -> new Columns(
                format.map(known -> known.name(header)).orElse(OtherTable.NAME),
                column,
                -1,
                unit.orElseThrow(() -> new InputError("capture.unit.needed", Names.quote(options.column()))),
                List.of()));
    }
}
