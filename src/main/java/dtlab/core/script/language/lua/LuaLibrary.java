package dtlab.core.script.language.lua;

import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.Results;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Lua's global functions and its modules, for one run (Lua 5.1 Reference Manual, section 5). Files and the system are out of reach. */
public final class LuaLibrary extends ScriptObject {
    /** What {@code error} was last called with, for the {@code pcall} around it. */
    private @Nullable Object raised;

    /** A module whose functions are one switch. */
    private static final class FunctionModule extends ScriptObject {
        private final BiFunction<String, Arguments, @Nullable Object> functions;

        FunctionModule(BiFunction<String, Arguments, @Nullable Object> functions) {
            this.functions = functions;
        }

        /** A function that is read as a value, as in {@code local floor = math.floor}, is called through a stand-in. */
        @Override
        public Object property(ScriptContext context, String name) {
            return new StandIn(name, name, this);
        }

        @Override
        public @Nullable Object call(String name, Arguments arguments) {
            return functions.apply(name, arguments);
        }
    }

    LuaLibrary() {}

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        ScriptObject module = switch (name) {
            case "_G" -> context.globals();
            case "math" ->
                new FunctionModule(LuaLibrary::math).with("pi", Math.PI).with("huge", Double.POSITIVE_INFINITY);
            case "table" -> new FunctionModule(LuaLists::function);
            case "string" -> new FunctionModule(LuaStrings::function);
            case "os" -> new FunctionModule(LuaLibrary::os);
            case "coroutine" -> new FunctionModule(LuaCoroutine::function);
            default -> null;
        };
        return module == null ? null : with(name, module).field(name);
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "ipairs" -> LuaIteration.ipairs(context, a.get(0));
            case "pairs" -> LuaIteration.pairs(context, a.get(0));
            case "next" -> LuaLists.next(a);
            case "unpack" -> LuaLists.function(name, a);
            case "select" ->
                a.get(0).equals("#")
                        ? (Object) (a.size() - 1.0)
                        : new Results(a.from((int) CommonMath.clamp(
                                        a.number(0) < 0 ? a.size() + a.number(0) : a.number(0), 1, a.size()))
                                .values());
            case "setmetatable" -> setMetatable(a.get(0), a.get(1));
            case "getmetatable" ->
                Objects.requireNonNullElse(a.get(0) instanceof LuaTable table ? table.metatable() : null, Nil.NIL);
            case "rawget" -> a.get(0) instanceof LuaTable table ? table.rawGet(a.get(1)) : Nil.NIL;
            case "rawset" -> {
                if (a.get(0) instanceof LuaTable table) {
                    table.rawSet(context, a.get(1), a.get(2));
                }
                yield a.get(0);
            }
            case "rawequal" -> a.get(0).equals(a.get(1));
            case "type" -> type(a.get(0));
            case "tostring" -> a.has(0) ? a.text(0) : "nil";
            case "tonumber" -> toNumber(context, a.get(0));
            case "require" -> context.module(a.text(0));
            // What it tests is often a guess, so it never fails.
            case "assert" -> new Results(a.values());
            case "error" -> {
                raised = a.get(0);
                yield raised;
            }
            case "pcall" -> protectedCall(a.get(0), a.from(1));
            case "xpcall" -> protectedCall(a.get(0), a.from(2));
            case "print", "collectgarbage" -> Nil.NIL;
            default -> null;
        };
    }

    private Object protectedCall(Object function, Arguments a) {
        raised = null;
        Object result = a.context().call(function, a.values().toArray());
        Object failure = raised;
        raised = null;
        return failure != null ? LuaSemantics.results(false, failure) : succeeded(result);
    }

    /** True, and then what a call has given. */
    static Results succeeded(Object result) {
        var values = new ArrayList<Object>(List.of(true));
        values.addAll(LuaSemantics.values(result));
        return new Results(values);
    }

    private static Object setMetatable(Object target, Object metatable) {
        if (target instanceof LuaTable table) {
            table.metatable(metatable instanceof ScriptObject object ? object : null);
        } else if (target instanceof StandIn unknown && metatable instanceof ScriptObject object) {
            unknown.prototype(Objects.requireNonNullElse(LuaTable.indexOf(object), object));
        }
        return target;
    }

    private static String type(Object value) {
        if (value instanceof StandIn unknown) {
            boolean isNumber = unknown.name().length() <= 2
                    || NameHints.has(unknown.name(), "speed width height radius angle time duration delay rate amount");
            return isNumber ? "number" : "table";
        } else if (value instanceof ScriptObject) {
            return value instanceof ScriptFunction ? "function" : value instanceof LuaCoroutine ? "thread" : "table";
        }
        return value instanceof Number
                ? "number"
                : value instanceof String ? "string" : value instanceof Boolean ? "boolean" : "nil";
    }

    private static Object toNumber(ScriptContext context, Object value) {
        if (value instanceof String text) {
            context.spend(text.length());
            return context.number(text) != 0 || text.trim().startsWith("0") ? (Object) context.number(text) : Nil.NIL;
        }
        return value instanceof Number || value instanceof StandIn ? (Object) context.number(value) : Nil.NIL;
    }

    private static @Nullable Object math(String name, Arguments a) {
        return switch (name) {
            case "random" -> random(a);
            case "randomseed" -> Nil.NIL;
            case "mod" -> a.number(0) % a.number(1);
            case "modf" -> LuaSemantics.results(a.number(0) - a.number(0) % 1, a.number(0) % 1);
            default -> CommonMath.function(name, a);
        };
    }

    /** From 0 up to 1; or a whole number from 1 to the one argument, or between the two. */
    public static double random(Arguments a) {
        double draw = a.context().random();
        double low = a.has(1) ? a.number(0) : 1;
        return a.has(0) ? Math.floor(draw * (a.number(a.has(1) ? 1 : 0) - low + 1)) + low : draw;
    }

    private static @Nullable Object os(String name, Arguments a) {
        return switch (name) {
            case "clock" -> a.context().clock().realTime();
            case "time" -> Math.floor(a.context().clock().realTime() + 1e-9);
            case "difftime" -> a.number(0) - a.number(1);
            default -> null;
        };
    }
}
