package dtlab.core.script.engine.cocos;

import dtlab.core.script.engine.browser.Tween;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code tween(target)}, and version 2's actions such as {@code cc.moveBy}. */
final class CocosTween extends Tween {
    private final Object target;

    CocosTween(Object target) {
        this.target = target;
    }

    @Override
    public Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        switch (name) {
            case "to", "by" -> change(context, a.number(0), a.get(1), name.equals("by"));
            case "set" -> change(context, 0, a.get(0), false);
            case "delay" -> then(context, a.number(0), unused -> {});
            case "call" -> then(context, 0, moved -> context.call(a.get(0), moved));
            case "then", "sequence", "parallel" -> append(a);
            case "repeat" -> append(a.from(1)).rounds(a.number(0));
            case "repeatForever" -> append(a).rounds(Double.POSITIVE_INFINITY);
            case "start" -> play(context, target);
            case "stop" -> stop();
            default -> {}
        }
        return this;
    }

    private Tween append(Arguments a) {
        for (Object part : a.get(0) instanceof ScriptList list ? list.items() : a.values()) {
            if (part instanceof Tween other) {
                List.copyOf(other.steps()).forEach(step -> then(a.context(), step.seconds(), step.action()));
            }
        }
        return this;
    }

    private void change(ScriptContext context, double seconds, Object values, boolean isRelative) {
        then(context, seconds, moved -> {
            for (Object key : values instanceof ScriptMap ? context.items(values) : List.of()) {
                String name = context.text(key);
                Object value = context.element(values, key);
                context.set(moved, name, isRelative ? sum(context, context.get(moved, name), value) : value);
            }
        });
    }

    private static Object sum(ScriptContext context, Object start, Object change) {
        return start instanceof Vec vector
                ? vector.plus(vector.from(context, change), 1)
                : (Object) (context.number(start) + context.number(change));
    }

    /** An action of version 2; null if there is none of this name. Those of {@code spawn} are played in turn. */
    static @Nullable Tween action(String name, Arguments a) {
        ScriptContext context = a.context();
        var action = new CocosTween(Nil.NIL);
        ScriptObject values = context.semantics().newMap();
        switch (name) {
            case "moveTo", "moveBy", "jumpTo", "jumpBy" ->
                values.with(
                        "position", a.get(1) instanceof Vec place ? place.copy() : new Vec(a.number(1), a.number(2)));
            case "rotateTo", "rotateBy" -> values.with("rotation", a.get(1));
            case "scaleTo" -> values.with("scale", a.get(1));
            case "fadeTo", "fadeIn", "fadeOut" -> values.with("opacity", a.number(1, name.equals("fadeIn") ? 255 : 0));
            case "delayTime", "blink" -> {}
            case "callFunc" -> {
                return action.then(context, 0, moved -> context.callOn(a.get(1), a.get(0), moved, a.get(2)));
            }
            case "sequence", "spawn" -> {
                return action.append(a);
            }
            case "repeat", "repeatForever" -> {
                return action.append(a).rounds(a.number(1, Double.POSITIVE_INFINITY));
            }
            default -> {
                return null;
            }
        }
        action.change(context, a.number(0), values, name.endsWith("By"));
        return action;
    }
}
