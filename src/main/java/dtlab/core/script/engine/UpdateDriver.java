package dtlab.core.script.engine;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Semantics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the rest of a game. Most files hold only a class or a table with an {@code update} that something else
 * calls. This finds those, makes one object of each with stand-ins for its arguments, and updates them.
 */
public final class UpdateDriver {
    private static final List<String> INITIALIZERS =
            List.of("init", "initialize", "Initialize", "load", "create", "enter", "LoadContent", "setup");
    private static final int MOST = 8;

    /** In seconds. */
    private static final double SHORTEST_LIFE = 0.21;

    private record Driven(ScriptObject object, List<String> methods) {}

    private final List<Driven> driven = new ArrayList<>();
    private final Map<Object, Boolean> retired = new HashMap<>();
    private final IdentityHashMap<Expression.Parameter, String> roles = new IdentityHashMap<>();
    private final double unitsPerSecond;
    private final boolean isOneOff;

    /** {@code unitsPerSecond} is 1 where dt is passed in seconds, and 1000 for milliseconds. */
    public UpdateDriver(double unitsPerSecond) {
        this(unitsPerSecond, false);
    }

    private UpdateDriver(double unitsPerSecond, boolean isOneOff) {
        this.unitsPerSecond = unitsPerSecond;
        this.isOneOff = isOneOff;
    }

    /** For a function that is called once to see what it does. Its dt is the same at any rate, or its one step would differ. */
    public static UpdateDriver oneOff() {
        return new UpdateDriver(1, true);
    }

    /** Whether a method of this name is one that a game calls in each frame. */
    public static boolean drives(String method) {
        return FrameMethods.UPDATES.contains(method) || FrameMethods.DRAWS.contains(method);
    }

    /** Takes on the file's classes and tables, and {@code exported}, which is what it returned. Failing those, its own functions. */
    public void adopt(ScriptContext context, Object exported) {
        var candidates = new LinkedHashMap<ScriptObject, String>();
        context.globals().fields().forEach((name, value) -> {
            if (value instanceof ScriptObject object) {
                candidates.putIfAbsent(object, name.toString());
            }
        });
        if (exported instanceof ScriptObject object) {
            candidates.putIfAbsent(object, "module");
        }
        // A class is left out if another extends it, or the file has made one itself.
        List<ScriptObject> bases = candidates.keySet().stream()
                .map(ScriptObject::prototype)
                .filter(Objects::nonNull)
                .toList();
        candidates.forEach((object, name) -> {
            if (driven.size() < MOST
                    && (!bases.contains(template(object)) || isOverridden(object, candidates.keySet()))
                    && hasOwnCode(context, object)
                    && !FrameMethods.of(template(object)).isEmpty()) {
                add(context, name, instance(context, object));
            }
        });
        if (driven.isEmpty()) {
            add(context, " globals", context.globals());
        }
    }

    /** What is only imported from a sibling is that file's to answer for. */
    public static boolean hasOwnCode(ScriptContext context, ScriptObject type) {
        ScriptObject object = template(type);
        Predicate<@Nullable Object> isOwn =
                value -> value instanceof ScriptFunction function && context.isOwn(function);
        return object.fields().values().stream().anyMatch(isOwn)
                || FrameMethods.of(object).stream().map(object::inherited).anyMatch(isOwn);
    }

    private static boolean isOverridden(ScriptObject base, Set<ScriptObject> all) {
        return base instanceof ScriptClass
                && all.stream()
                        .filter(other -> base.equals(other.prototype()))
                        .allMatch(other -> FrameMethods.UPDATES.stream().anyMatch(name -> other.field(name) != null));
    }

    /** Takes on an object that has been made already, if it has anything to call. */
    public void add(ScriptContext context, String name, ScriptObject object) {
        List<String> methods = FrameMethods.of(object);
        if (!methods.isEmpty()) {
            driven.add(new Driven(object, methods));
            context.watch(name, object);
            context.guesses().driven().addAll(methods);
        }
    }

    /** What holds the methods: a constructor function's prototype, and else the thing itself. */
    private static ScriptObject template(ScriptObject object) {
        return object instanceof ScriptFunction && object.field("prototype") instanceof ScriptObject prototype
                ? prototype
                : object;
    }

