package dtlab.core.script.language.javascript;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/**
 * Orders a block as JavaScript runs it. Its functions are made first, and may use variables that are declared further
 * down. The compiler reads from top to bottom, so such variables are declared ahead.
 */
final class Hoisting {
    private Hoisting() {}

    /** A file's top-level variables are found by name as it runs, so only its functions move. */
    static List<Stmt> inFile(List<Stmt> statements) {
        var ordered = new ArrayList<Stmt>();
        var others = new ArrayList<Stmt>();
        for (Stmt statement : flattened(statements)) {
            (isFunction(statement) ? ordered : others).add(statement);
        }
        ordered.addAll(others);
        return ordered;
    }

    static List<Stmt> inBlock(Span block, List<Stmt> statements) {
        var ahead = new ArrayList<Stmt>();
        List<Stmt> ordered = inFile(statements);
        Map<String, Integer> uses = null;
        for (int i = 0; i < ordered.size(); i++) {
            if (ordered.get(i) instanceof Stmt.Declare declare && !declare.wholeFunction()) {
                uses = uses == null ? firstUsesInFunctions(ordered) : uses;
                if (isUsedEarly(declare, uses)) {
                    names(declare.target()).forEach(name -> ahead.add(empty(block, name, false)));
                    ordered.set(i, asAssignment(declare));
                }
            }
        }
        ahead.addAll(ordered);
        return ahead;
    }

    /** As a block; and a {@code var} anywhere in it belongs to the whole function. */
    static List<Stmt> inFunction(Span body, List<Stmt> statements, List<Expression.Parameter> parameters) {
        var early = new LinkedHashSet<String>();
        Map<String, Integer> uses = firstUsesInFunctions(flattened(statements));
        for (Stmt statement : uses.isEmpty() ? List.<Stmt>of() : statements) {
            statement.walkOwn(node -> {
                if (node instanceof Stmt.Declare declare && declare.wholeFunction() && isUsedEarly(declare, uses)) {
                    early.addAll(names(declare.target()));
                }
            });
        }
        parameters.forEach(parameter -> early.remove(parameter.name()));
        var all = new ArrayList<Stmt>();
        early.forEach(name -> all.add(empty(body, name, true)));
        all.addAll(inBlock(body, statements));
        return all;
    }

    private static Stmt empty(Span place, String name, boolean wholeFunction) {
        return new Stmt.Declare(place.point(), new Expression.Name(place.point(), name), "", null, wholeFunction);
    }

    private static Stmt asAssignment(Stmt.Declare declare) {
        Expression value = declare.value();
        if (value == null) {
            return new Stmt.Block(declare.span(), List.of(), false);
        }
        return new Stmt.Evaluate(
                declare.span(),
                new Expression.Assign(declare.target().span().to(value.span()), declare.target(), null, value));
    }

    private static boolean isUsedEarly(Stmt.Declare declare, Map<String, Integer> uses) {
        return names(declare.target()).stream()
                .anyMatch(name -> uses.getOrDefault(name, Integer.MAX_VALUE)
                        <= declare.span().end());
    }

    /** Where each name first stands inside a function or class; -1 if that is a function which moves to the top. */
    private static Map<String, Integer> firstUsesInFunctions(List<Stmt> statements) {
        var uses = new HashMap<String, Integer>();
        for (Stmt statement : statements) {
            statement.walkOwn(inner -> {
                if (inner instanceof Expression.Function || inner instanceof Expression.ClassOf) {
                    inner.walk(node -> {
                        if (node instanceof Expression.Name name) {
                            uses.merge(
                                    name.name(),
                                    isFunction(statement) ? -1 : name.span().start(),
                                    Math::min);
                        }
                    });
                }
            });
        }
        return uses;
    }

    /** The variables in a pattern. */
    static List<String> names(SyntaxNode target) {
        if (target instanceof Expression.Name name) {
            return List.of(name.name());
        } else if (target instanceof Expression.Assign fallback) {
            return names(fallback.target());
        } else if (target instanceof Expression.Entry entry) {
            return names(entry.value());
        }
        return target.children().stream()
                .flatMap(child -> names(child).stream())
                .toList();
    }

    /** Whether it starts with the word {@code function}, and not with {@code const}. */
    private static boolean isFunction(Stmt statement) {
        return statement instanceof Stmt.Declare declare
                && declare.value() instanceof Expression.Function function
                && function.span().equals(declare.span());
    }

    static List<Stmt> flattened(List<Stmt> statements) {
        var flat = new ArrayList<Stmt>();
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Block group && !group.scoped()) {
                flat.addAll(flattened(group.statements()));
            } else {
                flat.add(statement);
            }
        }
        return flat;
    }
}
