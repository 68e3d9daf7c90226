package dtlab.core.script.engine.pygame;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.Semantics;
import dtlab.core.script.value.StandIn;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the values from other files of a pygame project are taken to be, by their names. */
final class Assumptions {
    /** A name that starts so is a function's, whatever it ends in. */
    private static final List<String> VERBS =
            List.of("get", "set", "move", "update", "collide", "draw", "scale", "calc");

    private static final long WAIT_MILLIS = 250;

    private final PygameModel model;
    private final Map<StandIn, Clock> clocks = new HashMap<>();

    /** Whether the file times things with {@code get_ticks}, so that its waits are in milliseconds. */
    boolean readsTicks;

    Assumptions(PygameModel model) {
        this.model = model;
    }

    @Nullable
    Object value(StandIn unknown, String type) {
        String name = NameHints.fold(unknown.name());
        boolean isFunction =
                !unknown.isResult() && (VERBS.stream().anyMatch(name::startsWith) || isTypeName(unknown.name()));
        if (isFunction
                || unknown.owner() instanceof PygameModule
                || Semantics.isFloat(type)
                || Semantics.isInteger(type)) {
            return null;
        } else if (type.endsWith("Rect")
                || (name.endsWith("rect") && !name.endsWith("direct"))
                || name.endsWith("hitbox")) {
            return NameHints.has(name, "screen window")
                    ? model.screen.rect(true)
                    : Rect.unknown(point(unknown), unknown.path());
        } else if (type.equals("Vector2") || isPoint(name)) {
            return point(unknown);
        } else if (readsTicks && NameHints.has(name, "delay cooldown interval duration")) {
            return WAIT_MILLIS;
        }
        return switch (name) {
            case "keys", "keyspressed", "pressedkeys", "keystate", "keystates" -> new KeyTable(null);
            case "events", "eventlist" -> model.events.latest;
            case "screen", "window", "win", "displaysurface", "displaysurf" -> model.screen;
            default -> null;
        };
    }

    /** {@code x_pos} is a number, and {@code start_pos} a point. */
    private static boolean isPoint(String name) {
        return (name.endsWith("pos") || name.endsWith("position") || name.endsWith("center") || name.equals("topleft"))
                && !NameHints.has(name, "xpos ypos xcenter ycenter");
    }

    /** Each path has a place of its own. */
    private static Vector2 point(StandIn unknown) {
        return new Vector2(NameHints.number(unknown.path() + ".x", "x"), NameHints.number(unknown.path() + ".y", "y"));
    }

    @Nullable
    Object call(StandIn receiver, String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "tick", "tick_busy_loop", "get_time", "get_fps" ->
                NameHints.has(receiver.name(), "clock fps")
                        ? clocks.computeIfAbsent(receiver, first -> new Clock(model.loop, null))
                                .call(name, a)
                        : null;
            case "get_rect", "get_frect", "get_width", "get_height", "get_size" -> new Surface().call(name, a);
            case "normalize", "magnitude", "length", "length_squared", "distance_to", "lerp", "move_towards" ->
                point(receiver).call(name, a);
            case "copy", "convert", "convert_alpha", "sprites", "values" -> receiver;
            case "items" -> {
                Object entry = CommonLists.listOf(context, List.of("key", context.element(receiver, "key")));
                yield CommonLists.listOf(context, List.of(entry));
            }
            default -> name.startsWith("get") && a.size() > 0 ? lookUp(receiver, name, a) : null;
        };
    }

    /** {@code get_component(id, Position)} gives one thing for each kind, and {@code get("speed")} one for each name. */
    private static @Nullable Object lookUp(StandIn receiver, String method, Arguments a) {
        Object key = a.get(method.equals("get") ? 0 : a.size() - 1);
        String name = key instanceof String text ? text : key instanceof ScriptClass type ? type.name() : "";
        name = key instanceof StandIn kind && isTypeName(kind.name()) ? kind.name() : name;
        return name.isEmpty() || !Character.isLetter(name.charAt(0))
                ? null
                : a.context().get(receiver, name);
    }

    private static boolean isTypeName(String name) {
        return name.length() > 1 && Character.isUpperCase(name.charAt(0)) && Character.isLowerCase(name.charAt(1));
    }
}
