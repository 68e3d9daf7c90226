package dtlab.core.script.language.gdscript;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import org.jspecify.annotations.Nullable;

/** A {@code Rect2}. Its fields are its corner and its size, and it is copied as a vector is. */
public final class GdRect extends ScriptObject {
    private final Vec position;
    private final Vec size;

    public GdRect(Vec position, Vec size) {
        this.position = position.copy();
        this.size = size.copy();
        with("position", this.position).with("size", this.size);
    }

    static GdRect of(Arguments a) {
        var flat = new GdVector(0, 0);
        return a.size() == 4
                ? new GdRect(flat.like(a.number(0), a.number(1)), flat.like(a.number(2), a.number(3)))
                : new GdRect(flat.from(a.context(), a.get(0)), flat.from(a.context(), a.get(1)));
    }

    @Override
    public ScriptObject stored() {
        return new GdRect(position, size);
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return name.equals("end") ? position.plus(size, 1) : null;
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        if (field(name) instanceof Vec held) {
            held.set(held.from(context, value));
            return true;
        }
        return false;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return switch (name) {
            case "get_center" -> position.plus(size, 0.5);
            case "grow" ->
                new GdRect(position.plus(new GdVector(1, 1), -a.number(0)), size.plus(new GdVector(2, 2), a.number(0)));
            case "has_point" -> {
                Vec inside = position.from(a.context(), a.get(0)).plus(position, -1);
                yield inside.x() >= 0 && inside.y() >= 0 && inside.x() < size.x() && inside.y() < size.y();
            }
            default -> null;
        };
    }
}
