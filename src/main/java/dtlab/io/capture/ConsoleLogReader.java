package dtlab.io.capture;

import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.core.time.FrameList;
import dtlab.io.capture.table.DurationParser;
import dtlab.io.capture.table.DurationUnit;
import dtlab.io.capture.table.LineReader;
import dtlab.io.capture.table.TableHeader;
import dtlab.io.capture.table.TimeName;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A game's console output, with lines such as {@code dt=0.0167} among others. Each name under each tag is a series of its
 * own, so that the steps of physics are not mixed with the frames.
 */
final class ConsoleLogReader {
    /** A log must show its frame times within this many characters to be told from other text. */
    private static final int SURVEY_CHARS = 1 << 22;

    /** A survey needs no more values than this. */
    private static final int SURVEY_VALUES = 200;

    private static final int LEAST_VALUES = 3;

    /** Lines that only an engine's console has. Among them, a number alone on its line is taken for a frame time. */
    private static final Pattern ENGINE =
            Pattern.compile("Godot Engine v|UnityEngine\\.Debug:Log|Initialize engine version");

    /** What logcat prints in place of lines that repeat the one before. */
    private static final Pattern FOLDED = Pattern.compile("chatty.{0,100} identical (\\d{1,6}) line");

    private static final Pattern CODE =
            Pattern.compile("\\s*+(?:var|let|const|float|double|if|else|elif)\\b|\\s*+_?\\w++ = \\S++;|\\s*+(?:#|//)");
    private static final Pattern YAML_KEY = Pattern.compile("[\\p{L}_]++ ?[:：]|---\\s*$");
    private static final Pattern NUMBER = Pattern.compile("\\d[\\d.,]*+");
    private static final Pattern MARKUP = Pattern.compile("(?i)<(?:[?!]|svg|html)|%PDF");

    /** {@code hasUnit} tells whether the unit follows each number. */
    private record Id(String source, String qualifier, String name, boolean hasUnit) {
        boolean isUnnamed() {
            return name.equals(ConsoleLine.UNNAMED);
        }

        String label() {
            boolean tagged = Names.fold(source).contains(qualifier);
            return String.join(" ", source, tagged ? "" : qualifier, isUnnamed() ? "#" : name)
                    .strip()
                    .replace("  ", " ");
        }
    }

    private static final class Series {
        final Id id;
        final TimeName name;
        final SampleList values = new SampleList();
        final Map<DurationUnit, DurationParser> parsers = new EnumMap<>(DurationUnit.class);

        /** How many decimals every value so far has; -1 if they differ. */
        int places;

        /** The first few lines that it is on, other than code, with their numbers taken out. */
        final List<String> wordings = new ArrayList<>();

        Series(Id id) {
            this.id = id;
            name = TimeName.of(id.name());
        }

        /** A number with no unit is kept as it is, until all have been seen. */
        void add(ConsoleLine.Value value) {
            DurationUnit unit = id.hasUnit() ? DurationUnit.parse(value.unit()) : DurationUnit.S;
            int decimals = DurationParser.places(value.number());
            places = values.size() == 0 || decimals == places ? decimals : -1;
            values.add(parsers.computeIfAbsent(unit, key -> new DurationParser(key, ','))
                    .seconds(value.number()));
        }

        /** The unit that its values are now in; empty if that is unclear. */
        Optional<DurationUnit> unit(Optional<DurationUnit> given) {
            return id.hasUnit()
                    ? Optional.of(DurationUnit.S)
                    : given.or(name::unit).or(() -> DurationUnit.guess(values.typical()));
        }

        /** The higher, the likelier it is to have one value for each frame. */
        double weight() {
            return values.size() * (id.isUnnamed() ? 0.4 : name.isUnscaled() ? 1.1 : 1);
        }
    }

