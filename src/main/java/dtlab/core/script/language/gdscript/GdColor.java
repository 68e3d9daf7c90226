package dtlab.core.script.language.gdscript;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code Color}: red, green, blue and alpha from 0 to 1. It is copied as a vector is. */
public final class GdColor extends GdVector {
    private static final List<String> AXES = List.of("r", "g", "b", "a");

    public GdColor(double... numbers) {
        super(numbers);
    }

    /** From three or four numbers up to {@code full}; or from another colour, a name or a code, and an alpha. */
    static GdColor of(Arguments a, double full) {
        if (a.size() >= 3) {
            return new GdColor(a.number(0) / full, a.number(1) / full, a.number(2) / full, a.number(3, full) / full);
        }
        GdColor color = a.get(0) instanceof GdColor other
                ? new GdColor(other.at.clone())
                : named(a.has(0) ? a.text(0) : "black");
        color.at[3] = a.number(1, color.at[3]);
        return color;
    }

    /** Any but the commonest colours is grey, since its shade does not bear on time. */
    static GdColor named(String name) {
        return switch (NameHints.fold(name)) {
            case "white" -> new GdColor(1, 1, 1, 1);
            case "black" -> new GdColor(0, 0, 0, 1);
            case "red" -> new GdColor(1, 0, 0, 1);
            case "green" -> new GdColor(0, 1, 0, 1);
            case "blue" -> new GdColor(0, 0, 1, 1);
            case "transparent" -> new GdColor(1, 1, 1, 0);
            default -> new GdColor(0.5, 0.5, 0.5, 1);
        };
    }

    @Override
    public Vec like(double... numbers) {
        return new GdColor(numbers);
    }

    @Override
    public List<String> axes() {
        return AXES;
    }

    /** {@code a8} and its like are whole numbers up to 255. */
    private int byteAxis(String name) {
        return name.length() == 2 && name.charAt(1) == '8' ? AXES.indexOf(name.substring(0, 1)) : -1;
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return byteAxis(name) >= 0
                ? context.semantics().whole(Math.floor(get(byteAxis(name)) * 255 + 0.5))
                : part(name);
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        return byteAxis(name) >= 0
                ? super.setProperty(context, name.substring(0, 1), context.truncate(context.number(value)) / 255)
                : super.setProperty(context, name, value);
    }
}
