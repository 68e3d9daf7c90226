package dtlab.core.text;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Tells how an editor has saved some text: as UTF-8, as UTF-16 or UTF-32 with or without a BOM, or in a {@link LegacyEncoding}.
 * Every reader of text asks here, on disk and in a browser.
 */
public final class Encodings {
    public static final String UTF_8 = "UTF-8";

    /** Those in which editors save. */
    private static final List<LegacyEncoding> OF_TEXT = Arrays.stream(LegacyEncoding.values())
            .filter(page -> !page.charset().startsWith("IBM"))
            .toList();

    /** By how many bits a reading must be cheaper than the next. Higher: more refusals. Lower: more wrong guesses. */
    private static final int MARGIN = 3;

    /** How many bytes are looked at to recognise UTF-16 without a BOM, or a code page. */
    private static final int SAMPLE = 4096;

    /** The platform's own decoders. */
    @FunctionalInterface
    public interface Decoder {
        /** Empty if the bytes are not valid in the named encoding. */
        Optional<String> strictly(byte[] bytes, String encoding);
    }

    private Encodings() {}

    /** The text has no BOM, and its lines end in \n. Fails with an {@link InputError} if the bytes are no text. */
    public static String decode(byte[] bytes, Decoder decoder) {
        ForeignFile.refuse(bytes);
        String text = decoder.strictly(bytes, wide(bytes).orElse(UTF_8))
                .filter(decoded -> wide(bytes).isPresent() || !isGbkByChance(decoded))
                .or(() -> decoder.strictly(bytes, of(bytes, decoder)))
                .filter(decoded -> decoded.indexOf(0) < 0)
                .orElseThrow(() -> new InputError("encoding.none"));
        return Strings.withoutBom(text).replace("\r\n", "\n").replace('\r', '\n');
    }

    /** The name of the bytes' encoding. An {@link InputError} says why it cannot be told. */
    public static String of(byte[] bytes, Decoder decoder) {
        return wide(bytes).orElseGet(() -> narrow(bytes, OF_TEXT, decoder));
    }

    /** UTF-8 if the bytes are valid in it, or else the likeliest of the code pages. An {@link InputError} says why there is none. */
    public static String narrow(byte[] bytes, List<LegacyEncoding> pages, Decoder decoder) {
        Optional<String> plain = decoder.strictly(bytes, UTF_8);
        if (plain.isPresent()) {
            return isGbkByChance(plain.get()) ? LegacyEncoding.CHINESE.charset() : UTF_8;
        }
        byte[] sample = wordsBeyondAscii(bytes);
        var readings = new ArrayList<Reading>();
        for (LegacyEncoding page : pages) {
            decoder.strictly(sample, page.charset()).ifPresent(text -> {
                if (readings.stream().noneMatch(other -> other.text().equals(text))) {
                    readings.add(new Reading(page, text, page.cost(sample, text)));
                }
            });
        }
        readings.sort((a, b) -> a.cost() - b.cost());
        refuseDamagedUtf8(
                bytes,
                sample,
                readings.isEmpty() ? Integer.MAX_VALUE : readings.get(0).cost());
        if (readings.isEmpty() || !readings.get(0).isPlausible()) {
            throw new InputError("encoding.unknown");
        }
        Reading best = readings.get(0);
        // Earlier releases read all such text as GBK, so it wins every close call.
        if (best.page() != LegacyEncoding.CHINESE
                && readings.size() > 1
                && readings.get(1).cost() - best.cost() < MARGIN) {
            throw new InputError(
                    "encoding.unsure",
                    best.page().title(),
                    readings.get(1).page().title());
        }
        return best.page().charset();
    }

    /**
     * A word or two in GBK can be valid UTF-8: 每帧 then reads as ÿ and a Hebrew accent. It shows in that each character
     * has the bytes of a common Chinese one, and that one is a phonetic sign, an old letter or an accent that nobody types.
     */
    private static boolean isGbkByChance(String utf8) {
        boolean odd = false;
        for (int i = 0; i < utf8.length(); i++) {
            char c = utf8.charAt(i);
            if (c >= 0x80 && (c >= 0x5C0 || (c & 0x3F) < 0x21)) {
                return false;
            }
            odd |= (c >= 0x220 && c < 0x2BB) || (c >= 0x2BD && c < 0x300) || (c >= 0x460 && c < 0x480) || c >= 0x5A0;
        }
        return odd;
    }

