package dtlab.core.script.engine.love;

import dtlab.core.script.language.lua.LuaSemantics;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import org.jspecify.annotations.Nullable;

/** A vector from a library that the script does not bring with it, with the names of hump.vector. It is shared, as any table is. */
final class LibraryVector extends Vec {
    LibraryVector(double... numbers) {
        super(numbers);
    }

    /** The library: calling it, or its {@code new}, makes a vector. */
    static ScriptObject library() {
        return new ScriptObject() {
            @Override
            public Object invoke(Arguments a) {
                a.context().allocate(1, 0);
                return new LibraryVector(a.number(0), a.number(1));
            }

            @Override
            public @Nullable Object call(String name, Arguments a) {
                return switch (name) {
                    case "new" -> invoke(a);
                    case "zero" -> new LibraryVector(0, 0);
                    case "fromPolar", "fromAngle" -> new LibraryVector(a.number(1, 1), 0).rotated(a.number(0));
                    default -> null;
                };
            }
        };
    }

    @Override
    public Vec like(double... numbers) {
        return new LibraryVector(numbers);
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (NameHints.fold(name)) {
            case "clone", "copy" -> copy();
            case "unpack", "split" -> LuaSemantics.results(x(), y());
            case "len", "length", "magnitude", "mag", "getmag" -> length();
            case "len2" -> dot(this);
            case "dist", "distance" -> distance(from(context, a.get(0)));
            case "dot" -> dot(from(context, a.get(0)));
            case "normalized" -> withLength(1);
            case "normalize", "normalizeinplace", "norm" -> set(withLength(1));
            case "rotated" -> rotated(a.number(0));
            case "rotate", "rotateinplace" -> set(rotated(a.number(0)));
            case "trimmed" -> limited(a.number(0));
            case "triminplace", "limit" -> set(limited(a.number(0)));
            case "perpendicular" -> like(-y(), x());
            case "lerp" -> lerp(from(context, a.get(0)), a.number(1));
            case "angleto" -> angle() - (a.has(0) ? from(context, a.get(0)).angle() : 0);
            default -> null;
        };
    }
}
