package dtlab.ui;

import dtlab.draw.Face;
import dtlab.draw.Type;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.text.Font;

/** The bundled fonts in JavaFX, and the widths of their characters. Used on the JavaFX thread only. */
final class Fonts {
    private static final double MEASURED_AT = 200;
    private static final Map<Face, String> NAMES = new EnumMap<>(Face.class);
    private static final Map<Face, float[]> ADVANCES = new EnumMap<>(Face.class);
    private static final Map<Type, Font> SIZED = new HashMap<>();

    private Fonts() {}

    static void load() {
        Arrays.stream(Face.values()).forEach(Fonts::name);
    }

    private static String name(Face face) {
        return NAMES.computeIfAbsent(face, missing -> {
            try (InputStream in = face.open()) {
                return Objects.requireNonNullElse(Font.loadFont(in, 14), Font.getDefault())
                        .getName();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    static Font of(Face face, double size) {
        return SIZED.computeIfAbsent(new Type(face, size), type -> new Font(name(face), size));
    }

    static double width(String words, Type type) {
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
