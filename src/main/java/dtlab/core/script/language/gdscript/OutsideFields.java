package dtlab.core.script.language.gdscript;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.NameHints;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * GDScript's variables are all public. One that starts as null or as a zero vector, and that its own class never
 * assigns, gets its value from another script, as a bullet's direction does from the gun.
 */
final class OutsideFields {
    private OutsideFields() {}

    /** Turns each such variable into an exported one without a value, which gets a stand-in. */
    static void mark(List<Expression.Field> members) {
        var assigned = new HashSet<String>();
        for (Expression.Field member : members) {
            member.walk(node -> {
                if (node instanceof Expression.Assign assign && !isNull(assign.value())) {
                    assign.target()
                            .walk(part -> assigned.add(part instanceof Expression named ? named.lastName() : ""));
                }
            });
        }
        members.replaceAll(field -> {
            String type = field.kind() == Expression.FieldKind.INSTANCE && !assigned.contains(field.name())
                    ? typeIfUnset(field)
                    : null;
            return type == null
                    ? field
                    : new Expression.Field(field.span(), field.name(), type, null, Expression.FieldKind.EXPORTED);
        });
    }

    private static boolean isNull(Expression value) {
        return value instanceof Expression.Literal literal && literal.value() == null;
    }

    /** Null if it has a value of its own, or is a collection, which changes without being assigned. */
    private static @Nullable String typeIfUnset(Expression.Field field) {
        Expression value = field.value();
        if (value == null || isNull(value)) {
            return NameHints.has(field.type(), "array dictionary signal") ? null : field.type();
        }
        String type = "";
        if (value instanceof Expression.Member constant && constant.name().equals("ZERO")) {
            type = constant.target().dotted();
        } else if (value instanceof Expression.Call call
                && call.arguments().stream().allMatch(OutsideFields::isZero)) {
            type = call.callee().dotted();
        }
        return type.equals("Vector2") || type.equals("Vector3") ? type : null;
    }

    private static boolean isZero(Expression value) {
        return value instanceof Expression.Literal literal
                && literal.value() instanceof Number number
                && number.doubleValue() == 0;
    }
}
