package dtlab.core.script.language.csharp;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptObject;

/** The handlers that {@code +=} has gathered in an event. Calling it calls each in turn. */
final class Delegates extends ScriptObject {
    private final ScriptList handlers = new ScriptList();

    private Delegates() {}

    /** A new delegate, with one handler more or one fewer. */
    static Object combined(ScriptContext context, Object earlier, ScriptFunction handler, boolean adds) {
        var result = new Delegates();
        if (earlier instanceof Delegates others) {
            others.handlers.items().forEach(each -> result.handlers.add(context, each));
        } else if (earlier instanceof ScriptFunction) {
            result.handlers.add(context, earlier);
        }
        if (adds) {
            result.handlers.add(context, handler);
        } else {
            CommonLists.take(context, result.handlers, CommonLists.indexOf(context, result.handlers, handler));
        }
        return result;
    }

    @Override
    public boolean exists() {
        return !handlers.items().isEmpty();
    }

    @Override
    public Object invoke(Arguments a) {
        Object result = Nil.NIL;
        for (Object handler : handlers.items()) {
            result = a.context().call(handler, a.values().toArray());
        }
        return result;
    }
}
