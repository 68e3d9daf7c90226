package dtlab.core.script.language.csharp;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.library.CommonStrings;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Coroutine;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Semantics;
import dtlab.core.script.value.StandIn;
import dtlab.core.script.value.Vec;
import org.jspecify.annotations.Nullable;

/** The rules of C#. A {@code float} is held as a double, and integers do not overflow. */
final class CSharpSemantics extends Semantics {
    CSharpSemantics() {
        super(Trait.INTEGERS, Trait.INTEGER_DIVISION, Trait.IMPLICIT_SELF);
    }

    @Override
    public ScriptObject library() {
        return new CSharpLibrary();
    }

    @Override
    public boolean isTruthy(Object value) {
        return value instanceof ScriptObject object ? object.exists() : super.isTruthy(value);
    }

    @Override
    public @Nullable Object property(ScriptContext context, Object receiver, String name) {
        if (receiver instanceof ScriptList || receiver instanceof ScriptMap || receiver instanceof String) {
            return switch (name) {
                case "Count", "Length" -> CommonLists.size(context, receiver);
                case "Keys", "Values" -> CommonLists.call(receiver, name, Arguments.of(context));
                case "Item1", "Item2", "Item3" -> context.element(receiver, (long) (name.charAt(4) - '1'));
                default -> null;
            };
        }
        // The members of a nullable number or vector.
        boolean isValue = receiver instanceof Number || receiver instanceof Vec;
        return !isValue ? null : name.equals("Value") ? receiver : name.equals("HasValue") ? (Object) true : null;
    }

    @Override
    public @Nullable Object call(Object receiver, String name, Arguments a) {
        ScriptContext context = a.context();
        if (name.equals("Equals") && a.size() == 1) {
            return context.operate(Operator.EQUAL, receiver, a.get(0));
        } else if (name.equals("Invoke") && (receiver instanceof ScriptFunction || receiver instanceof Delegates)) {
            return context.call(receiver, a.values().toArray());
        } else if (name.equals("CompareTo")) {
            return (long) Double.compare(context.number(receiver), a.number(0));
        } else if (name.equals("MoveNext") && receiver instanceof Coroutine steps) {
            steps.with("Current", steps.resume(Nil.NIL));
            return !steps.isDone();
        }
        Object result = CSharpCollections.call(receiver, name, a);
        return result != null ? result : CommonStrings.call(receiver, name, a);
    }

    @Override
    public @Nullable Object operate(ScriptContext context, Operator operator, Object left, Object right) {
        if (operator == Operator.EQUAL && (left == Nil.NIL || right == Nil.NIL)) {
            boolean isGone = (left == Nil.NIL ? right : left) instanceof ScriptObject object && !object.exists();
            return isGone ? true : null;
        }
        boolean holdsHandlers = left instanceof StandIn || left instanceof ScriptFunction || left instanceof Delegates;
        return operator.isSum() && holdsHandlers && right instanceof ScriptFunction handler
                ? Delegates.combined(context, left, handler, operator == Operator.ADD)
                : null;
    }

    /** {@code default} is written as null, so null becomes the zero of a type that has one. */
    @Override
    public Object convert(ScriptContext context, String type, Object value) {
        if (value instanceof String letter && letter.length() == 1 && isInteger(type)) {
            return (long) letter.charAt(0);
        }
        return value == Nil.NIL ? zero(context, type) : super.convert(context, type, value);
    }

    @Override
    public Object zero(ScriptContext context, String type) {
        return type.equals("TimeSpan") || type.equals("DateTime") ? new TimeSpan(0) : super.zero(context, type);
    }
}
