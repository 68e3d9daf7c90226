package dtlab.core.script.engine.godot;

import dtlab.core.script.language.gdscript.GdCallable;
import dtlab.core.script.language.gdscript.GdSignal;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptObject;
import org.jspecify.annotations.Nullable;

/** The methods of every Godot object that reach a signal, a method or a property by its name. */
final class NodeMessages {
    private NodeMessages() {}

    static @Nullable Object call(ScriptObject target, String name, Arguments a) {
        ScriptContext context = a.context();
        switch (name) {
            case "connect", "disconnect", "is_connected" -> {
                return signal(target, a) instanceof GdSignal signal
                        ? signal.call(name, Arguments.of(context, listener(a)))
                        : Nil.NIL;
            }
            case "emit_signal" -> {
                return signal(target, a) instanceof GdSignal signal ? signal.call("emit", a.from(1)) : Nil.NIL;
            }
            case "call", "call_deferred" -> {
                return context.call(
                        context.get(target, a.text(0)), a.from(1).values().toArray());
            }
            case "get" -> {
                return context.get(target, a.text(0));
            }
            case "set", "set_deferred" -> context.set(target, a.text(0), a.get(1));
            default -> {
                return null;
            }
        }
        return Nil.NIL;
    }

    private static Object signal(ScriptObject target, Arguments a) {
        return a.context().get(target, a.text(0));
    }

    /** Version 3 gives an object, the name of its method, and further arguments for it. */
    private static Object listener(Arguments a) {
        if (!(a.get(2) instanceof String method)) {
            return a.get(1);
        }
        Object function = a.context().get(a.get(1), method);
        return a.get(3) instanceof ScriptList bound ? new GdCallable(function, bound.items()) : function;
    }
}
