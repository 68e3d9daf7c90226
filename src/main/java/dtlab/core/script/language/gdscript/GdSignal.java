package dtlab.core.script.language.gdscript;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A signal. Emitting it calls what is connected at once, and then lets those that await it go on. */
public final class GdSignal extends ScriptObject {
    /** More are dropped, as a script that waits anew in every frame would otherwise slow down without end. */
    private static final int MOST_WAITING = 2000;

    private final ScriptList connected = new ScriptList();
    private List<Consumer<Object>> waiting = new ArrayList<>();

    /** Connecting the same function again changes nothing. */
    public void connect(ScriptContext context, Object function) {
        if (CommonLists.indexOf(context, connected, function) < 0) {
            connected.add(context, function);
        }
    }

    /** Whether anything is connected to it or waits for it. */
    public boolean isHeard() {
        return !connected.items().isEmpty() || !waiting.isEmpty();
    }

    public void emit(ScriptContext context, Object... values) {
        if (!isHeard()) {
            return;
        }
        List<Consumer<Object>> due = waiting;
        waiting = new ArrayList<>();
        for (Object function : List.copyOf(connected.items())) {
            context.call(function, values);
        }
        due.forEach(then -> then.accept(values.length > 0 ? values[0] : Nil.NIL));
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        switch (name) {
            case "connect" -> connect(context, a.get(0));
            case "disconnect" ->
                CommonLists.take(context, connected, CommonLists.indexOf(context, connected, a.get(0)));
            case "emit" -> emit(context, a.values().toArray());
            default -> {
                return name.equals("is_connected")
                        ? (Object) (CommonLists.indexOf(context, connected, a.get(0)) >= 0)
                        : null;
            }
        }
        return Nil.NIL;
    }

    @Override
    public boolean whenDone(ScriptContext context, Consumer<Object> then) {
        if (waiting.size() < MOST_WAITING) {
            waiting.add(then);
        }
        return true;
    }
}
