package dtlab.core.script.play;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.SyntaxNode;
import dtlab.core.script.value.NameHints;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The fields of a script that a user can set, as the engine's inspector would. */
public final class SettableFields {
    private SettableFields() {}

    /** Its fields and globals, the members that it stores in, and the values that it takes from other files. */
    public static Set<String> names(ScriptFile file) {
        var fields = new LinkedHashSet<String>();
        var others = new LinkedHashSet<String>();
        var locals = new HashSet<String>();
        Set<SyntaxNode> noValues = Collections.newSetFromMap(new IdentityHashMap<>());
        file.compiled().tree().walk(node -> {
            if (node instanceof Expression.Field field && !(field.value() instanceof Expression.Function)) {
                fields.add(field.name());
            } else if (node instanceof Expression.Entry entry
                    && entry.key() instanceof Expression.Literal key
                    && key.value() instanceof String name) {
                fields.add(name);
            } else if (node instanceof Expression.Parameter parameter) {
                locals.add(parameter.name());
            } else if (node instanceof Stmt.Declare declare) {
                (file.compiled().defines(declare.target().lastName()) ? fields : locals)
                        .add(declare.target().lastName());
            } else if (node instanceof Expression.Call call) {
                noValues.add(call.callee());
            } else if (node instanceof Expression.Assign assign && assign.value() instanceof Expression.Function) {
                noValues.add(assign.target());
            } else if (node instanceof Expression.Member member) {
                noValues.add(member.target());
                if (!noValues.contains(member)) {
                    fields.add(member.name());
                    // A stand-in also goes by its whole path.
                    if (member.target() instanceof Expression.Name owner
                            && !file.compiled().assigns(owner.name())
                            && !NameHints.isSelf(owner.name())) {
                        fields.add(member.dotted());
                    }
                }
            } else if (node instanceof Expression.Name name && !noValues.contains(name)) {
                others.add(name.name());
            }
        });
        others.removeAll(locals);
        fields.addAll(others);
        fields.removeIf(name -> name.isEmpty() || name.startsWith(" "));
        return fields;
    }

    /** Refuses a value of another kind than the one that its field starts with, such as text for a number. */
    public static void requireFitting(ScriptFile file, Map<String, Object> values) {
        if (values.isEmpty()) {
            return;
        }
        new Playthrough(file, Situation.PLAIN).run().firstValues().forEach((name, first) -> {
            Object value = values.get(name);
            if (value != null && (first instanceof Number ? !(value instanceof Number) : !(value instanceof Boolean))) {
                throw new InputError(
                        first instanceof Number ? "script.field.number" : "script.field.flag",
                        name,
                        Names.quote(value.toString()));
            }
        });
    }
}
