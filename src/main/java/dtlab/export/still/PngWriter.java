package dtlab.export.still;

import dtlab.core.draw.figure.Drawing;
import dtlab.core.draw.figure.FigureMetadata;
import dtlab.io.figure.FigureFiles;
import java.awt.image.DataBufferInt;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/** Writes a drawing as a PNG with its title and experiment embedded. It paints a band of rows at a time, so any size fits in memory. */
public final class PngWriter {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final int BAND_PIXELS = 1 << 23;
    private static final byte BITS = 8;
    private static final byte RGBA = 6;
    private static final byte FILTER_UP = 2;
    private static final byte UNIT_METRE = 1;
    private static final double METRES_PER_POINT = 0.0254 / 72;
    private static final int COMPRESSION = 4;
    private static final int TOP_BITS = 0x80808080;

    private PngWriter() {}

    /**
     * The drawing may be painted more than once. The stream stays open.
     *
     * @param widthPoints the printed width, from which the stated resolution follows
     */
    public static void write(
            Drawing drawing, int widthPixels, double widthPoints, FigureMetadata metadata, OutputStream stream)
            throws IOException {
        var out = new DataOutputStream(stream);
        int height = RasterSurface.height(drawing, widthPixels);
        out.writeLong(SIGNATURE);
        chunk(
                out,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(widthPixels)
                        .putInt(height)
                        .put(BITS)
                        .put(RGBA)
                        .array(),
                13);
        int pixelsPerMetre = (int) Math.round(widthPixels / (widthPoints * METRES_PER_POINT));
        chunk(
                out,
                "pHYs",
                ByteBuffer.allocate(9)
                        .putInt(pixelsPerMetre)
                        .putInt(pixelsPerMetre)
                        .put(UNIT_METRE)
                        .array(),
                9);
        text(out, "Title", metadata.title());
        text(out, "Description", metadata.description());
        text(out, FigureFiles.KEY, metadata.experimentBytes(piece -> piece.replace('\0', ' ')));
        var deflater = new Deflater(COMPRESSION);
        try {
            pixels(drawing, widthPixels, height, deflater, out);
        } finally {
            deflater.end();
        }
        chunk(out, "IEND", new byte[0], 0);
        out.flush();
    }

    private static void pixels(Drawing drawing, int width, int height, Deflater deflater, DataOutputStream out)
            throws IOException {
        int band = Math.max(1, BAND_PIXELS / width);
        int[] above = new int[width];
        int[] filtered = new int[width];
        ByteBuffer row = ByteBuffer.allocate(1 + 4 * width).put(FILTER_UP);
        ByteBuffer packed = ByteBuffer.allocate(1 << 16);
        for (int top = 0; top < height; top += band) {
            int rows = Math.min(band, height - top);
            var buffer = RasterSurface.paintRows(drawing, width, top, rows)
                    .getRaster()
                    .getDataBuffer();
            for (int y = 0; y < rows; y++) {
                filter(((DataBufferInt) buffer).getData(), y * width, above, filtered);
                row.asIntBuffer().put(filtered);
                deflater.setInput(row.array());
                while (!deflater.needsInput()) {
                    drain(deflater, packed, out);
                }
            }
        }
        deflater.finish();
        while (!deflater.finished()) {
            drain(deflater, packed, out);
        }
    }

    /** PNG's Up filter: each channel minus the one above it. One subtraction does all four, then ARGB becomes RGBA. */
    private static void filter(int[] pixels, int start, int[] above, int[] filtered) {
        for (int x = 0; x < above.length; x++) {
            int pixel = pixels[start + x];
            int difference = ((pixel | TOP_BITS) - (above[x] & ~TOP_BITS)) ^ ((pixel ^ ~above[x]) & TOP_BITS);
            filtered[x] = (difference << 8) | (difference >>> 24);
            above[x] = pixel;
        }
    }

    private static void drain(Deflater deflater, ByteBuffer packed, DataOutputStream out) throws IOException {
        deflater.deflate(packed);
        if (!packed.hasRemaining() || deflater.finished()) {
            byte[] data = new byte[packed.position()];
            packed.get(0, data);
            chunk(out, "IDAT", data, data.length);
            packed.clear();
        }
    }

    private static void text(DataOutputStream out, String keyword, String words) throws IOException {
        text(out, keyword, List.of(words.replace('\0', ' ').getBytes(StandardCharsets.UTF_8)));
    }

    /** Uncompressed, and with no language tag or translated keyword. */
    private static void text(DataOutputStream out, String keyword, Iterable<byte[]> pieces) throws IOException {
        byte[] head = ("iTXt" + keyword + "\0\0\0\0\0").getBytes(StandardCharsets.US_ASCII);
        int length = head.length - "iTXt".length();
        for (byte[] piece : pieces) {
            length += piece.length;
        }
        out.writeInt(length);
        var checked = new java.util.zip.CheckedOutputStream(out, new CRC32());
        checked.write(head);
        for (byte[] piece : pieces) {
            checked.write(piece);
        }
        out.writeInt((int) checked.getChecksum().getValue());
    }

    private static void chunk(DataOutputStream out, String type, byte[] data, int length) throws IOException {
        var check = new CRC32();
        check.update(type.getBytes(StandardCharsets.US_ASCII));
        check.update(data, 0, length);
        out.writeInt(length);
        out.writeBytes(type);
        out.write(data, 0, length);
        out.writeInt((int) check.getValue());
    }
}
