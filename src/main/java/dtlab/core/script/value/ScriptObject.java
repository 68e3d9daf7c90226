package dtlab.core.script.value;

import dtlab.core.script.syntax.Operator;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An object of a script, or of an engine's model. A member is looked for among its fields, then along its prototypes,
 * then in {@link #property} or {@link #call}, and last in its host. A built-in object overrides those methods with a
 * switch on the name, and gives null for a name that it lacks; the script then gets a {@link StandIn}.
 */
public class ScriptObject {
    private @Nullable Map<Object, Object> fields;
    private @Nullable ScriptObject prototype;
    private @Nullable ScriptObject host;

    /** Its own fields, in the order of their making. */
    public final Map<Object, Object> fields() {
        if (fields == null) {
            fields = new LinkedHashMap<>();
        }
        return fields;
    }

    public final @Nullable Object field(Object key) {
        return fields == null ? null : fields.get(key);
    }

    /** Sets a field, and returns this object. */
    public final ScriptObject with(String name, Object value) {
        fields().put(name, value);
        return this;
    }

    /** Its class, or whatever else it inherits from. */
    public @Nullable ScriptObject prototype() {
        return prototype;
    }

    public final void prototype(ScriptObject parent) {
        prototype = parent;
    }

    /** The engine's part of an instance whose class extends one of the engine's. */
    public final @Nullable ScriptObject host() {
        return host;
    }

    public final void host(ScriptObject part) {
        host = part;
    }

    /** A field of its own or of a prototype. */
    public final @Nullable Object inherited(Object key) {
        ScriptObject owner = this;
        // A script can close a ring of prototypes.
        for (int i = 0; owner != null && i < 64; i++, owner = owner.prototype()) {
            Object value = owner.field(key);
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    /** A built-in property. An object that it gives is kept as a field only if this method stores it. */
    public @Nullable Object property(ScriptContext context, String name) {
        return null;
    }

    /** Sets a built-in property, and says whether there is one. It is asked before any field is set. */
    public boolean setProperty(ScriptContext context, String name, Object value) {
        return false;
    }

    /** A built-in method. One that returns nothing gives {@link Nil#NIL}. */
    public @Nullable Object call(String name, Arguments arguments) {
        return null;
    }

    /** The object itself is called, with or without {@code new}. */
    public @Nullable Object invoke(Arguments arguments) {
        return null;
    }

    /** {@code object[key]}. If this gives null, the key is taken as a member's name. */
    public @Nullable Object element(ScriptContext context, Object key) {
        return null;
    }

    public boolean setElement(ScriptContext context, Object key, Object value) {
        return false;
    }

    /** This object and another value under an operator; {@code reversed} if this one is on the right. */
    public @Nullable Object operate(ScriptContext context, Operator operator, Object other, boolean reversed) {
        return null;
    }

    /** What a loop over it, or unpacking it, goes through. */
    public @Nullable Iterator<Object> iterate(ScriptContext context) {
        return null;
    }

    /** For {@code await}: arranges for {@code then} to get the result, and says whether this is a thing to wait for. */
    public boolean whenDone(ScriptContext context, Consumer<Object> then) {
        return false;
    }

    /** Whether code elsewhere may have given it members, so that one which it lacks gets a stand-in. */
    public boolean isOpen() {
        return true;
    }

    /** False for an object that its language takes for null, such as one that the engine has destroyed. */
    public boolean exists() {
        return true;
    }

    /** Its value as a number, if it has one. */
    public double number(ScriptContext context) {
        return 0;
    }

    /** What a variable gets when this is stored in it: the object itself, or a copy if it is a struct. */
    public ScriptObject stored() {
        if (!(prototype instanceof ScriptClass type && type.isStruct())) {
            return this;
        }
        var copy = new ScriptObject();
        copy.prototype = prototype;
        fields().forEach((key, value) -> copy.fields().put(key, value instanceof Vec vector ? vector.stored() : value));
        return copy;
    }

    /** The names of what the check watches in it. An object that keeps state outside its fields overrides this and {@link #part}. */
    public List<String> parts() {
        var names = new ArrayList<String>();
        for (Object key : fields == null ? Set.of() : fields.keySet()) {
            if (key instanceof String name && !name.isEmpty()) {
                names.add(name);
            }
        }
        if (host != null) {
            names.addAll(host.parts());
        }
        return names;
    }

    /** Reading a part changes nothing, and runs no code of the script. */
    public @Nullable Object part(String name) {
        Object value = field(name);
        return value != null || host == null ? value : host.part(name);
    }
}
