package dtlab.core.script.vm;

import dtlab.core.script.library.CommonStrings;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Semantics;
import dtlab.core.script.value.StandIn;
import dtlab.core.script.value.Vec;
import dtlab.core.text.Names;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The operators, on any values. Integers stay integers where the language has them. */
final class Arithmetic {
    /** A character takes this many times less memory than an item of a list. */
    private static final int CHARACTERS_AN_ITEM = 64;

    private final Interpreter run;

    Arithmetic(Interpreter run) {
        this.run = run;
    }

    Object apply(Operator operator, Object left, Object right) {
        if (left instanceof Number a && right instanceof Number b) {
            Object whole = a instanceof Long x && b instanceof Long y ? integers(operator, x, y) : null;
            return whole != null ? whole : numbers(operator, a.doubleValue(), b.doubleValue());
        } else if (operator == Operator.NOT_EQUAL) {
            return !run.isTruthy(apply(Operator.EQUAL, left, right));
        }
        Object result = run.semantics().operate(run, operator, left, right);
        if (result == null && left instanceof ScriptObject object) {
            result = object.operate(run, operator, right, false);
        }
        if (result == null && right instanceof ScriptObject object) {
            result = object.operate(run, operator, left, true);
        }
        return result != null ? result : mixed(operator, left, right);
    }

