package dtlab.core.script.language.gdscript;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.library.CommonStrings;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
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

/** GDScript's values: integers divide without a fraction, {@code %} keeps the left side's sign, and what is empty or zero is false. */
final class GdSemantics extends Semantics {
    GdSemantics() {
        super(Trait.INTEGERS, Trait.INTEGER_DIVISION, Trait.IMPLICIT_SELF);
    }

    @Override
    public ScriptObject library() {
        return new GdLibrary();
    }

    @Override
    public @Nullable Object property(ScriptContext context, Object receiver, String name) {
        return null;
    }

    @Override
    public @Nullable Object call(Object receiver, String name, Arguments a) {
        ScriptContext context = a.context();
        if (receiver instanceof ScriptClass) {
            return name.equals("new") ? context.construct(receiver, a.values().toArray()) : null;
        } else if (receiver instanceof ScriptFunction) {
            return new GdCallable(receiver, List.of()).call(name, a);
        } else if (receiver instanceof StandIn || receiver instanceof Number) {
            // A stand-in, or a number worked out from stand-ins, turns out to be a vector.
            return GdVector.isOnlyForVectors(name)
                    ? GdVector.likely(receiver, a).call(name, a)
                    : null;
        } else if (receiver instanceof ScriptList list) {
            Object result = onArray(list, name, a);
            return result != null ? result : CommonLists.call(list, name, a);
        }
        return receiver instanceof String ? CommonStrings.call(receiver, name, a) : CommonLists.call(receiver, name, a);
    }

    private static @Nullable Object onArray(ScriptList list, String name, Arguments a) {
        ScriptContext context = a.context();
        List<Object> items = list.items();
        return switch (name) {
            case "find" -> (long) CommonLists.indexOf(context, list, a.get(0));
            case "remove" -> CommonLists.take(context, list, (int) a.number(0));
            case "min", "max" -> CommonMath.function(name, Arguments.of(context, list));
            case "resize" -> {
                int size = Math.max(0, (int) a.number(0));
                if (size > items.size()) {
                    list.setElement(context, size - 1L, Nil.NIL);
                }
                items.subList(size, items.size()).clear();
                yield Nil.NIL;
            }
            case "fill" -> {
                context.spend(items.size());
                items.replaceAll(item -> a.get(0) instanceof ScriptObject object ? object.stored() : a.get(0));
                yield Nil.NIL;
            }
            default -> null;
        };
    }

    @Override
    public boolean isTruthy(Object value) {
        if (value instanceof Vec vector) {
            return vector.length() > 0;
        }
        return value instanceof ScriptList list
                ? !list.items().isEmpty()
                : value instanceof ScriptMap map ? !map.fields().isEmpty() : super.isTruthy(value);
    }

    @Override
    public @Nullable Object operate(ScriptContext context, Operator operator, Object left, Object right) {
        if (operator != Operator.INSTANCE_OF || !(right instanceof StandIn type)) {
            return null;
        }
        return switch (type.name()) {
            case "int" -> left instanceof Long;
            case "float" -> left instanceof Double;
            case "bool" -> left instanceof Boolean;
            case "String" -> left instanceof String;
            case "Array" -> left instanceof ScriptList;
            case "Dictionary" -> left instanceof ScriptMap;
            default -> null;
        };
    }

    @Override
    public Object convert(ScriptContext context, String type, Object value) {
        if (type.startsWith("Vector") && (value instanceof StandIn || value instanceof Number)) {
            return GdVector.zero(type).from(context, value);
        }
        // A stand-in that was taken for a vector may have been a number.
        return super.convert(context, type, value instanceof Vec && isFloat(type) ? context.number(value) : value);
    }

    @Override
    public Object zero(ScriptContext context, String type) {
        Object made = type.isEmpty() ? null : GdTypes.construct(type, Arguments.of(context));
        return made != null ? made : super.zero(context, type);
    }
}
