package dtlab.core.script.language.lua;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.library.Counting;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.Results;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Semantics;
import dtlab.core.script.value.StandIn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lua's rules for values (Lua 5.1 Reference Manual, sections 2.2 to 2.5). Every number is a double. */
public final class LuaSemantics extends Semantics {
    // Operators that the parser writes, for what the shared tree has no node.
    /** A numeric {@code for}, on its two or three numbers. */
    static final String COUNT = "count";
    /** A generic {@code for}, on what follows {@code in}. */
    static final String EACH = "each";
    /** The values of {@code ...}, from the list that holds them. */
    static final String VARARGS = "varargs";
    /** One expression that is assigned to several variables. */
    static final String RESULTS = "results";

    LuaSemantics() {
        super(Trait.COLON_CALLS, Trait.MISSING_IS_NIL);
    }

    /** What a function returns to give several values. */
    public static Results results(Object... values) {
        return new Results(List.of(values));
    }

    /** All the values that a call has given. */
    static List<Object> values(Object result) {
        return result instanceof Results many ? many.values() : List.of(result);
    }

    static Object first(Object result) {
        return at(values(result), 0);
    }

    static Object at(List<Object> values, int index) {
        return index < values.size() ? values.get(index) : Nil.NIL;
    }

    static double length(ScriptContext context, Object value) {
        return value instanceof LuaTable table
                ? table.length()
                : value instanceof String || value instanceof StandIn
                        ? context.number(CommonLists.size(context, value))
                        : 0;
    }

    @Override
    public ScriptObject library() {
        return new LuaLibrary();
    }

    @Override
    public @Nullable Object property(ScriptContext context, Object receiver, String name) {
        return null;
    }

    @Override
    public @Nullable Object call(Object receiver, String name, Arguments arguments) {
        return receiver instanceof String ? LuaStrings.function(name, arguments.after(receiver)) : null;
    }

    /** 0 and the empty string are true. */
    @Override
    public boolean isTruthy(Object value) {
        return true;
    }

    @Override
    public ScriptObject newMap() {
        return new LuaTable();
    }

    @Override
    public Object unary(ScriptContext context, String operator, Object operand) {
        return switch (operator) {
            case COUNT -> {
                Arguments a = Arguments.of(context, values(operand).toArray());
                yield new Counting(a.number(0), a.number(1), a.number(2, 1), true);
            }
            case EACH -> LuaIteration.of(context, values(operand));
            case VARARGS -> new Results(context.items(operand));
            case RESULTS -> operand instanceof StandIn ? operand : new Results(values(operand));
            default -> length(context, operand);
        };
    }

    /** Adding a string reads it as a number, and no number equals true or false. */
    @Override
    public @Nullable Object operate(ScriptContext context, Operator operator, Object left, Object right) {
        if (operator == Operator.ADD && (left instanceof String || right instanceof String)) {
            return context.number(left) + context.number(right);
        }
        boolean mixesKinds = (left instanceof Boolean && right instanceof Number)
                || (left instanceof Number && right instanceof Boolean);
        return operator == Operator.EQUAL && mixesKinds ? (Object) false : null;
    }
}
