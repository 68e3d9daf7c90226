package dtlab.core.script.engine;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptObject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Tells which methods of an object the rest of a game would call in each frame. */
final class FrameMethods {
    static final List<String> UPDATES =
            List.of("update", "Update", "tick", "step", "onUpdate", "preUpdate", "on_update", "act", "move", "animate");
    static final List<String> DRAWS = List.of("draw", "Draw", "render", "show", "display");

    private static final Set<String> MOTIONS =
            Set.of("fall", "fly", "scroll", "drift", "spin", "mover", "applyGravity");
    private static final Set<String> PAINTS = Set.of("image", "ellipse", "drawImage", "fillRect");

    private static final Set<String> VAGUE_TIMES = Set.of("t", "d", "time", "modifier", "progress", "seconds", "ms");

    /** What code calls to ask whether a key is held. */
    private static final Set<String> POLLS = Set.of("get_pressed", "isDown", "keyIsDown", "IsKeyDown");

    /** A {@code move} with more parameters than this, and no sign of running in each frame, is a turn in a board game. */
    private static final int MOST_MOVE_PARAMETERS = 3;

    private FrameMethods() {}

    /** Its update; those that look like one and that none of its methods calls; and then the one that draws, where much moves too. */
    static List<String> of(ScriptObject object) {
        var methods = new LinkedHashSet<String>();
        UPDATES.stream()
                .filter(name -> object.inherited(name) instanceof ScriptFunction function && !isTurn(name, function))
                .limit(1)
                .forEach(methods::add);
        boolean hasUpdate = !methods.isEmpty();
        Map<String, Expression.Function> own = ownMethods(object);
        var others = new ArrayList<String>();
        own.forEach((name, function) -> {
            if (!methods.contains(name) && (isPerFrame(function) || (!hasUpdate && standsForUpdate(name, function)))) {
                others.add(name);
            }
        });
        var named = new HashSet<String>();
        own.forEach((name, function) -> {
            if (!others.isEmpty()) {
                function.body().walk(node -> {
                    if (node instanceof Expression read && !read.lastName().equals(name)) {
                        named.add(read.lastName());
                    }
                });
            }
        });
        List<String> uncalled =
                others.stream().filter(name -> !named.contains(name)).toList();
        methods.addAll(uncalled.isEmpty() && !hasUpdate ? others : uncalled);
        DRAWS.stream()
                .filter(name -> object.inherited(name) instanceof ScriptFunction)
                .limit(1)
                .forEach(methods::add);
        return List.copyOf(methods);
    }

    private static Map<String, Expression.Function> ownMethods(ScriptObject object) {
        var methods = new LinkedHashMap<String, Expression.Function>();
        // An instance's methods are its prototype's. A Lua class has a prototype too, and methods of its own.
        boolean isClass = object instanceof ScriptClass || object.field("__index") != null;
        ScriptObject owner = isClass ? object : Objects.requireNonNullElse(object.prototype(), object);
        owner.fields().forEach((name, value) -> {
            if (value instanceof ScriptFunction function && !name.equals(Expression.Function.CONSTRUCTOR)) {
                methods.put(name.toString(), function.definition());
            }
        });
        return methods;
    }

    /** In a class without an update: one that is named for steady motion, or that draws, as a sketch's methods do. */
    private static boolean standsForUpdate(String name, Expression.Function function) {
        return NameHints.has(name, "update actualiz atualiz")
                || (function.parameters().isEmpty() && MOTIONS.contains(name))
                || function.body()
                        .has(node -> node instanceof Expression.Call call
                                && PAINTS.contains(call.callee().lastName()));
    }

    /**
     * A parameter's folded name; or {@code dt} or {@code time} where an update calls those something vague. It is dt if the
     * update adds a multiple of it, and the time if it stands before dt.
     */
    static String role(Expression.Function function, Expression.Parameter parameter) {
        String name = NameHints.fold(parameter.name());
        if (!UPDATES.contains(function.name()) || !VAGUE_TIMES.contains(name)) {
            return name;
        }
        List<Expression.Parameter> all = function.parameters();
        String last = NameHints.fold(all.get(all.size() - 1).name());
        if (!last.equals(name) && (NameHints.isFrameTime(last) || last.equals("d"))) {
            return name.equals("t") ? "time" : name;
        }
        boolean isAdded = function.body()
                .has(node -> node instanceof Expression.Assign assign
                        && assign.operator() != null
                        && assign.operator().isSum()
                        && isFactor(assign.value(), parameter.name()));
        return isAdded ? "dt" : name;
    }

    private static boolean isFactor(Expression value, String name) {
        if (value instanceof Expression.Cast bracketed) {
            return isFactor(bracketed.value(), name);
        } else if (value instanceof Expression.Binary product
                && product.operator().isProduct()) {
            return isFactor(product.left(), name) || isFactor(product.right(), name);
        }
        return value instanceof Expression.Name plain && plain.name().equals(name);
    }

    private static boolean isTurn(String name, ScriptFunction function) {
        return name.equals("move")
                && function.definition().parameters().size() > MOST_MOVE_PARAMETERS
                && !isPerFrame(function.definition());
    }

    /** Whether it takes dt, or looks at the keys that are held. */
    private static boolean isPerFrame(Expression.Function function) {
        return function.parameters().stream()
                        .anyMatch(parameter -> NameHints.isFrameTime(parameter.name())
                                || parameter.name().startsWith("keys"))
                || function.body()
                        .has(node -> node instanceof Expression.Call call
                                && POLLS.contains(call.callee().lastName()));
    }
}
