package dtlab.io.capture;

import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.io.TextFiles;
import dtlab.io.capture.table.LineReader;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * A capture as text, in the encoding that its first bytes show.
 *
 * @param start the first few thousand characters
 */
record CaptureFile(Content content, long size, Charset charset, String start) {
    private static final long MAX_BYTES = 500L << 20;
    private static final int SAMPLE_BYTES = 1 << 14;
    private static final int HEAD_LINES = 200;
    private static final int HEAD_CHARS = 1 << 21;

    /** Gives the bytes from their start, each time that it is asked. */
    interface Content {
        InputStream open() throws IOException;
    }

    static CaptureFile of(Path path) throws IOException {
        var attributes = Files.readAttributes(path, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw new InputError(
                    "error.read", Message.of(attributes.isDirectory() ? "error.io.folder" : "error.io.special"));
        }
        return of(() -> Files.newInputStream(path), attributes.size());
    }

    static CaptureFile of(Content content, long size) throws IOException {
        if (size > MAX_BYTES) {
            throw new InputError("error.limit.bytes", (MAX_BYTES >> 20) + " MB");
        }
        if (size == 0) {
            throw new InputError("capture.empty");
        }
        try (InputStream in = content.open()) {
            byte[] sample = in.readNBytes(SAMPLE_BYTES);
            Charset charset = TextFiles.charsetOfLog(sample);
            // A crash can leave zeros at the end; anywhere else they mean that this is not text.
            String start = new String(sample, charset).replace("\uFEFF", "").trim();
            if (start.indexOf(0) >= 0) {
                throw new InputError("encoding.none");
            }
            return new CaptureFile(content, size, charset, start);
        }
    }

    /** The first lines, from which the format is detected. */
    List<String> head() throws IOException {
        var head = new ArrayList<String>();
        try (var lines = new LineReader(open(share -> {}))) {
            int chars = 0;
            for (String line = lines.next();
                    line != null && head.size() < HEAD_LINES && chars < HEAD_CHARS;
                    line = lines.next()) {
                head.add(line);
                chars += line.length();
            }
        }
        return head;
    }

    /** The text after any byte order mark. */
    Reader open(DoubleConsumer progress) throws IOException {
        var reader =
                new PushbackReader(new InputStreamReader(new ProgressStream(content.open(), size, progress), charset));
        int first;
        do {
            first = reader.read();
        } while (first == 0xFEFF);
        if (first >= 0) {
            reader.unread(first);
        }
        return reader;
    }

    /** Reports progress after each megabyte, and enforces the size limit on a file that is still growing. */
    private static final class ProgressStream extends FilterInputStream {
        private final long size;
        private final DoubleConsumer progress;
        private long done;

        ProgressStream(InputStream in, long size, DoubleConsumer progress) {
            super(new BufferedInputStream(in, 1 << 16));
            this.size = size;
            this.progress = progress;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            int count = in.read(bytes, offset, length);
            long before = done;
            done += Math.max(0, count);
            if (done > MAX_BYTES) {
                throw new InputError("error.limit.bytes", (MAX_BYTES >> 20) + " MB");
            }
            if (count < 0 || done >> 20 != before >> 20) {
                progress.accept(Math.min(1, (double) done / (double) size));
            }
            return count;
        }
    }
}