    private final ConsoleLine parser;
    private final String column;
    private final Map<Id, Series> all = new LinkedHashMap<>();
    private final List<Text> warnings = new ArrayList<>();
    private final List<Series> onLastLine = new ArrayList<>();
    private boolean console;
    private int count;

    ConsoleLogReader(String column) {
        this.column = column.strip();
        console = this.column.equals(ConsoleLine.UNNAMED);
        parser = new ConsoleLine(console ? "" : this.column);
    }

    /** Reads only as much as it takes to tell whether this is a log. */
    static ConsoleLogReader survey(CaptureFile file, List<String> head) throws IOException {
        if (startsAsYaml(head) && GenericTable.isDocument(head)) {
            return survey(head);
        }
        var reader = new ConsoleLogReader("");
        if (MARKUP.matcher(file.start()).lookingAt()) {
            return reader;
        }
        try (var lines = new LineReader(file.open(share -> {}))) {
            int chars = 0;
            for (String line = lines.next();
                    line != null && chars < SURVEY_CHARS && reader.count < SURVEY_VALUES;
                    line = lines.next()) {
                chars += line.length() + 1;
                reader.add(line, lines);
            }
        } catch (InputError unreadable) {
            // What came before it decides. If that is a log, reading it gives the error again.
            return reader;
        }
        return reader;
    }

    /** The same for lines that are at hand. */
    static ConsoleLogReader survey(List<String> head) {
        var reader = new ConsoleLogReader("");
        try {
            head.forEach(line -> reader.add(line, 0));
        } catch (InputError unreadable) {
            return reader;
        }
        return reader;
    }

    /**
     * Whether what was read is a log. An experiment, a rule or a lesson may mention dt too, but not many times, and not in
     * lines that differ only in their numbers.
     */
    boolean isLog(List<String> head) {
        boolean yaml = startsAsYaml(head);
        long lines = head.stream().filter(line -> !line.isBlank()).count();
        return ranked().stream()
                .map(series -> series.wordings.stream()
                        .filter(line ->
                                !yaml || !(line.startsWith(" ") || line.startsWith("\t") || line.startsWith("- ")))
                        .toList())
                .anyMatch(wordings -> wordings.size() >= SampleList.PATTERN_ROWS
                        || wordings.stream().anyMatch(line -> Collections.frequency(wordings, line) >= LEAST_VALUES)
                        || (!yaml && wordings.size() >= LEAST_VALUES && 2L * wordings.size() > lines));
    }

    private static boolean startsAsYaml(List<String> head) {
        return head.stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .limit(1)
                .anyMatch(line -> YAML_KEY.matcher(line).lookingAt());
    }

    /** What can be given as the column. */
    List<String> names() {
        return ranked().stream().map(series -> series.id.name()).distinct().toList();
    }

    Capture read(LineReader lines, CaptureOptions options) throws IOException {
        for (String line = lines.next(); line != null; line = lines.next()) {
            try {
                add(line, lines);
            } catch (InputError e) {
                throw e.atLine(lines.number());
            }
        }
        return finish(options);
    }

    private void add(String line, LineReader lines) {
        add(line, lines.finished() ? 0 : lines.number());
    }

    /** {@code unfinished} is the line's number if no line break ends it, and else 0. */
    private void add(String line, int unfinished) {
        if (line.isBlank() || GenericTable.isComment(line)) {
            return;
        }
        console = console || (line.contains("ngine") && ENGINE.matcher(line).find());
        Matcher folded = FOLDED.matcher(line);
        if (line.contains(" identical ") && folded.find()) {
            repeatLastLine(Integer.parseInt(folded.group(1)));
            return;
        }
        onLastLine.clear();
        for (ConsoleLine.Value value : parser.values(line)) {
            Series series = all.computeIfAbsent(
                    new Id(
                            value.source(),
                            value.qualifier(),
                            value.name(),
                            !value.unit().isEmpty()),
                    Series::new);
            if (all.size() > SamplesByProcess.MOST) {
                throw new InputError("capture.limit.processes", SamplesByProcess.MOST);
            }
            console |= value.fromConsole();
            if (unfinished > 0 && isCutOff(line, value, series)) {
                warnings.add(Message.of("capture.cut", unfinished));
                continue;
            }
            count(1);
            series.add(value);
            onLastLine.add(series);
            if (series.wordings.size() < SampleList.PATTERN_ROWS
                    && !CODE.matcher(line).lookingAt()) {
                series.wordings.add(NUMBER.matcher(line).replaceAll(""));
            }
        }
    }

