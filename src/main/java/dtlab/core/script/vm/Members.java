package dtlab.core.script.vm;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Semantics;
import dtlab.core.script.value.StandIn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads and writes the members and elements of any value. */
final class Members {
    private final Interpreter run;

    /** The accessors that are running, each with its object. Inside its own, a property is a plain field, as in GDScript. */
    private final List<Object> accessing = new ArrayList<>();

    /** Most scripts define no property with code, and then a field needs no second look. */
    boolean hasAccessors;

    Members(Interpreter run) {
        this.run = run;
    }

    static Object stored(Object value) {
        return value instanceof ScriptObject object ? object.stored() : value;
    }

    Object get(Object target, String name) {
        Object value = target instanceof ScriptObject object ? find(object, name) : null;
        if (value == null) {
            value = run.semantics().property(run, target, name);
        }
        return value != null ? value : missing(target, name);
    }

    @Nullable
    Object find(ScriptObject object, String name) {
        Object value = scripted(object, name);
        return value != null ? value : builtIn(object, name);
    }

    /** A field, or what a class gives: a method comes bound to the object, and a getter is run. */
    @Nullable
    Object scripted(ScriptObject object, String name) {
        Object value = object.field(name);
        if (value != null && !hasAccessors) {
            return value;
        }
        ScriptObject prototype = object.prototype();
        if (prototype != null && (value == null || prototype instanceof ScriptClass)) {
            Object shared = prototype.inherited(name);
            if (shared instanceof ScriptClass.Accessor accessor) {
                return read(accessor, object, value);
            } else if (value == null
                    && shared instanceof Closure method
                    && prototype instanceof ScriptClass
                    && !(object instanceof ScriptClass)) {
                return method.boundTo(object, List.of());
            }
            value = value == null ? shared : value;
        }
        return value instanceof ScriptClass.Accessor accessor ? read(accessor, object, null) : value;
    }

    @Nullable
    Object builtIn(ScriptObject object, String name) {
        Object value = object.property(run, name);
        ScriptObject host = object.host();
        return value != null || host == null ? value : find(host, name);
    }

    private Object read(ScriptClass.Accessor accessor, ScriptObject object, @Nullable Object backing) {
        return accessor.getter() == null || isInside(accessor, object)
                ? Objects.requireNonNullElse(backing, Nil.NIL)
                : access(accessor, accessor.getter(), object);
    }

    private boolean isInside(ScriptClass.Accessor accessor, ScriptObject object) {
        for (int i = 0; i < accessing.size(); i += 2) {
            if (accessing.get(i + 1).equals(object) && accessing.get(i).equals(accessor)) {
                return true;
            }
        }
        return false;
    }

    private Object access(
            ScriptClass.Accessor accessor, ScriptFunction code, ScriptObject object, Object... arguments) {
        Collections.addAll(accessing, accessor, object);
        try {
            return run.calls.complete(run.calls.value(
                    code.boundTo(object, List.of()), object, Arguments.of(run, arguments), Expression.CallKind.PLAIN));
        } finally {
            accessing.subList(accessing.size() - 2, accessing.size()).clear();
        }
    }

    private Object missing(Object target, String name) {
        if (!(target instanceof ScriptObject object)) {
            // A stand-in that was taken for a number may have been a vector.
            return target instanceof Number && name.length() == 1
                    ? target
                    : run.guesses().standIn(name, "");
        } else if (!object.isOpen()
                || (run.semantics().has(Semantics.Trait.MISSING_IS_NIL)
                        && run.script().assigns(name))) {
            return Nil.NIL;
        }
        Object guess = run.guesses().improve(new StandIn(name, name, object), "");
        run.allocate(4, 0);
        object.with(name, guess);
        return guess;
    }

    /** {@code declaring} makes the field, whatever setter or built-in property has its name. */
    void set(Object target, String name, Object given, boolean declaring) {
        if (!(target instanceof ScriptObject object)) {
            return;
        }
        Object value = stored(given);
        ScriptObject prototype = object instanceof ScriptClass ? object : object.prototype();
        if (prototype instanceof ScriptClass type) {
            String declared = type.typeOf(name);
            value = declared.isEmpty() ? value : run.semantics().convert(run, declared, value);
        }
        if (!declaring
                && hasAccessors
                && prototype != null
                && prototype.inherited(name) instanceof ScriptClass.Accessor accessor
                && accessor.setter() != null
                && !isInside(accessor, object)) {
            access(accessor, accessor.setter(), object, value);
        } else if (declaring || !setBuiltIn(object, name, value)) {
            put(object, name, value);
        }
    }

    private boolean setBuiltIn(ScriptObject object, String name, Object value) {
        if (object.setProperty(run, name, value)) {
            return true;
        }
        ScriptObject host = object.host();
        if (host == null || object.field(name) != null) {
            return false;
        } else if (setBuiltIn(host, name, value)) {
            return true;
        }
        return host.field(name) != null && host.fields().put(name, value) != null;
    }

    private void put(ScriptObject object, Object key, Object value) {
        if (object.fields().put(key, value) == null) {
            run.allocate(1, object.fields().size());
            Object chosen = key instanceof String name ? run.field(object, name, value) : null;
            if (chosen != null) {
                object.fields().put(key, chosen);
            }
        }
    }

    Object element(Object target, Object key) {
        if (target instanceof String text && key instanceof Number index) {
            int place = index.intValue() < 0 ? index.intValue() + text.length() : index.intValue();
            return place >= 0 && place < text.length() ? text.substring(place, place + 1) : Nil.NIL;
        }
        if (!(target instanceof ScriptObject object)) {
            return target;
        }
        Object value = object.element(run, key);
        if (value != null) {
            return value;
        }
        return key instanceof String name
                ? get(object, name)
                : Objects.requireNonNullElse(object.inherited(ScriptMap.key(key)), Nil.NIL);
    }

    void setElement(Object target, Object key, Object value) {
        if (target instanceof ScriptObject object && !object.setElement(run, key, stored(value))) {
            if (key instanceof String name) {
                set(object, name, value, false);
            } else {
                put(object, ScriptMap.key(key), stored(value));
            }
        }
    }

    Iterator<?> firstItems(Object collection, int most) {
        var first = new ArrayList<Object>(most);
        for (Iterator<?> items = iterate(collection); first.size() < most && items.hasNext(); ) {
            first.add(items.next());
        }
        return first.iterator();
    }

    /** A number counts up to itself, as in GDScript. */
    Iterator<?> iterate(Object value) {
        if (value instanceof ScriptObject object) {
            Iterator<Object> items = object.iterate(run);
            ScriptObject host = object.host();
            return items != null ? items : host != null ? iterate(host) : Collections.emptyIterator();
        } else if (value instanceof String text) {
            return IntStream.range(0, text.length())
                    .mapToObj(i -> text.substring(i, i + 1))
                    .iterator();
        }
        return IntStream.range(0, value instanceof Number count ? count.intValue() : 0)
                .mapToObj(run.semantics()::whole)
                .iterator();
    }
}
