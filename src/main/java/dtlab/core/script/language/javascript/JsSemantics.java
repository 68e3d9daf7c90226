package dtlab.core.script.language.javascript;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Coroutine;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Semantics;
import dtlab.core.script.value.StandIn;
import dtlab.core.script.value.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** JavaScript's rules: every number is a double, objects are shared, and {@code null} and {@code undefined} are both nil. */
final class JsSemantics extends Semantics {
    static final JsSemantics INSTANCE = new JsSemantics();

    /** Prefix operators that the parser makes up. These two take a list: an object and a key; a getter and a setter. */
    static final String DELETE = "delete";

    static final String ACCESSOR = "accessor";

    /** What {@code for (key in object)} goes through. */
    static final String KEYS = "keys";

    /** The {@code typeof} a stand-in, which is whichever type the script asks for. */
    private static final class AnyType extends ScriptObject {
        @Override
        public @Nullable Object operate(ScriptContext context, Operator operator, Object other, boolean reversed) {
            return operator == Operator.EQUAL ? (Object) !other.equals("undefined") : null;
        }
    }

    private JsSemantics() {
        super(Trait.MISSING_IS_NIL);
    }

    @Override
    public ScriptObject library() {
        return new JsLibrary();
    }

    @Override
    public ScriptObject newMap() {
        return new JsObject();
    }

    @Override
    public Object zero(ScriptContext context, String type) {
        return Nil.NIL;
    }

    @Override
    public @Nullable Object property(ScriptContext context, Object receiver, String name) {
        return switch (name) {
            case "length" ->
                receiver instanceof String || receiver instanceof ScriptList
                        ? CommonLists.size(context, receiver)
                        : null;
            case "name" ->
                receiver instanceof ScriptClass type
                        ? type.name()
                        : receiver instanceof ScriptFunction function
                                ? function.definition().name()
                                : null;
            default -> null;
        };
    }

    @Override
    public @Nullable Object call(Object receiver, String name, Arguments a) {
        Object result = null;
        if (receiver instanceof ScriptList list) {
            result = JsArrays.call(list, name, a);
        } else if (receiver instanceof StandIn unknown) {
            result = JsArrays.callOnStandIn(unknown, name, a);
        } else if (receiver instanceof ScriptFunction function) {
            result = onFunction(function, name, a);
        } else if (receiver instanceof Coroutine generator && name.equals("next")) {
            result = new JsObject().with("value", generator.resume(a.get(0))).with("done", generator.isDone());
        } else if (!(receiver instanceof ScriptObject)) {
            result = JsStrings.call(receiver, name, a);
        }
        if (result != null) {
            return result;
        }
        return switch (name) {
            case "then", "finally" -> JsPromise.then(a.context(), receiver, a.get(0));
            case "catch", "valueOf" -> receiver;
            case "hasOwnProperty" ->
                receiver instanceof ScriptObject object && !(receiver instanceof StandIn)
                        ? (Object) (object.field(ScriptMap.key(a.get(0))) != null)
                        : null;
            default -> null;
        };
    }

    private static @Nullable Object onFunction(ScriptFunction function, String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "bind" -> function.boundTo(a.get(0), List.copyOf(a.from(1).values()));
            case "call" -> context.callOn(a.get(0), function, a.from(1).values().toArray());
            case "apply" ->
                context.callOn(a.get(0), function, context.items(a.get(1)).toArray());
            default -> null;
        };
    }

    /** An engine's vector is an object like any other: it has no arithmetic, and equals only itself. */
    @Override
    public @Nullable Object operate(ScriptContext context, Operator operator, Object left, Object right) {
        if (!(left instanceof Vec || right instanceof Vec) || left instanceof String || right instanceof String) {
            return null;
        } else if (operator == Operator.EQUAL) {
            return left instanceof Vec && right instanceof Vec ? (Object) left.equals(right) : null;
        }
        return operator.isSum() || operator.isProduct() ? (Object) Double.NaN : null;
    }

    @Override
    public Object unary(ScriptContext context, String operator, Object operand) {
        return switch (operator) {
            case "typeof" -> typeOf(operand);
            case KEYS -> JsObject.keys(context, operand);
            case DELETE -> {
                if (context.element(operand, 0L) instanceof ScriptObject owner) {
                    owner.fields().remove(ScriptMap.key(context.element(operand, 1L)));
                }
                yield true;
            }
            case ACCESSOR -> JsObject.accessor(context, context.element(operand, 0L), context.element(operand, 1L));
            default -> Nil.NIL;
        };
    }

    private static Object typeOf(Object value) {
        if (value instanceof StandIn) {
            return new AnyType();
        } else if (value instanceof ScriptObject) {
            return value instanceof ScriptFunction || value instanceof ScriptClass ? "function" : "object";
        }
        return value instanceof Number
                ? "number"
                : value instanceof String ? "string" : value instanceof Boolean ? "boolean" : "undefined";
    }
}