    private @Nullable Object integers(Operator operator, long a, long b) {
        return switch (operator) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> run.semantics().has(Semantics.Trait.INTEGER_DIVISION) ? (Object) (b == 0 ? 0 : a / b) : null;
            case FLOOR_DIVIDE -> b == 0 ? 0 : Math.floorDiv(a, b);
            case REMAINDER -> b == 0 ? 0 : a % b;
            case MODULO -> b == 0 ? 0 : Math.floorMod(a, b);
            case POWER ->
                b == 2
                        ? (Object) (a * a)
                        : b >= 0 ? run.semantics().whole(StrictMath.pow((double) a, (double) b)) : null;
            default -> null;
        };
    }

    private Object numbers(Operator operator, double a, double b) {
        return switch (operator) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case FLOOR_DIVIDE -> Math.floor(a / b);
            case REMAINDER -> a % b;
            case MODULO -> a - Math.floor(a / b) * b;
            case POWER -> StrictMath.pow(a, b);
            case EQUAL -> a == b;
            case NOT_EQUAL -> a != b;
            case LESS -> a < b;
            case AT_MOST -> a <= b;
            case GREATER -> a > b;
            case AT_LEAST -> a >= b;
            case BIT_AND -> run.semantics().whole(bits(a) & bits(b));
            case BIT_OR -> run.semantics().whole(bits(a) | bits(b));
            case BIT_XOR -> run.semantics().whole(bits(a) ^ bits(b));
            case SHIFT_LEFT -> run.semantics().whole(bits(a) << bits(b));
            case SHIFT_RIGHT -> run.semantics().whole(bits(a) >> bits(b));
            case JOIN -> join(List.of(a, b));
            default -> false;
        };
    }

    private int bits(double value) {
        return Double.isFinite(value) ? (int) (long) (run.truncate(value) % 0x1p32) : 0;
    }

    private Object mixed(Operator operator, Object left, Object right) {
        boolean hasText = left instanceof String || right instanceof String;
        if (left instanceof String a && right instanceof String b) {
            run.spend(Math.min(a.length(), b.length()) / CHARACTERS_AN_ITEM);
        }
        if (operator == Operator.EQUAL) {
            return isEqual(left, right);
        } else if (operator == Operator.JOIN || (operator == Operator.ADD && hasText)) {
            return join(List.of(left, right));
        } else if (operator == Operator.IN) {
            return contains(right, left);
        } else if (operator == Operator.INSTANCE_OF) {
            return isInstance(left, right);
        } else if (left instanceof String a && right instanceof String b && operator.isOrder()) {
            return numbers(operator, a.compareTo(b), 0);
        } else if (left instanceof String && (operator == Operator.MODULO || operator == Operator.REMAINDER)) {
            // Formatting. Only that the result is text matters.
            return join(List.of(left, right));
        } else if (left instanceof ScriptList a && right instanceof ScriptList b && operator == Operator.ADD) {
            run.allocate(
                    (long) a.items().size() + b.items().size(),
                    (long) a.items().size() + b.items().size());
            var both = new ScriptList(a.items());
            both.items().addAll(b.items());
            return both;
        } else if (left instanceof Boolean a
                && right instanceof Boolean b
                && !operator.isSum()
                && !operator.isProduct()) {
            return run.isTruthy(numbers(operator, a ? 1 : 0, b ? 1 : 0));
        }
        Object result = apply(operator, asNumber(left), asNumber(right));
        if (operator.isOrder()
                && (left instanceof StandIn ? left : right) instanceof StandIn unknown
                && !NameHints.has(unknown.name(), "time delay interval duration cool rate period dt delta")) {
            // An unknown distance or edge may be on either side. A timer that was always due would mislead.
            return run.guesses()
                    .decide(
                            unknown.path()
                                    + (operator == Operator.LESS || operator == Operator.AT_MOST ? " < …" : " > …"),
                            result.equals(true));
        }
        return result;
    }

    private Object asNumber(Object value) {
        return value instanceof Number
                ? value
                : value instanceof Boolean ? run.semantics().whole(run.number(value)) : (Object) run.number(value);
    }

    private boolean isEqual(Object left, Object right) {
        if (left instanceof StandIn unknown) {
            return run.guesses().isEqual(unknown, right);
        } else if (right instanceof StandIn unknown) {
            return run.guesses().isEqual(unknown, left);
        } else if (left instanceof ScriptList a
                && right instanceof ScriptList b
                && run.semantics().has(Semantics.Trait.INTEGERS)) {
            run.spend(a.items().size());
            return a.items().size() == b.items().size()
                    && IntStream.range(0, a.items().size())
                            .allMatch(i -> ScriptMap.key(a.items().get(i))
                                    .equals(ScriptMap.key(b.items().get(i))));
        }
        boolean hasFlag = left instanceof Boolean || right instanceof Boolean;
        return (hasFlag && (left instanceof Number || right instanceof Number))
                ? run.number(left) == run.number(right)
                : left.equals(right);
    }

    private boolean contains(Object collection, Object item) {
        if (collection instanceof String text) {
            return CommonStrings.indexOf(run, text, run.text(item), 0) >= 0;
        } else if (collection instanceof StandIn unknown) {
            return run.guesses().decide(Names.quote(run.text(item)) + " in " + unknown.path(), false);
        } else if (collection instanceof ScriptObject object && object.inherited(ScriptMap.key(item)) != null) {
            return true;
        }
        return !(collection instanceof ScriptMap)
                && run.items(collection).stream().anyMatch(each -> run.isTruthy(apply(Operator.EQUAL, each, item)));
    }

    /** A type that the script does not define is taken to fit whatever is no plain value. */
    private boolean isInstance(Object value, Object type) {
        if (!(value instanceof ScriptObject object)
                || value instanceof StandIn
                || !(type instanceof ScriptClass || type instanceof Closure)) {
            return value instanceof ScriptObject;
        }
        Object wanted = run.get(type, "prototype");
        ScriptObject each = object.prototype();
        for (int i = 0; each != null && i < 64; i++, each = each.prototype()) {
            if (each.equals(wanted)) {
                return true;
            }
        }
        return false;
    }

    Object unary(String operator, Object operand) {
        return switch (operator) {
            case "!" -> !run.isTruthy(operand);
            case "-" -> apply(Operator.MULTIPLY, operand, run.semantics().whole(-1));
            case "+" -> operand instanceof Vec ? operand : asNumber(operand);
            case "~" -> run.semantics().whole(~bits(run.number(operand)));
            default -> run.semantics().unary(run, operator, operand);
        };
    }

    String join(List<Object> parts) {
        var joined = new StringBuilder();
        for (Object part : parts) {
            String text = run.text(part);
            run.allocate(text.length() / CHARACTERS_AN_ITEM, (long) joined.length() + text.length());
            joined.append(text);
        }
        return joined.toString();
    }
}
