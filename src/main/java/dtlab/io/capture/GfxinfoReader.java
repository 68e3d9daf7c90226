package dtlab.io.capture;

import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.io.capture.table.CsvRow;
import dtlab.io.capture.table.DurationParser;
import dtlab.io.capture.table.DurationUnit;
import dtlab.io.capture.table.LineReader;
import dtlab.io.capture.table.TableHeader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Android's {@code dumpsys gfxinfo PACKAGE framestats}: free text with a table for each window, and perhaps several
 * such dumps in a row. A frame lasts from one {@code IntendedVsync} to the next. A row with flags counts too, because
 * without it two frames would look like one long one.
 */
final class GfxinfoReader {
    private static final String START = "IntendedVsync";
    private static final String FENCE = "---PROFILEDATA---";
    private static final Pattern HEADER =
            Pattern.compile("(?i)(?:^|[\t;|,])[ \"]{0,4}Intended ?Vsync[ \"]{0,4}([\t;|,])");
    private static final Pattern PROCESS = Pattern.compile("Graphics info for pid (\\d{1,9}) \\[([^\\]]{1,200})]");
    private static final Pattern WINDOW =
            Pattern.compile("([^./\\s]{1,100})/android\\.view\\.ViewRootImpl(@\\p{XDigit}{1,16})");
    private static final Pattern NANOS = Pattern.compile("(\\d{1,18}|\\d{1,3}(?:[,. ]\\d{3}){2,5})(?:\\.0)?");

    /** A window draws only when it changes. If it waits this long after a frame is finished, the gap is no frame. */
    private static final long IDLE_NANOS = 1_000_000_000;

    /** A wait of this length is kept, but it is more likely a rest than a hitch. */
    private static final long PAUSE_NANOS = 50_000_000;

    private static final int LONGEST_HEADING = 2000;

    private record Id(String process, String processId, String window) {}

    private static final class Window {
        final SampleList lengths = new SampleList();
        long started;
        long completed;

        /** Whether the table that is being read has reached the last frame that is known, with none missing. */
        boolean joined;

        int repeated;
        int breaks;
        int pauses;
        int idleGaps;
        long idleNanos;

        void add(long start, long end) {
            if (start <= started) {
                joined = true;
                repeated++;
                return;
            }
            // A frame that was skipped has no time of completion.
            long wait = start - Math.max(started, completed);
            if (!joined) {
                breaks += started > 0 ? 1 : 0;
            } else if (wait >= IDLE_NANOS) {
                idleGaps++;
                idleNanos += start - started;
            } else {
                pauses += wait >= PAUSE_NANOS && completed > started ? 1 : 0;
                lengths.add((double) (start - started) / 1e9);
            }
            started = start;
            completed = end;
            joined = true;
        }

        List<Text> warnings() {
            var warnings = new ArrayList<Text>();
            if (idleGaps > 0) {
                warnings.add(Message.of("capture.gfxinfo.idle", idleGaps, Numbers.span((double) idleNanos / 1e9)));
            }
            if (pauses > 0) {
                warnings.add(Message.of("capture.gfxinfo.pauses", pauses));
            }
            if (repeated > 0) {
                warnings.add(Message.of("capture.gfxinfo.repeated", repeated));
            }
            if (breaks > 0) {
                warnings.add(Message.of("capture.gfxinfo.breaks", breaks + 1));
            }
            return warnings;
        }
    }

    /** The table that is being read. */
    private record Table(Window window, CsvRow row, int start, int end) {}

    private final Map<Id, Window> windows = new LinkedHashMap<>();
    private final List<Text> warnings = new ArrayList<>();
    private Id id = new Id("", "", "");
    private @Nullable Table table;
    private int rows;

    private GfxinfoReader() {}