    private record Reading(LegacyEncoding page, String text, int cost) {
        boolean isPlausible() {
            return cost <= page.mostBits() * text.chars().filter(c -> c >= 0x80).count();
        }
    }

    /** The first words that tell one code page from another. No character of two or four bytes has one below "0". */
    private static byte[] wordsBeyondAscii(byte[] bytes) {
        var words = new ByteArrayOutputStream();
        boolean tells = false;
        for (int start = 0, at = 0, last = 0; at < bytes.length && words.size() < SAMPLE; at++) {
            tells |= bytes[at] < 0;
            if (at == bytes.length - 1 || (bytes[at] >= 0 && bytes[at] < '0')) {
                if (tells) {
                    if (start > last) {
                        words.write('\n');
                    }
                    words.write(bytes, start, at + 1 - start);
                    last = at + 1;
                }
                start = at + 1;
                tells = false;
            }
        }
        return words.toByteArray();
    }

    /** UTF-8 with a few stray bytes, as when two files are joined, would pass for some code page. */
    private static void refuseDamagedUtf8(byte[] bytes, byte[] sample, int costToBeat) {
        int cost = 0;
        int sound = 0;
        for (int at = 0; at < sample.length; ) {
            int length = utf8Length(sample, at);
            // A letter of two bytes is cheap if it is Western.
            cost += length == 0 ? 24 : length == 1 ? 0 : (sample[at] & 0xFF) == 0xC3 ? 4 : 12;
            sound += length > 1 ? 1 : 0;
            at += Math.max(1, length);
        }
        if ((sound > 0 && cost < costToBeat) || (bytes.length > 3 && leading(bytes, 3) == 0xEFBBBF)) {
            int line = 1;
            for (int at = 0; at < bytes.length && utf8Length(bytes, at) > 0; at += utf8Length(bytes, at)) {
                line += bytes[at] == '\n' ? 1 : 0;
            }
            throw new InputError("encoding.mixed").atLine(line);
        }
    }

    /** How many bytes the UTF-8 character here has; 0 if there is none. */
    private static int utf8Length(byte[] bytes, int at) {
        int lead = bytes[at] & 0xFF;
        int length = lead < 0x80 ? 1 : lead < 0xC2 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : lead < 0xF5 ? 4 : 0;
        for (int i = 1; i < length; i++) {
            if (at + i == bytes.length || (bytes[at + i] & 0xC0) != 0x80) {
                return 0;
            }
        }
        return length;
    }

    /** UTF-16 or UTF-32 with its byte order. It is known by the BOM, or else by the side on which ASCII characters have their zero bytes. */
    private static Optional<String> wide(byte[] bytes) {
        if (bytes.length >= 4) {
            int first = leading(bytes, 4);
            if (first == 0xFFFE0000 || (first & 0xFFFFFF) == 0) {
                return Optional.of("UTF-32LE");
            }
            if (first >>> 16 == 0) {
                return Optional.of("UTF-32BE");
            }
        }
        int mark = bytes.length < 2 ? 0 : leading(bytes, 2);
        if (mark == 0xFFFE || mark == 0xFEFF) {
            return Optional.of(mark == 0xFEFF ? "UTF-16BE" : "UTF-16LE");
        }
        int[] zeros = new int[2];
        int length = Math.min(bytes.length, SAMPLE);
        for (int i = 0; i < length; i++) {
            zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
        }
        if (Math.max(zeros[0], zeros[1]) * 16 <= length) {
            return Optional.empty();
        }
        return Optional.of(zeros[0] > zeros[1] ? "UTF-16BE" : "UTF-16LE");
    }

    /** The first bytes as a big-endian number. */
    private static int leading(byte[] bytes, int count) {
        int number = 0;
        for (int i = 0; i < count; i++) {
            number = (number << 8) | (bytes[i] & 0xFF);
        }
        return number;
    }

    /** The error for a file with more bytes than may be read. */
    public static InputError tooLarge(long maxBytes) {
        String bound = maxBytes % (1 << 20) == 0
                ? (maxBytes >> 20) + " MB"
                : maxBytes % 1024 == 0 ? (maxBytes >> 10) + " KB" : maxBytes + " B";
        return new InputError("error.limit.bytes", bound);
    }
}
