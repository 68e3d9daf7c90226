package dtlab.core.script.vm;

import dtlab.core.script.compile.CompiledScript;
import dtlab.core.script.frame.GameClock;
import dtlab.core.script.frame.Hazard;
import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.frame.Timers;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Coroutine;
import dtlab.core.script.value.EngineModel;
import dtlab.core.script.value.Guesses;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Semantics;
import dtlab.core.script.value.StandIn;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One run of a script under an engine's model. It holds all the run's state, and is used by one thread. */
public final class Interpreter implements ScriptContext {
    /** A call from built-in code uses Java's stack, so it counts as this many of the script's own. */
    static final int NATIVE_CALL = 10;

    private static final int MOST_DEPTH = 1000;

    /**
     * What a run is given besides its code.
     *
     * @param fields the first value of each field or global with one of these names
     * @param flipped see {@link Guesses}
     */
    public record Setup(
            double tickSeconds, long seed, Map<String, Object> fields, Set<String> flipped, Siblings siblings) {}

    final Members members = new Members(this);
    final Calls calls = new Calls(this);
    final Arithmetic arithmetic = new Arithmetic(this);
    final Literals literals = new Literals(this);
    final GlobalNames names;

    private final CompiledScript script;
    private final EngineModel engine;
    private final Setup setup;
    private final ScriptObject library;
    private final ScriptModule globals;
    private final GameClock clock;
    private final KeyInput keys = new KeyInput();
    private final Timers timers;
    private final Guesses guesses;
    private final Budget budget = new Budget();
    private final Trace trace;
    private final Roots roots;
    private final Map<String, Object> fields = new LinkedHashMap<>();

    private int depth;

    public Interpreter(CompiledScript script, EngineModel engine, Setup setup) {
        this.script = script;
        this.engine = engine;
        this.setup = setup;
        names = new GlobalNames(this, setup.siblings());
        library = script.semantics().library();
        globals = new ScriptModule(script);
        clock = new GameClock(setup.tickSeconds());
        timers = new Timers(clock);
        guesses = new Guesses(this, setup.flipped(), setup.fields());
        trace = new Trace(script.sites().size());
        roots = new Roots(this, globals);
    }

    /** Renews the budget. */
    public void beginFrame() {
        budget.beginFrame();
        trace.beginFrame();
    }

    public Roots roots() {
        return roots;
    }

    @Override
    public void watch(String name, ScriptObject object) {
        roots.watch(name, object);
    }

    public Trace trace() {
        return trace;
    }

    public long operations() {
        return budget.spent();
    }

    /** The first number or flag that each field and global of the script has held. */
    public Map<String, Object> firstValues() {
        return fields;
    }

    CompiledScript script() {
        return script;
    }

    ScriptObject library() {
        return library;
    }

    /** A field has been made. Gives the user's value for it, if there is one. */
    @Nullable
    Object field(ScriptObject owner, String name, Object value) {
        boolean isPlain = value instanceof Number || value instanceof Boolean;
        if (isPlain && clock.frames() == 0 && script.assigns(name)) {
            fields.putIfAbsent(name, value);
        }
        Object chosen = isPlain || value instanceof String || value == Nil.NIL
                ? setup.fields().get(name)
                : null;
        if (chosen instanceof Double number && value instanceof Long && number == Math.rint(number)) {
            return number.longValue();
        }
        return chosen != null && owner.prototype() instanceof ScriptClass type
                ? semantics().convert(this, type.typeOf(name), chosen)
                : chosen;
    }

    int site() {
        return trace.site();
    }

    void begin(int site) {
        trace.begin(site);
    }

    void enter(int site) {
        trace.enter(site);
    }

    /** Gives the depth before. */
    int descend(int levels) {
        depth += levels;
        if (depth > MOST_DEPTH) {
            throw place().error("script.recursion");
        }
        return depth - levels;
    }

    void ascendTo(int level) {
        depth = level;
    }

    @Override
    public <T> T derived(Class<T> kind, Function<Stmt.Block, T> reading) {
        return script.derived(kind, reading);
    }

    @Override
    public void deeper(Runnable work) {
        int level = descend(NATIVE_CALL);
        work.run();
        depth = level;
    }

    private Span place() {
        return trace.site() == Trace.ENGINE
                ? script.tree().span()
                : script.sites().get(trace.site()).statement().span();
    }

    void loop(int operations) {
        if (!budget.spend(operations)) {
            budget.overrun(place(), depth);
        }
    }

    @Override
    public void spend(long operations) {
        pay((double) operations);
    }

    @Override
    public void spend(int operations) {
        pay(operations);
    }

    private void pay(double operations) {
        if (!budget.spend(operations)) {
            budget.overrun(place());
        }
    }

    @Override
    public void allocate(long added, long size) {
        if (size > ScriptList.MOST_ITEMS || !budget.allocate((double) added, (double) size)) {
            throw place().error("script.memory");
        }
        spend(added);
    }

    Fiber topLevel(ScriptModule module) {
        return new Fiber(
                this, new CallFrame(new Scope(module.script.main(), null, Nil.NIL, null, module), List.of()), true);
    }

