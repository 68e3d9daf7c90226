package dtlab.core.script.compile;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.SyntaxNode;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Semantics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tells the loops that do nothing but draw, such as one over the tiles of a map. Drawing has no effect here, so a few rounds
 * of such a loop serve as well as thousands in every frame. It goes by names, and takes no loop that it is unsure of.
 */
final class DrawingLoops {
    /** Enough to run its lines. */
    static final int ROUNDS = 3;

    /** The file's own functions are followed this many calls deep. */
    private static final int MOST_CALLS = 4;

    private static final String DRAWING = "draw blit graphics. ctx. context. .fill .render pygame.transform.";

    /** Functions that change nothing. So do those of a maths module, and getters that the file does not define. */
    private static final Set<String> PURE = Set.of(
            ("int float str round abs min max len range enumerate zip tuple pairs ipairs tostring Rect FRect Vector2 Color"
                            + " Rectangle Surface collidepoint colliderect items values keys sprites")
                    .split(" ", -1));

    private final Map<String, List<Expression.Function>> functions = new HashMap<>();
    private final Map<String, Boolean> harmless = new HashMap<>();
    private final boolean assignmentDeclares;

    DrawingLoops(Stmt.Block tree, Semantics semantics) {
        assignmentDeclares = semantics.has(Semantics.Trait.ASSIGNMENT_DECLARES);
        tree.walk(node -> {
            if (node instanceof Expression.Function function) {
                String name = function.name()
                        .substring(function.name().replace(':', '.').lastIndexOf('.') + 1);
                functions.computeIfAbsent(name, first -> new ArrayList<>()).add(function);
            }
        });
    }

    boolean onlyDraws(Stmt.ForEach loop, Expression.Function around) {
        if (!draws(loop.body(), 1)
                || loop.body().has(node -> node instanceof Stmt.Return || node instanceof Stmt.Break)
                || !isHarmless(loop.body(), MOST_CALLS)) {
            return false;
        }
        var assigned = new HashSet<String>();
        loop.body().walk(node -> {
            if (node instanceof Expression.Assign assign) {
                AssignmentCompiler.namesIn(assign.target(), assigned);
            }
        });
        return assigned.isEmpty() || !isReadOutsideLoops(around.body(), assigned);
    }

    /** Whether code draws, itself or in a function of the file that is so many calls away. */
    private boolean draws(Stmt code, int calls) {
        return code.has(node -> node instanceof Expression.Call call
                && (draws(call)
                        || (calls > 0
                                && functions.getOrDefault(call.callee().lastName(), List.of()).stream()
                                        .limit(1)
                                        .anyMatch(function -> draws(function.body(), calls - 1)))));
    }

    private static boolean draws(Expression.Call call) {
        return NameHints.has(call.callee().dotted(), DRAWING);
    }

    private static boolean isReadOutsideLoops(SyntaxNode node, Set<String> names) {
        if (node instanceof Stmt.Outer outer) {
            return !Collections.disjoint(outer.names(), names);
        } else if (node instanceof Expression.Name name) {
            return names.contains(name.name());
        }
        return !(node instanceof Stmt.ForEach || node instanceof Expression.Function)
                && node.children().stream().anyMatch(child -> isReadOutsideLoops(child, names));
    }

    private boolean isHarmless(Stmt code, int calls) {
        var own = new HashSet<String>();
        code.walk(node -> {
            if (node instanceof Stmt.Declare declare) {
                AssignmentCompiler.namesIn(declare.target(), own);
            }
        });
        return !code.has(node -> {
            if (node instanceof Expression.Assign assign) {
                return !isScratch(assign, own);
            } else if (node instanceof Expression.Call call) {
                return !isHarmless(call, calls);
            }
            return node instanceof Expression.Increment
                    || node instanceof Expression.Yield
                    || node instanceof Expression.Await
                    || node instanceof Stmt.Outer
                    || node instanceof Stmt.Throw;
        });
    }

    /** Whether it gives plain variables of its own a value that does not build on their last. */
    private boolean isScratch(Expression.Assign assign, Set<String> declared) {
        var names = new HashSet<String>();
        AssignmentCompiler.namesIn(assign.target(), names);
        return assign.operator() == null
                && !assign.target().has(node -> node instanceof Expression.Member || node instanceof Expression.Index)
                && (assignmentDeclares || declared.containsAll(names))
                && !assign.value().has(node -> node instanceof Expression.Name name && names.contains(name.name()));
    }

    private boolean isHarmless(Expression.Call call, int calls) {
        String name = call.callee().lastName();
        String path = call.callee().dotted();
        List<Expression.Function> defined = functions.get(name);
        if (defined == null || path.contains("draw.") || path.contains("graphics.")) {
            return draws(call) || PURE.contains(name) || name.startsWith("get") || NameHints.has(path, "math.");
        }
        Boolean known = harmless.get(name);
        if (known == null) {
            harmless.put(name, false);
            known = calls > 0 && defined.stream().allMatch(function -> isHarmless(function.body(), calls - 1));
            harmless.put(name, known);
        }
        return known;
    }
}
