package dtlab.core.text;

import java.util.Optional;

/** Tells how an editor has saved some text: as UTF-8, as UTF-16 or UTF-32 with or without a BOM, or as GB18030. */
public final class Encodings {
    public static final String UTF_8 = "UTF-8";

    /** It includes GBK. */
    public static final String CHINESE = "GB18030";

    /** How many bytes are looked at to recognise UTF-16 without a BOM. */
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
        String text = wide(bytes)
                .map(encoding -> decoder.strictly(bytes, encoding))
                .orElseGet(() -> narrow(bytes, decoder))
                .filter(decoded -> decoded.indexOf(0) < 0)
                .orElseThrow(() -> new InputError("error.encoding"));
        return Strings.withoutBom(text).replace("\r\n", "\n").replace('\r', '\n');
    }

    /** As UTF-8, or else as GB18030. */
    public static Optional<String> narrow(byte[] bytes, Decoder decoder) {
        return decoder.strictly(bytes, UTF_8).or(() -> decoder.strictly(bytes, CHINESE));
    }

    /** UTF-16 or UTF-32 with its byte order. It is known by the BOM, or else by the side on which ASCII characters have their zero bytes. */
    public static Optional<String> wide(byte[] bytes) {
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