    @Override
    public boolean isOwn(ScriptFunction function) {
        return function instanceof Closure closure && closure.scope.module == globals;
    }

    @Override
    public Coroutine main() {
        return topLevel(globals);
    }

    @Override
    public ScriptClass.Accessor accessor(@Nullable ScriptFunction getter, @Nullable ScriptFunction setter) {
        members.hasAccessors = true;
        return new ScriptClass.Accessor(getter, setter);
    }

    @Override
    public Object module(String name) {
        return names.module(name);
    }

    @Override
    public Object get(Object target, String name) {
        return members.get(target, name);
    }

    @Override
    public void set(Object target, String name, Object value) {
        members.set(target, name, value, false);
    }

    @Override
    public Object element(Object target, Object key) {
        return members.element(target, key);
    }

    @Override
    public Object call(Object function, Object... arguments) {
        return callOn(Nil.NIL, function, arguments);
    }

    @Override
    public Object callOn(Object receiver, Object function, Object... arguments) {
        if (depth == 0 && function instanceof Closure callback) {
            roots.watch(callback.scope);
            if (receiver == Nil.NIL && callback.receiver instanceof ScriptObject bound) {
                watch(" object " + callback.routine.number(), bound);
            }
        }
        int level = descend(1);
        try {
            spend(4);
            return calls.complete(
                    calls.value(function, receiver, Arguments.of(this, arguments), Expression.CallKind.PLAIN));
        } catch (Thrown uncaught) {
            return Nil.NIL;
        } finally {
            depth = level;
        }
    }

    @Override
    public Object construct(Object type, Object... arguments) {
        try {
            return calls.complete(calls.value(type, Nil.NIL, Arguments.of(this, arguments), Expression.CallKind.NEW));
        } catch (Thrown uncaught) {
            return Nil.NIL;
        }
    }

    @Override
    public @Nullable Object callMethod(ScriptObject target, String name, Object... arguments) {
        if (!(target.inherited(name) instanceof Closure method)) {
            return null;
        }
        List<Expression.Parameter> parameters = method.definition().parameters();
        boolean takesSelf = semantics().has(Semantics.Trait.COLON_CALLS)
                && !parameters.isEmpty()
                && NameHints.isSelf(parameters.get(0).name());
        return callOn(
                target,
                method.receiver != null ? method : method.boundTo(target, takesSelf ? List.of(target) : List.of()),
                arguments);
    }

    @Override
    public Coroutine coroutine(Object function, Object... arguments) {
        Object begun = calls.value(function, Nil.NIL, Arguments.of(this, arguments), Expression.CallKind.PLAIN);
        if (begun instanceof Coroutine generator) {
            return generator;
        }
        // What is no function of the script has already ended, so an empty top level stands for it.
        return begun instanceof CallFrame frame
                ? new Fiber(this, frame, true)
                : topLevel(new ScriptModule(
                        new CompiledScript(new Stmt.Block(place(), List.of(), false), semantics(), false)));
    }

    @Override
    public Object operate(Operator operator, Object left, Object right) {
        return arithmetic.apply(operator, left, right);
    }

    @Override
    public List<Object> items(Object collection) {
        var items = new ArrayList<Object>();
        for (Iterator<?> each = members.iterate(collection); each.hasNext(); ) {
            allocate(0, items.size());
            spend(1);
            items.add(each.next());
        }
        return items;
    }

    @Override
    public double number(Object value) {
        if (value instanceof Number number) {
            return number.doubleValue();
        } else if (value instanceof String text) {
            spend(text.length());
            try {
                return Double.parseDouble(text);
            } catch (NumberFormatException notANumber) {
                return 0;
            }
        }
        return value instanceof ScriptObject object ? object.number(this) : value.equals(true) ? 1 : 0;
    }

    @Override
    public boolean isTruthy(Object value) {
        if (value instanceof Boolean flag) {
            return flag;
        }
        return value instanceof StandIn unknown
                ? guesses.isTrue(unknown)
                : value != Nil.NIL && semantics().isTruthy(value);
    }

    @Override
    public String text(Object value) {
        if (value instanceof String text) {
            // Whoever asks for a text goes through it.
            spend(text.length() / 8);
            return text;
        }
        if (value instanceof Double number) {
            return number == (double) number.longValue() ? Long.toString(number.longValue()) : Double.toString(number);
        } else if (value instanceof Long || value instanceof Boolean) {
            return value.toString();
        }
        return value instanceof StandIn unknown ? unknown.name() : value == Nil.NIL ? "null" : "object";
    }

    @Override
    public double random() {
        return trace.random(setup.seed());
    }

    @Override
    public void note(Hazard hazard) {
        trace.note(hazard);
    }

    @Override
    public Semantics semantics() {
        return script.semantics();
    }

    @Override
    public EngineModel engine() {
        return engine;
    }

    @Override
    public GameClock clock() {
        return clock;
    }

    @Override
    public KeyInput keys() {
        return keys;
    }

    @Override
    public Timers timers() {
        return timers;
    }

    @Override
    public Guesses guesses() {
        return guesses;
    }

    @Override
    public Stmt.Block tree() {
        return script.tree();
    }

    @Override
    public ScriptObject globals() {
        return globals;
    }
}
