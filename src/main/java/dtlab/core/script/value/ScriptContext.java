package dtlab.core.script.value;

import dtlab.core.script.frame.GameClock;
import dtlab.core.script.frame.Hazard;
import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.frame.Timers;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Stmt;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One run of a script, as built-in objects see it. Nothing here fails on a value of the wrong type, since stand-ins have
 * none. Only a script that passes a limit is stopped, by an {@link InputError} that names its line.
 */
public interface ScriptContext {
    Semantics semantics();

    EngineModel engine();

    GameClock clock();

    KeyInput keys();

    Timers timers();

    Guesses guesses();

    /** The script's tree. */
    Stmt.Block tree();

    /** What a reading of the tree gives. It is worked out once for all runs, so it must not change afterwards. */
    <T> T derived(Class<T> kind, Function<Stmt.Block, T> reading);

    /** For built-in work that can lead back to itself without a call of the script's. */
    void deeper(Runnable work);

    /** Its file's top-level variables, functions and classes. */
    ScriptObject globals();

    /** Whether a function is written in the script's own file, and not in a sibling. */
    boolean isOwn(ScriptFunction function);

    /** Its file's top level, not yet begun. The engine's model runs it; it ends with what the file returns. */
    Coroutine main();

    /** Has the check watch an object under a name, and try its methods. The first is the script's main object. */
    void watch(String name, ScriptObject object);

    /** A module of the engine, the language or a sibling file; else a stand-in. */
    Object module(String name);

    /** A member, as the script would read it. */
    Object get(Object target, String name);

    void set(Object target, String name, Object value);

    Object element(Object target, Object key);

    /** Calls a function, or constructs a class. An exception that the script throws ends the call with nil. */
    Object call(Object function, Object... arguments);

    /** As {@code new} does: for a class, or a function that is a constructor. */
    Object construct(Object type, Object... arguments);

    /** A property with code, to be stored as a field. The interpreter looks for such only once one has been made. */
    ScriptClass.Accessor accessor(@Nullable ScriptFunction getter, @Nullable ScriptFunction setter);

    /** Calls a function with {@code this} set. */
    Object callOn(Object receiver, Object function, Object... arguments);

    /** Calls a method if the script defines it; else gives null. The object is passed as the method takes it, in Lua too. */
    @Nullable
    Object callMethod(ScriptObject target, String name, Object... arguments);

    /** A call, not yet begun, that a {@link Suspend} can pause. */
    Coroutine coroutine(Object function, Object... arguments);

    Object operate(Operator operator, Object left, Object right);

    /** The items of anything that a loop can go through. */
    List<Object> items(Object collection);

    double number(Object value);

    boolean isTruthy(Object value);

    String text(Object value);

    /** From 0 up to 1. Each line has its own sequence, so that one line's draws do not shift another's. */
    double random();

    /** Says that the running line does this. */
    void note(Hazard hazard);

    /** Drops the fraction, and notes that if there is one. */
    default double truncate(double value) {
        double whole = value < 0 ? Math.ceil(value) : Math.floor(value);
        if (whole != value) {
            note(Hazard.FRACTION);
        }
        return whole + 0.0;
    }

    /** Pays for work that grows with its input, in operations. */
    void spend(long operations);

    /** The same for a small count. A long is slow in a browser. */
    void spend(int operations);

    /** Pays, before making them, for new items or characters of a list or string that will then have this size. */
    void allocate(long added, long size);
}
