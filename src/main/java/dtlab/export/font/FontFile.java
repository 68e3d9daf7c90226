package dtlab.export.font;

import dtlab.core.draw.surface.FontFace;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The advances and outlines in a bundled TrueType font. Reading them here keeps the system's font machinery out of
 * figures: it is slow to start, needs native libraries, and shapes letters differently from one machine to the next.
 *
 * <p>FontBox could read them, but it takes 6 times the CPU time to open the three fonts from a cold start. That makes
 * one PNG take 1.1 times as much, which would put the {@code figures} benchmark over its target.
 */
public final class FontFile {
    private static final Map<FontFace, FontFile> LOADED = new ConcurrentHashMap<>();

    private final ByteBuffer data;
    private final Map<String, Integer> tables = new HashMap<>();
    private final double unitsPerEm;
    private final int characterMap;
    private final int metrics;
    private final int metricCount;

    private FontFile(InputStream file) {
        try (InputStream in = file) {
            data = ByteBuffer.wrap(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        for (int i = 0; i < data.getChar(4); i++) {
            byte[] tag = new byte[4];
            data.get(12 + 16 * i, tag);
            tables.put(new String(tag, StandardCharsets.US_ASCII), data.getInt(20 + 16 * i));
        }
        unitsPerEm = data.getChar(table("head") + 18);
        characterMap = basicPlaneMap();
        metrics = table("hmtx");
        metricCount = data.getChar(table("hhea") + 34);
    }

    public static FontFile of(FontFace face) {
        return LOADED.computeIfAbsent(face, missing -> read(face.open()));
    }

    /** A font that a library brings along. The stream is closed. */
    public static FontFile read(InputStream file) {
        return new FontFile(file);
    }

    private int table(String tag) {
        return Objects.requireNonNull(tables.get(tag), tag);
    }

    private int basicPlaneMap() {
        int cmap = table("cmap");
        for (int i = 0; i < data.getChar(cmap + 2); i++) {
            int map = cmap + data.getInt(cmap + 8 + 8 * i);
            if (data.getChar(map) == 4) {
                return map;
            }
        }
        throw new IllegalStateException("A bundled font has no character map of format 4");
    }

    /** The index of a character's glyph, or 0 if the font has none. */
    public int glyph(int character) {
        int stride = data.getChar(characterMap + 6);
        int ends = characterMap + 14;
        int low = 0;
        int high = stride / 2 - 1;
        while (low < high) {
            int middle = (low + high) / 2;
            if (data.getChar(ends + 2 * middle) < character) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        int segment = ends + 2 * low + 2;
        int start = data.getChar(segment + stride);
        if (character < start || character >= 0xFFFF) {
            return 0;
        }
        int delta = data.getShort(segment + 2 * stride);
        int offset = data.getChar(segment + 3 * stride);
        if (offset == 0) {
            return (character + delta) & 0xFFFF;
        }
        int listed = data.getChar(segment + 3 * stride + offset + 2 * (character - start));
        return listed == 0 ? 0 : (listed + delta) & 0xFFFF;
    }

    /** In ems. */
    double advance(int glyph) {
        return data.getChar(metrics + 4 * Math.min(glyph, metricCount - 1)) / unitsPerEm;
    }

    /** In ems, with y growing downwards from the baseline. */
    public Path2D outline(int glyph) {
        Path2D path = contours(glyph);
        path.transform(AffineTransform.getScaleInstance(1 / unitsPerEm, -1 / unitsPerEm));
        return path;
    }

    private int location(int glyph) {
        return data.getShort(table("head") + 50) == 0
                ? 2 * data.getChar(table("loca") + 2 * glyph)
                : data.getInt(table("loca") + 4 * glyph);
    }

    private Path2D contours(int glyph) {
        var path = new Path2D.Double();
        int length = location(glyph + 1) - location(glyph);
        if (length > 0) {
            ByteBuffer in = data.slice(table("glyf") + location(glyph), length);
            int count = in.getShort();
            in.position(10);
            if (count < 0) {
                addComponents(in, path);
            } else if (count > 0) {
                GlyphContours.read(in, count, path);
            }
        }
        return path;
    }

    /** A composite glyph: one made of others, such as a letter and its accent. */
    private void addComponents(ByteBuffer in, Path2D path) {
        boolean more = true;
        while (more) {
            int flags = in.getChar();
            Path2D part = contours(in.getChar());
            boolean wide = (flags & 0x01) != 0;
            boolean scaled = (flags & 0xC8) != 0;
            boolean twoScales = (flags & 0xC0) != 0;
            boolean skewed = (flags & 0x80) != 0;
            double x = wide ? in.getShort() : in.get();
            double y = wide ? in.getShort() : in.get();
            double xx = scaled ? in.getShort() / 16384.0 : 1;
            double xy = skewed ? in.getShort() / 16384.0 : 0;
            double yx = skewed ? in.getShort() / 16384.0 : 0;
            double yy = twoScales ? in.getShort() / 16384.0 : xx;
            path.append(part.getPathIterator(new AffineTransform(xx, xy, yx, yy, x, y)), false);
            more = (flags & 0x20) != 0;
        }
    }
}
