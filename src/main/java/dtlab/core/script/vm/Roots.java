package dtlab.core.script.vm;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Semantics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The ways into a run from outside: the objects that hold its state, and the functions that it has made. */
public final class Roots {
    /** No more objects and calls than this are followed. */
    private static final int MOST_ROOTS = 64;

    private final Interpreter run;
    private final ScriptModule globals;
    private final Map<String, ScriptObject> roots = new LinkedHashMap<>();
    private final Map<ScriptClass, ScriptObject> firstInstances = new HashMap<>();
    private final @Nullable Closure[] closures;
    private final @Nullable Scope[] latestCalls;
    private @Nullable Consumer<ScriptObject> awaitingMain;

    Roots(Interpreter run, ScriptModule globals) {
        this.run = run;
        this.globals = globals;
        closures = new Closure[globals.script.functions().size()];
        latestCalls = new Scope[closures.length];
    }

    /** Variables that outlive a frame: those of a paused call, or those around a callback. */
    void watch(Scope innermost) {
        for (Scope scope = innermost; scope != null && scope.module == globals; scope = scope.parent) {
            if (scope.slots.length > 0 || scope.self != Nil.NIL) {
                watch(scope.routine.label(), scope);
            }
        }
    }

    void watch(String name, ScriptObject object) {
        if (roots.size() < MOST_ROOTS || roots.containsKey(name)) {
            roots.put(name, object);
        }
        Consumer<ScriptObject> waiting = awaitingMain;
        if (waiting != null && object.host() != null) {
            awaitingMain = null;
            waiting.accept(object);
        }
    }

    /** Tells of the first component or node that the engine makes of the script, before any of its callbacks runs. */
    public void whenAttached(Consumer<ScriptObject> then) {
        awaitingMain = then;
    }

    Scope called(Scope scope) {
        if (scope.module == globals) {
            latestCalls[scope.routine.number()] = scope;
        }
        return scope;
    }

    /** The local variables of a function's latest call, by its routine's number; null if it has not been called. */
    public @Nullable ScriptObject locals(int number) {
        return latestCalls[number];
    }

    /** What holds the game's state. A name that starts with a space is not the script's, and is never shown. */
    public Map<String, ScriptObject> all() {
        var all = new LinkedHashMap<>(roots);
        all.put(" globals", globals);
        all.put(" engine", run.engine());
        run.guesses().named().forEach((name, value) -> {
            if (value instanceof ScriptObject object) {
                all.putIfAbsent(name, object);
            }
        });
        run.names
                .loaded()
                .forEach(
                        module -> all.put(" file " + module.script.tree().span().end(), module));
        return all;
    }

    /** One of {@link #all}, without building them all. */
    public @Nullable Object named(String name) {
        Object root = roots.get(name);
        if (root != null || !name.startsWith(" ")) {
            return root != null ? root : run.guesses().named().get(name);
        }
        return name.equals(" globals")
                ? globals
                : name.equals(" engine") ? run.engine() : name.startsWith(" file") ? all().get(name) : null;
    }

    /** A function by its routine's number, ready to be called on the object that it belongs to; empty if it has not been made. */
    public Optional<ScriptFunction> function(int number) {
        Closure closure = closures[number];
        if (closure == null) {
            return Optional.empty();
        }
        List<Expression.Parameter> parameters = closure.definition().parameters();
        ScriptObject main = roots.entrySet().stream()
                .filter(root -> !root.getKey().startsWith(" "))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(globals);
        ScriptObject instance = closure.home == null ? main : firstInstances.get(closure.home);
        boolean takesSelf = run.semantics().has(Semantics.Trait.COLON_CALLS)
                && !parameters.isEmpty()
                && NameHints.isSelf(parameters.get(0).name());
        return Optional.ofNullable(instance)
                .map(object -> closure.boundTo(object, takesSelf ? List.of(object) : List.of()));
    }

    void made(Closure closure) {
        if (closure.scope.module == globals) {
            closures[closure.routine.number()] = closure;
        }
    }

    void made(ScriptClass type, ScriptObject instance) {
        for (ScriptClass each = type; each != null && firstInstances.size() < MOST_ROOTS; each = each.parent()) {
            firstInstances.putIfAbsent(each, instance);
        }
    }
}
