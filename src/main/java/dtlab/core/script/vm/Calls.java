package dtlab.core.script.vm;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import dtlab.core.script.value.Suspend;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides what a call means. Each method gives the result, or the {@link CallFrame} that a fiber must run to get it. */
final class Calls {
    private final Interpreter run;

    Calls(Interpreter run) {
        this.run = run;
    }

    /** Runs a frame to its end, on a fiber of its own. */
    Object complete(Object outcome) {
        Object result = outcome instanceof CallFrame frame ? new Fiber(run, frame, false).proceed(Nil.NIL) : outcome;
        return result instanceof Suspend suspend ? suspend.value() : result;
    }

    Object member(Object receiver, String name, Arguments arguments, Expression.CallKind kind) {
        if (receiver instanceof ScriptObject object) {
            Object found = object.inherited(name);
            if (found instanceof Closure method && kind != Expression.CallKind.NEW) {
                boolean isInherited = object.field(name) == null && !(object instanceof ScriptClass);
                return enter(
                        method,
                        object,
                        isInherited,
                        kind == Expression.CallKind.COLON ? arguments.after(object) : arguments);
            }
            Object result = found == null || found instanceof StandIn ? builtIn(object, name, arguments) : null;
            if (result != null) {
                return result;
            } else if (found != null && !(found instanceof StandIn)) {
                return value(run.get(object, name), object, arguments, kind);
            }
        }
        Object result = run.semantics().call(receiver, name, arguments);
        if (result == null && receiver instanceof StandIn unknown) {
            result = run.engine().callOnStandIn(unknown, name, arguments);
        }
        if (result != null) {
            return result;
        }
        Object callee = run.get(receiver, name);
        if (callee instanceof StandIn unknown) {
            return unknown.result(run);
        }
        return value(
                callee == Nil.NIL ? run.guesses().standIn(name, "") : callee,
                receiver,
                kind == Expression.CallKind.COLON && callee instanceof Closure ? arguments.after(receiver) : arguments,
                kind);
    }

    private static @Nullable Object builtIn(ScriptObject object, String name, Arguments arguments) {
        Object result = object.call(name, arguments);
        ScriptObject host = object.host();
        return result != null || host == null ? result : builtIn(host, name, arguments);
    }

    Object named(Scope scope, String name, Arguments arguments, Expression.CallKind kind) {
        ScriptObject owner = run.names.owner(scope, name);
        if (owner != null) {
            return owner instanceof ScriptModule
                    ? value(run.get(owner, name), Nil.NIL, arguments, kind)
                    : member(owner, name, arguments, kind);
        }
        ScriptObject self = run.names.implicitSelf(scope);
        Object result = self == null ? null : builtIn(self, name, arguments);
        for (int i = 0; result == null && i < scope.module.opened.size(); i++) {
            result = scope.module.opened.get(i).call(name, arguments);
        }
        result = result != null ? result : global(name, arguments);
        if (result != null) {
            return result;
        }
        Object callee = run.names.load(scope, name);
        return callee instanceof StandIn unknown ? unknown.result(run) : value(callee, Nil.NIL, arguments, kind);
    }

    private @Nullable Object global(String name, Arguments arguments) {
        Object result = run.engine().call(name, arguments);
        return result != null ? result : run.library().call(name, arguments);
    }

    Object inherited(Scope scope, String name, Arguments arguments) {
        ScriptObject base = scope.home == null ? null : scope.home.prototype();
        if (base != null && base.inherited(name) instanceof Closure method) {
            return enter(method, scope.self, true, arguments);
        }
        ScriptObject host = scope.self instanceof ScriptObject self ? self.host() : null;
        Object result = host == null ? null : builtIn(host, name, arguments);
        return result != null
                ? result
                : name.equals(Expression.Function.CONSTRUCTOR)
                        ? Nil.NIL
                        : run.guesses().standIn(name, "");
    }

    Object value(Object callee, Object receiver, Arguments arguments, Expression.CallKind kind) {
        if (callee instanceof Closure function) {
            return kind == Expression.CallKind.NEW
                    ? construct(function, arguments)
                    : enter(function, receiver, false, arguments);
        } else if (callee instanceof ScriptClass type) {
            return construct(type, arguments);
        }
        Object result = callee instanceof ScriptObject object ? object.invoke(arguments) : null;
        if (result == null && callee instanceof StandIn unknown) {
            // A built-in function that was read as a value, as in `floor = math.floor`.
            ScriptObject owner = unknown.owner();
            result = owner == null ? global(unknown.name(), arguments) : builtIn(owner, unknown.name(), arguments);
            return result != null ? result : unknown.result(run);
        }
        return result != null ? result : run.guesses().standIn("result", "");
    }