    /** Another column than the frames' start is read as that of any table. */
    static boolean matches(List<String> head, CaptureOptions options) {
        return (options.column().isBlank() || options.column().strip().equalsIgnoreCase(START))
                && head.stream()
                        .anyMatch(line -> line.startsWith(FENCE)
                                || PROCESS.matcher(line).find()
                                || HEADER.matcher(line).find());
    }

    static Capture read(LineReader lines, CaptureOptions options) throws IOException {
        if (options.givenUnit().filter(unit -> unit != DurationUnit.NS).isPresent()) {
            throw new InputError("capture.gfxinfo.unit");
        }
        var reader = new GfxinfoReader();
        for (String line = lines.next(); line != null; line = lines.next()) {
            try {
                reader.add(line, lines);
            } catch (InputError e) {
                throw e.atLine(lines.number());
            }
        }
        return reader.finish(options);
    }

    private void add(String line, LineReader lines) {
        Table current = table;
        if (current != null) {
            current.row().set(line);
            if (DurationParser.isNumber(current.row().text(0))
                    || DurationParser.isNumber(current.row().text(current.start()))) {
                if (lines.finished() || current.row().has(current.start() + 1)) {
                    addRow(current);
                } else {
                    warnings.add(Message.of("capture.cut", lines.number()));
                }
                return;
            }
        }
        if (line.length() < LONGEST_HEADING) {
            addHeading(line);
        }
    }

    private void addHeading(String line) {
        Matcher header = HEADER.matcher(line);
        Matcher process = PROCESS.matcher(line);
        Matcher window = WINDOW.matcher(line);
        if (line.contains(FENCE)) {
            table = null;
        } else if (header.find()) {
            begin(TableHeader.at(List.of(line), 0, header.group(1).charAt(0)));
        } else if (process.find()) {
            id = new Id(process.group(2), process.group(1), "");
        } else if (line.contains("ViewRootImpl@") && window.find()) {
            id = new Id(id.process(), id.processId(), window.group(1) + window.group(2));
        }
    }

    private void begin(TableHeader header) {
        Window window = windows.computeIfAbsent(id, key -> new Window());
        if (windows.size() > SamplesByProcess.MOST) {
            throw new InputError("capture.limit.processes", SamplesByProcess.MOST);
        }
        window.joined = false;
        if (header.has(START)) {
            table = new Table(
                    window, new CsvRow(header.delimiter()), header.find(START), header.find("FrameCompleted"));
        }
    }

    private void addRow(Table current) {
        if (++rows > SampleList.MOST) {
            throw new InputError("capture.limit.frames", SampleList.MOST);
        }
        String cell = current.row().text(current.start());
        long start = nanos(cell).orElseThrow(() -> new InputError("capture.gfxinfo.number", Names.quote(cell)));
        if (start > 0) {
            current.window().add(start, nanos(current.row().text(current.end())).orElse(0L));
        }
    }

    private static Optional<Long> nanos(String cell) {
        Matcher whole = NANOS.matcher(cell);
        return whole.matches() ? Optional.of(Long.parseLong(whole.group(1).replaceAll("\\D", ""))) : Optional.empty();
    }

    private Capture finish(CaptureOptions options) {
        List<Map.Entry<Id, Window>> ranked = windows.entrySet().stream()
                .filter(entry -> entry.getValue().lengths.size() > 0)
                .sorted(Comparator.comparingInt(
                        entry -> -entry.getValue().lengths.size()))
                .toList();
        if (ranked.isEmpty()) {
            throw new InputError(rows < 2 ? "capture.gfxinfo.empty" : "capture.gfxinfo.still");
        }
        List<FrameSeries> series = ranked.stream()
                .map(entry -> new FrameSeries(
                        entry.getKey().process(),
                        entry.getKey().processId(),
                        ranked.size() > 1 ? entry.getKey().window() : "",
                        entry.getValue().lengths.finish()))
                .toList();
        warnings.addAll(ranked.get(Capture.choose(series, options)).getValue().warnings());
        return Capture.of("gfxinfo", series, options, warnings);
    }
}
