package dtlab.core.script.compile;

import dtlab.core.script.syntax.Expression;
import java.util.List;
import java.util.Map;

/**
 * A compiled class.
 *
 * @param methods one for each of the definition's members that is a method, a getter or a setter
 * @param fields gives an instance its fields
 * @param statics gives the class its own
 */
public record ClassPlan(
        Expression.ClassOf definition,
        List<Method> methods,
        Map<String, String> types,
        Routine fields,
        Routine statics) {
    public record Method(Expression.Field member, Routine routine) {}
}
