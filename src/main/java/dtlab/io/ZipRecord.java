package dtlab.io;

import dtlab.core.text.Encodings;
import dtlab.core.text.InputError;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * One entry of a zip's central directory, as PKWARE's APPNOTE lays it out. The JDK's readers refuse a whole zip over
 * one encrypted entry, and take all names to be in one encoding, so the directory is read here.
 *
 * @param size when unpacked, as the directory states it
 * @param offset of the entry's local header
 */
record ZipRecord(ByteBuffer zip, String name, int flags, int method, int crc, long size, long packedSize, long offset) {
    private static final int LOCAL_HEADER = 0x04034b50;
    private static final int CENTRAL_HEADER = 0x02014b50;
    private static final int END = 0x06054b50;
    private static final int ZIP64_LOCATOR = 0x07064b50;
    private static final int ZIP64_FIELD = 1;
    private static final int UNICODE_PATH_FIELD = 0x7075;
    private static final int UTF_8_NAME = 1 << 11;
    private static final int END_LENGTH = 22;
    private static final int ENCRYPTED = 1;
    private static final int STORED = 0;
    private static final int DEFLATED = 8;

    /** In place of a size or an offset that is given in the Zip64 field. */
    private static final long ELSEWHERE = 0xFFFFFFFFL;

    static List<ZipRecord> all(byte[] bytes) {
        ByteBuffer zip = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        try {
            int end = end(zip);
            long count = zip.getChar(end + 10);
            long start = unsigned(zip, end + 16);
            if (end >= 20 && zip.getInt(end - 20) == ZIP64_LOCATOR) {
                int end64 = Math.toIntExact(zip.getLong(end - 12));
                count = zip.getLong(end64 + 32);
                start = zip.getLong(end64 + 48);
            }
            if (count > Archive.MOST_ENTRIES) {
                throw new InputError("archive.limit.entries", Archive.MOST_ENTRIES);
            }
            var places = new ArrayList<Integer>();
            var unmarked = new ByteArrayOutputStream();
            for (int at = Math.toIntExact(start); places.size() < count; ) {
                if (zip.getInt(at) != CENTRAL_HEADER) {
                    throw new InputError("archive.damaged");
                }
                places.add(at);
                if (markedName(zip, at).isEmpty()) {
                    unmarked.writeBytes(storedName(zip, at));
                    unmarked.write('\n');
                }
                at += 46 + zip.getChar(at + 28) + zip.getChar(at + 30) + zip.getChar(at + 32);
            }
            Optional<Charset> charset = TextFiles.charsetOfNames(unmarked.toByteArray());
            return places.stream().map(at -> read(zip, at, charset)).toList();
        } catch (IndexOutOfBoundsException | ArithmeticException | IllegalArgumentException e) {
            throw new InputError("archive.damaged");
        }
    }

    /** The record that ends the directory. A comment of up to 64 KB may follow it. */
    private static int end(ByteBuffer zip) {
        int last = zip.limit() - END_LENGTH;
        for (int at = last; at >= Math.max(0, last - 0xFFFF); at--) {
            if (zip.getInt(at) == END) {
                return at;
            }
        }
        throw new InputError(zip.limit() >= 4 && zip.getInt(0) == LOCAL_HEADER ? "archive.damaged" : "archive.other");
    }

    private static byte[] storedName(ByteBuffer zip, int at) {
        byte[] name = new byte[zip.getChar(at + 28)];
        zip.get(at + 46, name);
        return name;
    }

