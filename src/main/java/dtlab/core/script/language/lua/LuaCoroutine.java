package dtlab.core.script.language.lua;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Coroutine;
import dtlab.core.script.value.Results;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Suspend;
import org.jspecify.annotations.Nullable;

/** What {@code coroutine.create} and {@code coroutine.wrap} make, and the rest of that module. */
final class LuaCoroutine extends ScriptObject {
    private final Object body;
    private @Nullable Coroutine running;

    private LuaCoroutine(Object body) {
        this.body = body;
    }

    static @Nullable Object function(String name, Arguments a) {
        return switch (name) {
            case "create", "wrap" -> {
                a.context().allocate(4, 0);
                yield new LuaCoroutine(a.get(0));
            }
            case "yield" -> new Suspend(new Results(a.values()));
            case "resume" ->
                a.get(0) instanceof LuaCoroutine thread && !thread.isDead()
                        ? LuaLibrary.succeeded(thread.invoke(a.from(1)))
                        : LuaSemantics.results(false, "cannot resume dead coroutine");
            case "status" -> a.get(0) instanceof LuaCoroutine thread && !thread.isDead() ? "suspended" : "dead";
            default -> null;
        };
    }

    private boolean isDead() {
        return running != null && running.isDone();
    }

    /** The first call's arguments are the function's, and a later one's are what {@code yield} returns. */
    @Override
    public Object invoke(Arguments a) {
        if (running == null) {
            running = a.context().coroutine(body, a.values().toArray());
        }
        return running.resume(new Results(a.values()));
    }
}
