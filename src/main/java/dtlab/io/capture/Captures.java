package dtlab.io.capture;

import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.io.FileNames;
import dtlab.io.capture.table.LineReader;
import dtlab.io.capture.table.TableHeader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.regex.Pattern;

/** Reads a frame-time capture, whose format is detected from its content. Bad input throws an {@link InputError}. */
public final class Captures {
    /** The first row of MSI Afterburner's log: its type, a date and this title. */
    private static final Pattern AFTERBURNER =
            Pattern.compile("(?i)\"?0{0,2}\\W[^a-z]{0,60}(?:[ap]m\\W{1,9})?Hardware monitoring log");

    private Captures() {}

    /** {@code progress} is given the fraction that has been read, and may throw to cancel. */
    public static Capture read(Path file, CaptureOptions options, DoubleConsumer progress) {
        return reading(FileNames.show(file), () -> read(CaptureFile.of(file), options, progress));
    }

    /** A capture that is in memory. {@code name} is what errors call it. */
    public static Capture read(String name, byte[] bytes, CaptureOptions options) {
        return reading(
                name,
                () -> read(CaptureFile.of(() -> new ByteArrayInputStream(bytes), bytes.length), options, share -> {}));
    }

    private static Capture read(CaptureFile source, CaptureOptions options, DoubleConsumer progress)
            throws IOException {
        if (CapFrameXReader.matches(source)) {
            return CapFrameXReader.read(source, options, progress);
        }
        List<String> head = source.head();
        if (isAfterburner(head)) {
            throw new InputError("capture.afterburner");
        }
        try (var lines = new LineReader(source.open(progress))) {
            if (GfxinfoReader.matches(head, options)) {
                return GfxinfoReader.read(lines, options);
            }
            Optional<TableHeader> table = table(head, options.column());
            if (table.isPresent()) {
                return new TableReader(table.get(), TableFormats.columns(table.get(), options)).read(lines, options);
            }
            if (GenericTable.isDocument(head)
                    && options.column().isBlank()
                    && !ConsoleLogReader.survey(source, head).isLog(head)) {
                throw new InputError("capture.unknown");
            }
            return new ConsoleLogReader(options.column()).read(lines, options);
        }
    }

    private static boolean isAfterburner(List<String> head) {
        return head.stream().anyMatch(line -> AFTERBURNER.matcher(line).lookingAt());
    }

    /** A log with commas or bars in its lines may look like a table. It is one only if its header or the user says so. */
    private static Optional<TableHeader> table(List<String> head, String column) {
        return TableFormats.findKnown(head)
                .or(() -> GenericTable.find(head, column)
                        .filter(header -> column.strip().matches("\\d+")
                                || (column.isBlank() ? header.namesAUnit() : header.has(column))
                                || !ConsoleLogReader.survey(head).isLog(head)));
    }

    /**
     * Whether a file is a capture, a log of frame times or some other table of numbers, and not an experiment or other
     * text with a mistake in it. Where the content shows nothing, the name decides.
     */
    public static boolean isCapture(Path file) {
        boolean named = file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(?:[ct]sv|log|hml)");
        try {
            var source = CaptureFile.of(file);
            if (CapFrameXReader.matches(source)) {
                return true;
            }
            List<String> head = source.head();
            boolean document = GenericTable.isDocument(head);
            return isAfterburner(head)
                    || TableFormats.findKnown(head).isPresent()
                    || (!document && (named || GfxinfoReader.matches(head, CaptureOptions.NONE)))
                    || GenericTable.find(head, "")
                            .filter(GenericTable::isUnmistakable)
                            .isPresent()
                    || ConsoleLogReader.survey(source, head).isLog(head);
        } catch (IOException | InputError e) {
            return named;
        }
    }

    /** The columns or a log's names to choose from, if giving one and a unit could help; else none. */
    public static List<String> columns(Path file) {
        return reading(FileNames.show(file), () -> {
            var source = CaptureFile.of(file);
            if (CapFrameXReader.matches(source)) {
                return List.of();
            }
            List<String> head = source.head();
            if (isAfterburner(head) || GfxinfoReader.matches(head, CaptureOptions.NONE)) {
                return List.of();
            }
            Optional<TableHeader> table = table(head, "");
            return table.isEmpty()
                    ? ConsoleLogReader.survey(source, head).names()
                    : table.filter(header ->
                                    TableFormats.of(header).isEmpty() && !GenericTable.hasSplitDecimals(header))
                            .map(TableHeader::numericColumns)
                            .orElse(List.of());
        });
    }

    private interface Reading<T> {
        T get() throws IOException;
    }

    private static <T> T reading(String name, Reading<T> work) {
        try {
            return work.get();
        } catch (IOException e) {
            String cause = e instanceof NoSuchFileException
                    ? "error.io.missing"
                    : e instanceof AccessDeniedException ? "error.io.denied" : "";
            throw new InputError(
                            "error.read",
                            cause.isEmpty() ? Names.quote(String.valueOf(e.getMessage())) : Message.of(cause))
                    .inFile(name);
        } catch (InputError e) {
            throw e.inFile(name);
        }
    }
}
