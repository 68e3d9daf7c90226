package dtlab.core.script.language.gdscript;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.library.Counting;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import org.jspecify.annotations.Nullable;

/** GDScript's global functions and constants, as the class reference lists them under {@code @GlobalScope}. */
final class GdLibrary extends ScriptObject {
    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        Object found = name.equals("PI") || name.equals("TAU") || name.equals("INF")
                ? CommonMath.constant(name)
                : GdTypes.named(name);
        if (found != null) {
            with(name, found);
        }
        return found;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "print",
                    "prints",
                    "printt",
                    "printerr",
                    "print_debug",
                    "push_error",
                    "push_warning",
                    "assert",
                    "randomize",
                    "seed" -> Nil.NIL;
            case "str" -> {
                Object text = "";
                for (Object part : a.values()) {
                    text = context.operate(Operator.JOIN, text, part);
                }
                yield text;
            }
            case "len" -> CommonLists.size(context, a.get(0));
            case "range" -> Counting.range(a);
            case "is_instance_valid" -> a.has(0);
            case "preload", "load" ->
                a.text(0).endsWith(".gd")
                        ? context.module(a.text(0))
                        : context.guesses().standIn(baseName(a.text(0)), "PackedScene");
            case "yield" -> a.has(1) && !a.text(1).equals("completed") ? context.get(a.get(0), a.text(1)) : a.get(0);
            case "abs", "sign", "floor", "ceil", "round", "clamp", "snapped", "stepify" ->
                a.get(0) instanceof GdVector vector ? vector.call(name, a.from(1)) : GdMath.function(name, a);
            default -> {
                Object made = GdTypes.construct(name, a);
                yield made != null ? made : GdMath.function(name, a);
            }
        };
    }

    /** A scene's root node is usually named as its file is. */
    private static String baseName(String path) {
        String file = path.substring(path.lastIndexOf('/') + 1);
        return file.indexOf('.') > 0 ? file.substring(0, file.indexOf('.')) : "resource";
    }
}