    private Object construct(Closure function, Arguments arguments) {
        var instance = new ScriptObject();
        run.allocate(2, 0);
        if (run.get(function, "prototype") instanceof ScriptObject prototype) {
            instance.prototype(prototype);
        }
        return constructing(instance, function, arguments);
    }

    private Object construct(ScriptClass type, Arguments arguments) {
        var instance = new ScriptObject();
        run.allocate(2, 0);
        instance.prototype(type);
        run.roots().made(type, instance);
        String base = type.foreignBase();
        ScriptObject host = base.isEmpty() ? null : run.engine().hostFor(run, base, instance);
        if (host != null) {
            instance.host(host);
        }
        giveFields(type, instance);
        if (type.inherited(Expression.Function.CONSTRUCTOR) instanceof Closure constructor) {
            return constructing(instance, constructor, arguments);
        } else if (host != null) {
            builtIn(host, Expression.Function.CONSTRUCTOR, arguments);
        }
        return instance;
    }

    private Object constructing(ScriptObject instance, Closure constructor, Arguments arguments) {
        if (enter(constructor, instance, true, arguments) instanceof CallFrame frame) {
            frame.constructed = instance;
            return frame;
        }
        return instance;
    }

    private void giveFields(ScriptClass type, ScriptObject instance) {
        var chain = new ArrayDeque<ScriptClass>();
        for (ScriptClass each = type; each != null; each = each.parent()) {
            chain.push(each);
        }
        for (ScriptClass each : chain) {
            initialize((Closure) each.initializer(), each, instance);
        }
    }

    void initialize(Closure code, ScriptClass home, ScriptObject target) {
        complete(new CallFrame(new Scope(code.routine, code.scope, target, home, code.scope.module), List.of()));
    }

    /** {@code isMethod}: it was found on the receiver's class, so a Python function gets the receiver as its first argument. */
    Object enter(Closure named, Object called, boolean isMethod, Arguments given) {
        Object receiver = named.receiver == null ? called : named.receiver;
        Arguments arguments = given;
        for (int i = named.first.size() - 1; i >= 0; i--) {
            arguments = arguments.after(named.first.get(i));
        }
        Closure function = named.overload == null ? named : named.taking(arguments);
        Object self = switch (function.definition().binding()) {
            case NONE -> Nil.NIL;
            case RECEIVER -> receiver;
            case LEXICAL -> function.scope.self;
            case FIRST -> {
                arguments = isMethod || named.receiver != null ? arguments.after(receiver) : arguments;
                yield arguments.get(0);
            }
            case CLASS -> {
                arguments = arguments.after(
                        receiver instanceof ScriptClass
                                ? receiver
                                : Objects.requireNonNullElse(function.home, receiver));
                yield Nil.NIL;
            }
        };
        var frame = new CallFrame(
                run.roots()
                        .called(new Scope(
                                function.routine, function.scope, self, function.home, function.scope.module)),
                arguments.values());
        bind(function.definition().parameters(), arguments, frame.scope.slots);
        if (function.routine.yields()) {
            return new Fiber(run, frame, true);
        } else if (function.routine.awaits()) {
            var task = new AsyncCall(run, new Fiber(run, frame, true));
            task.proceed(Nil.NIL);
            return task;
        }
        return frame;
    }

    private void bind(List<Expression.Parameter> parameters, Arguments arguments, Object[] slots) {
        boolean placed = true;
        for (int i = 0; i < parameters.size(); i++) {
            Expression.Parameter parameter = parameters.get(i);
            Object named = arguments.named().get(parameter.name());
            if (parameter.rest()) {
                slots[i] = new ScriptList(arguments.from(i).values());
                placed = false;
            } else if (parameter.type().equals(Expression.Named.OTHERS)) {
                ScriptObject others = run.semantics().newMap();
                run.allocate(arguments.named().size() + 1L, 0);
                others.fields().putAll(arguments.named());
                parameters.forEach(each -> others.fields().remove(each.name()));
                slots[i] = others;
            } else {
                slots[i] = Members.stored(named != null ? named : placed ? arguments.get(i) : Nil.NIL);
            }
        }
    }
}
