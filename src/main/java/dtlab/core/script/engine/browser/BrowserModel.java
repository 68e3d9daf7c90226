package dtlab.core.script.engine.browser;

import dtlab.core.script.engine.UpdateDriver;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptObject;
import java.util.List;
import java.util.Map;

/** A page whose script holds its own loop, or else has something for a loop elsewhere to update. */
final class BrowserModel extends PageModel {
    @Override
    public void start(ScriptContext context) {
        Object exported = load(context);
        LoopFacts facts = LoopFacts.of(context);
        if (scheduler().hasAskedForFrames()) {
            return;
        } else if (!facts.ownsLoop()) {
            adopt(context, exported, facts.unitsPerSecond());
            return;
        }
        // The loop waits for a button, or for a call from the page or another file.
        for (Object handler : List.copyOf(input().buttons())) {
            if (!scheduler().isRunning()) {
                context.call(handler, event("click", ""));
            }
        }
        exposeNamespaces(context);
        for (Map.Entry<Object, Object> global :
                List.copyOf(context.globals().fields().entrySet())) {
            if (!scheduler().isRunning() && global.getValue() instanceof ScriptObject owner) {
                startLoopOf(context, global.getKey().toString(), owner, facts.starters());
            }
        }
    }

    private void startLoopOf(ScriptContext context, String name, ScriptObject owner, List<String> starters) {
        context.spend(starters.size());
        var caller = new UpdateDriver(1000);
        ScriptObject methods =
                owner instanceof ScriptFunction && owner.field("prototype") instanceof ScriptObject shared
                        ? shared
                        : owner;
        boolean hasStarter =
                starters.stream().anyMatch(starter -> methods.inherited(starter) instanceof ScriptFunction);
        boolean isType = owner instanceof ScriptClass || (owner instanceof ScriptFunction && name.compareTo("a") < 0);
        ScriptObject object = owner;
        if (isType && (hasStarter || starters.contains(name))) {
            Object constructor =
                    owner instanceof ScriptClass ? owner.inherited(Expression.Function.CONSTRUCTOR) : owner;
            if (context.construct(owner, caller.standIns(context, constructor)) instanceof ScriptObject made) {
                context.watch(name, made);
                object = made;
            }
        } else if (owner instanceof ScriptFunction) {
            object = context.globals();
        }
        for (String starter : starters) {
            finishLoading();
            if (!scheduler().isRunning() && !starter.equals(Expression.Function.CONSTRUCTOR)) {
                context.callMethod(object, starter, caller.standIns(context, object.inherited(starter)));
            }
        }
        finishLoading();
    }
}
