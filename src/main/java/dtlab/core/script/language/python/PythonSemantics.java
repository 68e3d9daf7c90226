package dtlab.core.script.language.python;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.library.CommonStrings;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Semantics;
import dtlab.core.script.value.Vec;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Python's rules for values. A tuple is a list here, and a member of an enum is its value. */
final class PythonSemantics extends Semantics {
    PythonSemantics() {
        super(Trait.INTEGERS, Trait.ASSIGNMENT_DECLARES);
    }

    @Override
    public ScriptObject library() {
        return new Builtins();
    }

    @Override
    public @Nullable Object property(ScriptContext context, Object receiver, String name) {
        boolean isPlain = !(receiver instanceof ScriptObject) || receiver instanceof ScriptList;
        return switch (name) {
            case "value", "seconds" -> isPlain ? receiver : null;
            case "name" -> isPlain ? context.text(receiver) : null;
            case "__class__" -> receiver instanceof ScriptObject object ? object.prototype() : null;
            case "__name__" -> receiver instanceof ScriptClass type ? type.name() : null;
            default -> null;
        };
    }

    @Override
    public @Nullable Object call(Object receiver, String name, Arguments a) {
        if (name.equals(Lowered.SLICE)) {
            return Sequences.slice(receiver, a);
        } else if (receiver instanceof ScriptList list) {
            return Sequences.call(list, name, a);
        } else if (receiver instanceof ScriptMap) {
            return CommonLists.call(receiver, name, a);
        } else if (receiver instanceof String text) {
            return onString(text, name, a);
        }
        return receiver instanceof Number && (name.equals("total_seconds") || name.equals("timestamp"))
                ? receiver
                : null;
    }

    private static @Nullable Object onString(String text, String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "join" -> {
                var joined = new StringBuilder();
                List<Object> items = context.items(a.get(0));
                for (int i = 0; i < items.size(); i++) {
                    String next = (i == 0 ? "" : text) + context.text(items.get(i));
                    context.allocate(next.length() / 64, (long) joined.length() + next.length());
                    joined.append(next);
                }
                yield joined.toString();
            }
            case "isdigit" -> {
                context.spend(text.length());
                yield !text.isEmpty() && text.chars().allMatch(Character::isDigit);
            }
            case "splitlines" -> CommonStrings.call(text, "split", Arguments.of(context, "\n"));
            case "lstrip", "rstrip" -> CommonStrings.call(text, "strip", a);
            case "ljust", "rjust", "center" -> text;
            default -> CommonStrings.call(text, name, a);
        };
    }

    @Override
    public boolean isTruthy(Object value) {
        if (value instanceof ScriptList list) {
            return !list.items().isEmpty();
        } else if (value instanceof ScriptMap map) {
            return !map.fields().isEmpty();
        } else if (value instanceof ScriptObject object && object.host() != null) {
            return isTruthy(Objects.requireNonNull(object.host()));
        }
        return value instanceof Vec vector ? vector.length() > 0 : super.isTruthy(value);
    }

    @Override
    public ScriptObject newMap() {
        return new Dictionary();
    }

    @Override
    public @Nullable Object operate(ScriptContext context, Operator operator, Object left, Object right) {
        if (operator == Operator.MULTIPLY && (isSequence(left) || isSequence(right))) {
            return isSequence(left)
                    ? Sequences.repeated(context, left, right)
                    : Sequences.repeated(context, right, left);
        } else if (operator == Operator.IN && right instanceof Dictionary map) {
            return map.has(context, left);
        }
        Object result = overloaded(context, "__", operator, left, right);
        return result != null ? result : overloaded(context, "__r", operator, right, left);
    }

    private static boolean isSequence(Object value) {
        return value instanceof ScriptList || value instanceof String;
    }

    private static @Nullable Object overloaded(
            ScriptContext context, String prefix, Operator operator, Object self, Object other) {
        if (!(self instanceof ScriptObject object && object.prototype() != null) || other == Nil.NIL) {
            return null;
        }
        String name = switch (operator) {
            case ADD -> "add";
            case SUBTRACT -> "sub";
            case MULTIPLY -> "mul";
            case DIVIDE -> "truediv";
            case FLOOR_DIVIDE -> "floordiv";
            case EQUAL -> "eq";
            case LESS -> "lt";
            case GREATER -> "gt";
            default -> "";
        };
        return context.callMethod(object, prefix + name + "__", other);
    }

    /** {@code +=} and its like change a vector or a list itself, so that all who share it see the change. */
    @Override
    public Object augmented(Object before, Object result) {
        if (before instanceof Vec vector && result instanceof Vec next) {
            return vector.set(next);
        } else if (before instanceof ScriptList list && result instanceof ScriptList next && !list.equals(next)) {
            list.items().clear();
            list.items().addAll(next.items());
            return list;
        }
        return result;
    }

    /** An annotation converts nothing. */
    @Override
    public Object convert(ScriptContext context, String type, Object value) {
        return value;
    }
}
