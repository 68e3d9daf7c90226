package dtlab.core.script.language.javascript;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A promise. It never fails, and what waits for it goes on as soon as it is kept. */
final class JsPromise extends ScriptObject {
    private final List<Consumer<Object>> waiting = new ArrayList<>();
    private @Nullable Object result;

    static JsPromise construct(Arguments a) {
        var promise = new JsPromise();
        ScriptObject resolve = new ScriptObject() {
            @Override
            public Object invoke(Arguments given) {
                promise.resolve(given.context(), given.get(0));
                return Nil.NIL;
            }
        };
        a.context().call(a.get(0), resolve, a.context().guesses().standIn("reject", ""));
        return promise;
    }

    static @Nullable Object function(String name, Arguments a) {
        var promise = new JsPromise();
        switch (name) {
            case "resolve" -> promise.resolve(a.context(), a.get(0));
            case "all", "allSettled" -> promise.gather(a.context(), a.context().items(a.get(0)));
            default -> {
                return null;
            }
        }
        return promise;
    }

    /** {@code awaited.then(callback)}, for a promise, an asynchronous call or a stand-in. */
    static JsPromise then(ScriptContext context, Object awaited, Object callback) {
        var next = new JsPromise();
        context.allocate(2, 0);
        await(context, awaited, value -> next.resolve(context, context.call(callback, value)));
        return next;
    }

    private static void await(ScriptContext context, Object awaited, Consumer<Object> then) {
        if (!(awaited instanceof ScriptObject object && object.whenDone(context, then))) {
            then.accept(awaited);
        }
    }

    private void gather(ScriptContext context, List<Object> all) {
        ScriptList values = CommonLists.listOf(context, all);
        int[] left = {all.size()};
        for (int i = 0; i < all.size(); i++) {
            int index = i;
            await(context, all.get(i), value -> {
                values.items().set(index, value);
                if (--left[0] == 0) {
                    keep(context, values);
                }
            });
        }
        if (all.isEmpty()) {
            keep(context, values);
        }
    }

    private void resolve(ScriptContext context, Object value) {
        if (value instanceof StandIn) {
            keep(context, value);
        } else {
            await(context, value, settled -> keep(context, settled));
        }
    }

    private void keep(ScriptContext context, Object value) {
        if (result == null) {
            result = value;
            context.deeper(() -> waiting.forEach(then -> then.accept(value)));
            waiting.clear();
        }
    }

    @Override
    public boolean whenDone(ScriptContext context, Consumer<Object> then) {
        if (result == null) {
            waiting.add(then);
        } else {
            then.accept(result);
        }
        return true;
    }
}
