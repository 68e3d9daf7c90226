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
import java.util.function.DoubleConsumer;

/** Reads a frame-time capture, whose format is detected from its content. Bad input throws an {@link InputError}. */
public final class Captures {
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
        TableHeader header =
                TableFormats.find(source.head(), options.column()).orElseThrow(() -> new InputError("capture.unknown"));
        FrameTimeColumn columns = TableFormats.columns(header, options);
        try (var lines = new LineReader(source.open(progress))) {
            return new TableReader(header, columns).read(lines, options);
        }
    }

    /** Whether a file is a capture or some other table of numbers. One that cannot be read is neither. */
    public static boolean isCapture(Path file) {
        boolean named = file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.[ct]sv");
        try {
            var source = CaptureFile.of(file);
            if (CapFrameXReader.matches(source)) {
                return true;
            }
            List<String> head = source.head();
            return TableFormats.find(head, "").isPresent() || (named && !GenericTable.isDocument(head));
        } catch (IOException | InputError e) {
            return named;
        }
    }

    /** The columns to choose from, if this is a table for which a column and a unit must be given; else none. */
    public static List<String> columns(Path file) {
        return reading(FileNames.show(file), () -> {
            var source = CaptureFile.of(file);
            return CapFrameXReader.matches(source)
                    ? List.of()
                    : TableFormats.find(source.head(), "")
                            .filter(header -> TableFormats.of(header).isEmpty())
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
