package dtlab.core.script.value;

import org.jspecify.annotations.Nullable;

/**
 * A small model of an engine, for one run. It is also the engine's globals: its members and {@link #call} answer the
 * names that the script does not define, before the language's library does. The check watches its parts.
 */
public abstract class EngineModel extends ScriptObject {
    /** Runs the file's top level, makes its objects and calls what the engine calls before the first frame. */
    public abstract void start(ScriptContext context);

    /** Runs one frame in the engine's order: events, the clock's fixed steps, callbacks and timers. */
    public abstract void frame(ScriptContext context);

    /** Calls a function that the rest of the game might call. */
    public void trigger(ScriptContext context, ScriptFunction function, Object[] arguments) {
        context.call(function, arguments);
    }

    /** Whether the script has given the engine anything to call in each frame or step. */
    public abstract boolean drivesAnything();

    /** The engine's part of a new instance, whose class extends this {@linkplain ScriptClass#foreignBase base}. */
    public @Nullable ScriptObject hostFor(ScriptContext context, String base, ScriptObject instance) {
        return null;
    }

    /** A module of the engine. By default, its member of that name. */
    public @Nullable Object module(ScriptContext context, String name) {
        Object found = field(name);
        return found != null ? found : property(context, name);
    }

    /**
     * Something better than a bare stand-in for an unknown value, such as a vector for {@code position} or a transform
     * that stands somewhere else. The type is the declared one, or empty.
     */
    public @Nullable Object guess(ScriptContext context, StandIn unknown, String type) {
        return null;
    }

    /** A method of the engine that is called on a stand-in, such as {@code get_rect}. */
    public @Nullable Object callOnStandIn(StandIn receiver, String name, Arguments arguments) {
        return null;
    }

    /** An object as a variable of one of the engine's types holds it. */
    public Object convert(ScriptContext context, String type, ScriptObject value) {
        return value;
    }

    /** The zero of one of the engine's structs. */
    public @Nullable Object zero(ScriptContext context, String type) {
        return null;
    }

    /** Counts one more object that the script has put into the game. The check watches the count. */
    public final void countSpawn() {
        with("spawned", field("spawned") instanceof Double count ? count + 1 : 1.0);
    }
}
