package dtlab.core.script.engine.love;

import dtlab.core.script.language.lua.LuaSemantics;
import dtlab.core.script.language.lua.LuaTable;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import dtlab.core.script.value.Vec;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Stands in for the helpers and small libraries that most LÖVE games have in other files, by their usual names. */
final class LuaHelpers {
    private LuaHelpers() {}

    /** What an unknown name is likely to be; null if it suggests nothing. */
    static @Nullable Object named(StandIn unknown) {
        if (unknown.isResult()) {
            return null;
        }
        String name = NameHints.fold(unknown.name().substring(unknown.name().lastIndexOf('.') + 1));
        return switch (name) {
            case "vector", "vector2", "vector2d", "vec", "vec2", "brinevector" -> LibraryVector.library();
            case "lerp", "clamp", "sign", "round" -> function(a -> CommonMath.function(name, a));
            case "deepcopy", "shallowcopy" ->
                function(a -> a.get(0) instanceof LuaTable table ? table.copy(a.context()) : a.get(0));

            default -> LibraryClass.isLibrary(name) ? LibraryClass.library() : null;
        };
    }

    /** An unknown function whose name could as well be a number's; null if it suggests nothing. */
    static @Nullable Object call(String name, Arguments a) {
        return NameHints.has(name, "dist") && !NameHints.has(name, "distr disto sq 2") ? distance(a) : null;
    }

    /** Between two points, given as four numbers or as two things with an x and a y. */
    private static @Nullable Object distance(Arguments a) {
        if (a.size() == 4) {
            return StrictMath.hypot(a.number(2) - a.number(0), a.number(3) - a.number(1));
        }
        var point = new Vec(0, 0);
        return a.size() == 2 ? point.from(a.context(), a.get(0)).distance(point.from(a.context(), a.get(1))) : null;
    }

    private static ScriptObject function(Function<Arguments, @Nullable Object> code) {
        return new ScriptObject() {
            @Override
            public @Nullable Object invoke(Arguments arguments) {
                return code.apply(arguments);
            }
        };
    }

    /** A method of an unknown object; null if its name suggests nothing. */
    static @Nullable Object callOn(StandIn receiver, String name, Arguments a) {
        ScriptContext context = a.context();
        if (LibraryClass.isExtending(name)) {
            return LibraryClass.define(receiver, a);
        } else if (name.equals("new")) {
            // Each call makes another object.
            context.allocate(4, 0);
            return new StandIn(receiver.path() + ":new()", name, null);
        } else if ((name.equals("move") || name.equals("check"))
                && a.size() >= 3
                && NameHints.has(receiver.name(), "world")) {
            // The library bump: with nothing in the way, the item reaches its goal.
            return LuaSemantics.results(a.number(1), a.number(2), new LuaTable(), 0.0);
        } else if (name.equals("after") && a.get(1) instanceof ScriptFunction action) {
            context.timers().after(a.number(0), () -> context.call(action));
        } else if (name.equals("every") && a.get(1) instanceof ScriptFunction action) {
            context.timers().every(a.number(0), a.number(0), () -> context.call(action));
        }
        return call(name, a);
    }
}
