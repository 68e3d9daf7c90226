package dtlab.core.script.value;

import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A value that the script does not define and no model knows. Calling it does nothing, its members are further
 * stand-ins, and it keeps what is stored in it. As a number or a truth it is what {@link Guesses} makes of its name.
 */
public final class StandIn extends ScriptObject {
    /** How long the script waits for it, in seconds. */
    private static final double WAIT = 0.5;

    /** A loop that follows {@code node = node.next} would otherwise build a path without end. */
    private static final int LONGEST_PATH = 120;

    private final String path;
    private final String name;
    private final @Nullable ScriptObject owner;
    private final boolean isResult;
    private final boolean isFrameTime;
    private @Nullable Object result;
    private @Nullable Map<String, Object> members;

    /** Kept by {@link Guesses}, which works it out once. */
    double number = Double.NaN;

    /** {@code owner} is the built-in object that lacks the property, and may yet have it as a method. */
    public StandIn(String path, String name, @Nullable ScriptObject owner) {
        this(path, name, owner, false);
    }

    private StandIn(String path, String name, @Nullable ScriptObject owner, boolean isResult) {
        this.path = path.length() > LONGEST_PATH ? name : path;
        this.name = name;
        this.owner = owner;
        this.isResult = isResult;
        isFrameTime = NameHints.isFrameTime(name);
    }

    /** As the script reached it: {@code Round.current.running}. */
    public String path() {
        return path;
    }

    /** The path's last name. */
    public String name() {
        return name;
    }

    public @Nullable ScriptObject owner() {
        return owner;
    }

    /** Whether its name says that it is dt. */
    public boolean isFrameTime() {
        return isFrameTime;
    }

    /** Whether it is what a call returned. */
    public boolean isResult() {
        return isResult;
    }

    /** What calling it gives: the same value each time. */
    public Object result(ScriptContext context) {
        if (result == null) {
            result = context.guesses().improve(new StandIn(path + "()", name, null, true), "");
        }
        return result;
    }

    /** A member that the script has not set: the same value each time. */
    public Object member(ScriptContext context, String member) {
        if (members == null) {
            members = new HashMap<>();
        }
        Object found = members.get(member);
        if (found == null) {
            context.allocate(4, members.size());
            found = context.guesses().improve(new StandIn(path + "." + member, member, this), "");
            members.put(member, found);
        }
        return found;
    }

    @Override
    public Object property(ScriptContext context, String member) {
        return member(context, member);
    }

    /** Its first two items are its x and y. All others are one and the same, unless the key has a name. */
    @Override
    public @Nullable Object element(ScriptContext context, Object key) {
        Object own = field(ScriptMap.key(key));
        if (own != null || key instanceof String) {
            return own;
        }
        long index = ScriptMap.key(key) instanceof Long whole ? whole : -1;
        return context.get(
                this, key instanceof StandIn named ? named.name : index == 0 ? "x" : index == 1 ? "y" : "item");
    }

    @Override
    public boolean setElement(ScriptContext context, Object key, Object value) {
        long index = ScriptMap.key(key) instanceof Long whole ? whole : -1;
        if (index == 0 || index == 1) {
            with(index == 0 ? "x" : "y", value);
        }
        return index == 0 || index == 1;
    }

    /** As a collection it has one item. */
    @Override
    public Iterator<Object> iterate(ScriptContext context) {
        return List.of(member(context, "item")).iterator();
    }

    @Override
    public boolean whenDone(ScriptContext context, Consumer<Object> then) {
        context.timers().after(WAIT, () -> then.accept(this));
        return true;
    }

    @Override
    public double number(ScriptContext context) {
        return context.guesses().number(this);
    }

    @Override
    public List<String> parts() {
        var names = new LinkedHashSet<>(super.parts());
        if (members != null) {
            names.addAll(new TreeSet<>(members.keySet()));
        }
        if (result != null) {
            names.add("()");
        }
        return List.copyOf(names);
    }

    @Override
    public @Nullable Object part(String part) {
        Object own = super.part(part);
        return own != null ? own : part.equals("()") ? result : members == null ? null : members.get(part);
    }
}