    private static boolean isCutOff(String line, ConsoleLine.Value value, Series series) {
        return line.endsWith(value.number())
                && series.values.size() >= LEAST_VALUES
                && DurationParser.places(value.number()) < series.places;
    }

    private void repeatLastLine(int times) {
        for (Series series : onLastLine) {
            count(times);
            double last = series.values.get(series.values.size() - 1);
            for (int i = 0; i < times; i++) {
                series.values.add(last);
            }
        }
    }

    private void count(int more) {
        count += more;
        if (count > SampleList.MOST) {
            throw new InputError("capture.limit.frames", SampleList.MOST);
        }
    }

    /** Those with a frame in them, the likeliest first. */
    private List<Series> ranked() {
        return all.values().stream()
                .filter(series -> series.id.isUnnamed() ? console : !column.equals(ConsoleLine.UNNAMED))
                .filter(series -> series.values.typical() > 0)
                .sorted(Comparator.comparing((Series series) ->
                                !series.id.qualifier().isEmpty() || series.values.size() < LEAST_VALUES)
                        .thenComparingDouble(series -> -series.weight()))
                .toList();
    }

    private Capture finish(CaptureOptions options) {
        Optional<DurationUnit> given = options.givenUnit();
        List<Series> ranked = ranked();
        if (ranked.isEmpty()) {
            throw column.isEmpty()
                    ? new InputError("capture.unknown")
                    : new InputError("capture.console.name", Names.quote(column));
        }
        Series best = ranked.get(0);
        if (best.unit(given).isEmpty() && options.process().isBlank()) {
            throw new InputError(
                    "capture.console.unit",
                    Names.quote(best.id.label()),
                    Numbers.significant(best.values.typical(), 3));
        }
        var found = new ArrayList<FrameSeries>();
        var remarks = new ArrayList<List<Text>>();
        for (Series series : ranked) {
            series.unit(given).ifPresent(unit -> {
                List<Text> said = describe(series, unit, given.isPresent());
                series.values.convertFrom(unit);
                FrameList frames = series.values.finish();
                if (frames.size() > 0) {
                    found.add(new FrameSeries(ranked.size() > 1 ? series.id.label() : "", "", "", frames));
                    remarks.add(said);
                }
            });
        }
        int chosen = Capture.choose(found, options);
        warnings.addAll(0, remarks.get(chosen));
        if (found.size() > 1 && options.process().isBlank()) {
            List<String> others = found.stream().skip(1).map(FrameSeries::label).toList();
            warnings.add(Message.of("capture.console.others", TableHeader.listed(others)));
        }
        return Capture.of("console", found, options, warnings);
    }

    private List<Text> describe(Series series, DurationUnit unit, boolean unitGiven) {
        var said = new ArrayList<Text>();
        if (column.isEmpty()) {
            said.add(
                    series.id.isUnnamed()
                            ? Message.of("capture.console.unnamed")
                            : Message.of("capture.console.named", Names.quote(series.id.label())));
        }
        if (!unitGiven && !series.id.hasUnit() && series.name.unit().isEmpty()) {
            said.add(Message.of("capture.guess.unit", Numbers.significant(series.values.typical(), 3), unit.word()));
        }
        if (series.values.keepRising()) {
            said.add(Message.of("capture.rising"));
        }
        return said;
    }
}