    private ScriptObject instance(ScriptContext context, ScriptObject type) {
        ScriptObject made = type;
        if (type instanceof ScriptClass || type instanceof ScriptFunction) {
            Object constructor =
                    type instanceof ScriptFunction ? type : type.inherited(Expression.Function.CONSTRUCTOR);
            made = context.construct(type, standIns(context, constructor)) instanceof ScriptObject object
                    ? object
                    : type;
        } else {
            for (String maker : List.of("new", "New", "create")) {
                if (made.equals(type)
                        && call(context, type, maker) instanceof ScriptObject object
                        && !FrameMethods.of(object).isEmpty()) {
                    made = object;
                }
            }
        }
        for (String initializer : INITIALIZERS) {
            if (!initializer.equals("create") || type instanceof ScriptClass) {
                call(context, made, initializer);
            }
        }
        return made;
    }

    private @Nullable Object call(ScriptContext context, ScriptObject object, String method) {
        return context.callMethod(object, method, standIns(context, object.inherited(method)));
    }

    /** Arguments for a function: the time where a name asks for it, and else stand-ins. Those with a default keep it. */
    public Object[] standIns(ScriptContext context, @Nullable Object function) {
        if (!(function instanceof ScriptFunction code)) {
            return new Object[0];
        }
        var values = new ArrayList<Object>();
        List<Expression.Parameter> parameters = code.definition().parameters();
        Expression.Binding binding = code.definition().binding();
        boolean skipsFirst = binding == Expression.Binding.FIRST
                || binding == Expression.Binding.CLASS
                || (!parameters.isEmpty() && NameHints.isSelf(parameters.get(0).name()));
        for (Expression.Parameter parameter :
                parameters.subList(Math.min(parameters.size(), skipsFirst ? 1 : 0), parameters.size())) {
            if (!parameter.rest()) {
                values.add(argument(context, code.definition(), parameter));
            }
        }
        return values.toArray();
    }

    private Object argument(ScriptContext context, Expression.Function function, Expression.Parameter parameter) {
        String name = roles.computeIfAbsent(parameter, unused -> FrameMethods.role(function, parameter));
        boolean isPlain = parameter.type().isEmpty()
                || Semantics.isFloat(parameter.type())
                || Semantics.isInteger(parameter.type());
        if (isPlain && NameHints.isFrameTime(name)) {
            return (isOneOff ? 1.0 / 60 : context.clock().dt()) * unitsPerSecond;
        } else if (isPlain
                && (name.equals("time")
                        || name.equals("now")
                        || name.equals("timestamp")
                        || name.equals("currenttime"))) {
            return context.clock().time() * unitsPerSecond;
        }
        return parameter.fallback() != null ? Nil.NIL : context.guesses().standIn(parameter.name(), parameter.type());
    }

    public boolean drivesAnything() {
        return !driven.isEmpty();
    }

    /** The objects that it updates, for a model to send events to. */
    public List<ScriptObject> objects() {
        return driven.stream().map(Driven::object).toList();
    }

    /** Stops updating an object that has taken itself out of the game. One that has tried to at once was misled by a guess, and stays. */
    public void retire(ScriptContext context, Object object) {
        if (objects().contains(object)) {
            retired.putIfAbsent(object, context.clock().time() > SHORTEST_LIFE);
        }
    }

    /** Updates each object once. */
    public void update(ScriptContext context) {
        for (Driven each : driven) {
            for (String method : retired.getOrDefault(each.object(), false) ? List.<String>of() : each.methods()) {
                call(context, each.object(), method);
            }
            if (asksToBeRemoved(each.object())) {
                retire(context, each.object());
            }
        }
    }

    /** By a flag such as {@code toRemove}, which whoever holds the object would act on. */
    private static boolean asksToBeRemoved(ScriptObject object) {
        for (Map.Entry<Object, Object> field : object.fields().entrySet()) {
            if (field.getValue().equals(true)
                    && NameHints.has(field.getKey().toString(), "remov delet destroyed cleanup")) {
                return true;
            }
        }
        return false;
    }
}
