package dtlab.window.widgets;

import dtlab.core.draw.surface.FontFace;
import dtlab.core.draw.surface.TextStyle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import javafx.scene.text.Font;

/** The bundled fonts in JavaFX, and the widths of their characters. Used on the JavaFX thread only. */
public final class Fonts {
    private static final double MEASURED_AT = 200;
    private static final Map<FontFace, String> NAMES = new EnumMap<>(FontFace.class);
    private static final Map<FontFace, float[]> ADVANCES = new EnumMap<>(FontFace.class);
    private static final Map<TextStyle, Font> SIZED = new HashMap<>();

    private static final Map<FontFace, byte[]> UNPACKED = new ConcurrentHashMap<>();

    private Fonts() {}

    public static void load() {
        Arrays.stream(FontFace.values()).forEach(Fonts::name);
    }

    /** Unpacks the font files ahead of need. Any thread may call this. */
    public static void unpack() {
        Arrays.stream(FontFace.values()).forEach(Fonts::bytes);
    }

    private static byte[] bytes(FontFace face) {
        return UNPACKED.computeIfAbsent(face, missing -> {
            try (InputStream in = face.open()) {
                return in.readAllBytes();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private static String name(FontFace face) {
        return NAMES.computeIfAbsent(face, missing -> {
            Font font = Font.loadFont(new ByteArrayInputStream(bytes(face)), 14);
            UNPACKED.put(face, new byte[0]);
            return Objects.requireNonNullElse(font, Font.getDefault()).getName();
        });
    }

    static Font of(FontFace face, double size) {
        return SIZED.computeIfAbsent(new TextStyle(face, size), type -> new Font(name(face), size));
    }

    static double width(String words, TextStyle type) {
        float[] advances = ADVANCES.computeIfAbsent(type.face(), face -> new float[Character.MAX_VALUE + 1]);
        double total = 0;
        for (int i = 0; i < words.length(); i++) {
            char c = words.charAt(i);
            if (advances[c] == 0) {
                var sample = new javafx.scene.text.Text(Character.isSurrogate(c) ? "m" : String.valueOf(c));
                sample.setFont(of(type.face(), MEASURED_AT));
                advances[c] = (float) Math.max(1e-6, sample.getLayoutBounds().getWidth() / MEASURED_AT);
            }
            total += advances[c];
        }
        return total * type.size();
    }
}