    /** The name, if the zip gives it as UTF-8: by a flag, or in Info-ZIP's field, after a version and the stored name's CRC. */
    private static Optional<String> markedName(ByteBuffer zip, int at) {
        int extra = at + 46 + zip.getChar(at + 28);
        for (int field = extra; field + 4 <= extra + zip.getChar(at + 30); field += 4 + zip.getChar(field + 2)) {
            if (zip.getChar(field) == UNICODE_PATH_FIELD
                    && zip.getChar(field + 2) > 5
                    && zip.getInt(field + 5) == crcOf(storedName(zip, at))) {
                byte[] name = new byte[zip.getChar(field + 2) - 5];
                zip.get(field + 9, name);
                return TextFiles.strictly(name, Encodings.UTF_8);
            }
        }
        return (zip.getChar(at + 8) & UTF_8_NAME) == 0
                ? Optional.empty()
                : TextFiles.strictly(storedName(zip, at), Encodings.UTF_8);
    }

    /** A zip that a second tool has added to can hold names in UTF-8 beside those in a code page. */
    private static String unmarkedName(byte[] name, Optional<Charset> charset) {
        // A short name in GBK can be valid UTF-8 by chance, but then as letters of the scripts between these two.
        return TextFiles.strictly(name, Encodings.UTF_8)
                .filter(text -> charset.isEmpty() || text.chars().allMatch(c -> c < 0x100 || c >= 0x2000))
                .orElseGet(() -> TextFiles.name(name, charset));
    }

    private static int crcOf(byte[] bytes) {
        var sum = new CRC32();
        sum.update(bytes);
        return (int) sum.getValue();
    }

    /** @param charset of the names that are not marked as UTF-8 */
    private static ZipRecord read(ByteBuffer zip, int at, Optional<Charset> charset) {
        int extra = at + 46 + zip.getChar(at + 28);
        long[] numbers = {unsigned(zip, at + 24), unsigned(zip, at + 20), unsigned(zip, at + 42)};
        for (int field = extra; field + 4 <= extra + zip.getChar(at + 30); field += 4 + zip.getChar(field + 2)) {
            for (int i = 0, next = field + 4; i < numbers.length && zip.getChar(field) == ZIP64_FIELD; i++) {
                if (numbers[i] == ELSEWHERE) {
                    numbers[i] = zip.getLong(next) & Long.MAX_VALUE;
                    next += Long.BYTES;
                }
            }
        }
        return new ZipRecord(
                zip,
                markedName(zip, at).orElseGet(() -> unmarkedName(storedName(zip, at), charset)),
                zip.getChar(at + 8),
                zip.getChar(at + 10),
                zip.getInt(at + 16),
                numbers[0],
                numbers[1],
                numbers[2]);
    }

    private static long unsigned(ByteBuffer zip, int at) {
        return Integer.toUnsignedLong(zip.getInt(at));
    }

    /** Exactly {@link #size} bytes, whatever the packed data would grow to. */
    byte[] unpack() {
        if ((flags & ENCRYPTED) != 0) {
            throw new InputError("archive.entry.encrypted");
        }
        if (method != STORED && method != DEFLATED) {
            throw new InputError("archive.entry.method");
        }
        try {
            int header = Math.toIntExact(offset);
            ByteBuffer packed = zip.slice(
                    header + 30 + zip.getChar(header + 26) + zip.getChar(header + 28), Math.toIntExact(packedSize));
            byte[] bytes = new byte[Math.toIntExact(size)];
            if (method == STORED) {
                packed.get(0, bytes);
            } else {
                inflate(packed, bytes);
            }
            if (crcOf(bytes) != crc) {
                throw new InputError("archive.entry.damaged");
            }
            return bytes;
        } catch (IndexOutOfBoundsException | ArithmeticException | DataFormatException e) {
            throw new InputError("archive.entry.damaged");
        }
    }

    private static void inflate(ByteBuffer packed, byte[] into) throws DataFormatException {
        var inflater = new Inflater(true);
        try {
            inflater.setInput(packed);
            for (int done = 0; done < into.length; ) {
                int more = inflater.inflate(into, done, into.length - done);
                if (more == 0) {
                    throw new DataFormatException("the data ends after " + done + " bytes");
                }
                done += more;
            }
        } finally {
            inflater.end();
        }
    }
}
