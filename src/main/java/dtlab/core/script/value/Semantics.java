package dtlab.core.script.value;

import dtlab.core.script.syntax.Operator;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What differs between the languages once they are parsed. One instance serves all runs, so it holds no state. */
public abstract class Semantics {
    public enum Trait {
        /** Integers are Longs. */
        INTEGERS,
        /** Dividing two integers drops the fraction. */
        INTEGER_DIVISION,
        /** A plain name in a method may be a member. */
        IMPLICIT_SELF,
        /** A name that a function assigns is its own, unless it is declared {@link Stmt.Outer}. */
        ASSIGNMENT_DECLARES,
        /** A method is passed its object only by a call with a colon. */
        COLON_CALLS,
        /** Reading a member or a global that has not been set is no error, and gives nil. */
        MISSING_IS_NIL
    }

    private final Set<Trait> traits;

    protected Semantics(Trait... traits) {
        this.traits = EnumSet.noneOf(Trait.class);
        Collections.addAll(this.traits, traits);
    }

    public final boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** A whole number as this language holds it. */
    public final Object whole(double value) {
        return has(Trait.INTEGERS) && Math.abs(value) < 0x1p62 ? (Object) (long) value : (Object) value;
    }

    /** The language's own globals for one run: its members, and {@link ScriptObject#call} for its functions. Its modules are members too. */
    public abstract ScriptObject library();

    /** A built-in property of a value that has no such member itself, such as a list's length. */
    public abstract @Nullable Object property(ScriptContext context, Object receiver, String name);

    /** A built-in method of a value that has no such member itself. */
    public abstract @Nullable Object call(Object receiver, String name, Arguments arguments);

    /** For any value but a Boolean, nil or a stand-in. */
    public boolean isTruthy(Object value) {
        return value instanceof Number number ? Math.abs(number.doubleValue()) > 0 : !value.equals("");
    }

    /** An empty object for a {@link Expression.MapOf}. */
    public ScriptObject newMap() {
        return new ScriptMap();
    }

    /** An operator other than {@code - + ! ~}. */
    public Object unary(ScriptContext context, String operator, Object operand) {
        return operand;
    }

    /** Asked when an operand is no number, before the shared rules; null leaves it to them. */
    public @Nullable Object operate(ScriptContext context, Operator operator, Object left, Object right) {
        return null;
    }

    /** What {@code +=} or its like stores in a variable that held an object, given the operator's result. */
    public Object augmented(Object before, Object result) {
        return result;
    }

    /** A value as a variable of a declared type holds it. */
    public Object convert(ScriptContext context, String type, Object value) {
        boolean numeric = value instanceof Number || value instanceof StandIn;
        if (!has(Trait.INTEGERS)) {
            return value;
        } else if (numeric && isFloat(type)) {
            return value instanceof Double ? value : (Object) context.number(value);
        } else if (numeric && isInteger(type)) {
            return value instanceof Long ? value : whole(context.truncate(context.number(value)));
        }
        return value instanceof ScriptObject object ? context.engine().convert(context, type, object) : value;
    }

    /** What a variable of a type holds before it is assigned. */
    public Object zero(ScriptContext context, String type) {
        if (isFloat(type) || isInteger(type)) {
            return isFloat(type) ? (Object) 0.0 : whole(0);
        }
        return isBoolean(type)
                ? false
                : Objects.requireNonNullElse(context.engine().zero(context, type), Nil.NIL);
    }

    public static boolean isFloat(String type) {
        return type.equals("float") || type.equals("double") || type.equals("number") || type.equals("decimal");
    }

    public static boolean isInteger(String type) {
        return switch (type) {
            case "int", "long", "short", "byte", "uint", "ulong", "ushort" -> true;
            default -> false;
        };
    }

    public static boolean isBoolean(String type) {
        return type.equals("bool") || type.equals("boolean");
    }
}
