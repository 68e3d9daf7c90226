package dtlab.core.script.vm;

import dtlab.core.script.compile.CompiledScript;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Semantics;
import dtlab.core.script.value.StandIn;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds a name that is no variable of a function. In order: a member that the script defines, a global of its file, a member
 * of the engine's class, a name of the engine, of the language, of a sibling file; and else a stand-in.
 */
final class GlobalNames {
    private final Interpreter run;
    private final Siblings siblings;
    private final Map<CompiledScript, ScriptModule> loaded = new LinkedHashMap<>();

    /** What names that the script does not define have turned out to be, once no built-in object knew them. */
    private final Map<String, Optional<ScriptModule>> elsewhere = new HashMap<>();

    GlobalNames(Interpreter run, Siblings siblings) {
        this.run = run;
        this.siblings = siblings;
    }

    /** The object whose members a plain name may be. In a class's own initialiser that holds in every language. */
    @Nullable
    ScriptObject implicitSelf(Scope scope) {
        return scope.self instanceof ScriptObject self
                        && (run.semantics().has(Semantics.Trait.IMPLICIT_SELF)
                                || (self instanceof ScriptClass
                                        && scope.routine.definition().span().isEmpty()))
                ? self
                : null;
    }

    /** The object, class or file in which the script has defined a name. */
    @Nullable
    ScriptObject owner(Scope scope, String name) {
        ScriptObject self = implicitSelf(scope);
        if (self != null && self.inherited(name) != null) {
            return self;
        }
        if (run.semantics().has(Semantics.Trait.IMPLICIT_SELF)) {
            boolean isSearched = self != null && scope.home != null && scope.home.equals(self.prototype());
            for (ScriptClass type =
                            isSearched ? Objects.requireNonNull(scope.home).outer() : scope.home;
                    type != null;
                    type = type.outer()) {
                if (type.inherited(name) != null) {
                    return type;
                }
            }
        }
        return scope.module.field(name) != null ? scope.module : null;
    }

    Object load(Scope scope, String name) {
        ScriptObject self = implicitSelf(scope);
        Object own = run.members.hasAccessors ? null : (self != null ? self : scope.module).field(name);
        if (own != null && (self != null || !run.semantics().has(Semantics.Trait.IMPLICIT_SELF))) {
            return own;
        }
        ScriptObject owner = owner(scope, name);
        if (owner != null) {
            return run.members.get(owner, name);
        }
        for (ScriptClass type = scope.home; type != null; type = type.outer()) {
            if (type.name().equals(name)) {
                return type;
            }
        }
        Object value = self == null ? null : run.members.builtIn(self, name);
        for (int i = 0; value == null && i < scope.module.opened.size(); i++) {
            value = run.members.find(scope.module.opened.get(i), name);
        }
        value = value != null ? value : run.members.find(run.engine(), name);
        value = value != null ? value : run.members.find(run.library(), name);
        return value != null ? value : foreign(scope.module, name);
    }

    private Object foreign(ScriptModule asking, String name) {
        if (run.semantics().has(Semantics.Trait.MISSING_IS_NIL)
                && asking.script.assigns(name)
                && asking.script.defines(name)) {
            return Nil.NIL;
        }
        Object value = run.globals().field(name);
        Optional<ScriptModule> module = elsewhere.get(name);
        if (value == null && module == null) {
            module = siblings.defining(name).map(this::load);
            elsewhere.put(name, module);
        }
        value = value != null || module == null || module.isEmpty()
                ? value
                : module.get().field(name);
        return value != null ? value : run.guesses().standIn(name, "");
    }

    void store(Scope scope, String name, Object value) {
        ScriptObject owner = owner(scope, name);
        if (owner != null && owner.field(name) == null && !(owner.inherited(name) instanceof ScriptClass.Accessor)) {
            // A static field is its class's.
            while (owner.field(name) == null && owner.prototype() != null) {
                owner = Objects.requireNonNull(owner.prototype());
            }
        }
        ScriptObject self = implicitSelf(scope);
        run.members.set(owner != null ? owner : self != null ? self : scope.module, name, value, false);
    }

    Object imported(Scope scope, Stmt.Import statement) {
        Object module = module(statement.module());
        if (statement.name().equals("*")) {
            if (module instanceof ScriptObject whole
                    && !(whole instanceof StandIn)
                    && !scope.module.opened.contains(whole)) {
                scope.module.opened.add(whole);
            }
            return Nil.NIL;
        } else if (statement.member().isEmpty()) {
            return module;
        } else if (module instanceof StandIn) {
            return run.guesses()
                    .standIn(statement.member().equals("default") ? statement.name() : statement.member(), "");
        }
        boolean isWhole = statement.member().equals("default")
                && module instanceof ScriptObject object
                && object.field("default") == null;
        return isWhole ? module : run.get(module, statement.member());
    }

    Object module(String name) {
        Object module = run.engine().module(run, name);
        module = module != null ? module : run.members.find(run.library(), name);
        if (module != null) {
            return module;
        }
        Optional<ScriptModule> sibling = siblings.named(name).map(this::load);
        if (sibling.isPresent()) {
            return sibling.get().result == Nil.NIL ? sibling.get() : sibling.get().result;
        }
        return run.guesses().standIn(name.substring(Math.max(name.lastIndexOf('/'), -1) + 1), "");
    }

    /** A sibling that holds a game loop runs up to its first frame. */
    private ScriptModule load(CompiledScript script) {
        ScriptModule module = loaded.get(script);
        if (module == null) {
            module = new ScriptModule(script);
            loaded.put(script, module);
            Fiber top = run.topLevel(module);
            Object result = top.resume(Nil.NIL);
            module.result = top.isDone() ? result : Nil.NIL;
        }
        return module;
    }

    Collection<ScriptModule> loaded() {
        return loaded.values();
    }
}
