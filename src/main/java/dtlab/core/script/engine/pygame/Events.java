package dtlab.core.script.engine.pygame;

import dtlab.core.script.engine.UpdateDriver;
import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.frame.KeyNames;
import dtlab.core.script.frame.Timers;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** pygame's event queue, keyboard and mouse. The constants have SDL 2's values. */
final class Events {
    private static final long KEY_DOWN = 768;
    private static final long KEY_UP = 769;
    private static final long MOUSE_MOTION = 1024;
    private static final long MOUSE_DOWN = 1025;
    private static final long MOUSE_UP = 1026;
    private static final long USER_EVENT = 32866;

    /** Later events are dropped while so many wait. */
    private static final int MOST_WAITING = 128;

    /** The events of this frame, for a function that is handed them by another file. */
    final ScriptList latest = new ScriptList() {
        @Override
        public List<String> parts() {
            return List.of();
        }
    };

    final Mouse mouse = new Mouse();

    private final List<Object> queue = new ArrayList<>();
    private final Map<Long, Timers.Timer> timers = new HashMap<>();
    private long customTypes;

    /** An event holds no state of the game. */
    private static final class Event extends ScriptObject {
        @Override
        public List<String> parts() {
            return List.of();
        }
    }

    /** Asks for the input whose kind of event a name stands for. The script itself reads the name only once one has come. */
    static void expect(KeyInput keys, String name) {
        switch (name) {
            case "KEYDOWN", "KEYUP" -> keys.listen();
            case "MOUSEBUTTONDOWN", "MOUSEBUTTONUP" -> keys.held(KeyInput.MOUSE);
            case "MOUSEMOTION" -> keys.held(KeyInput.MOUSE_MOVE);
            default -> {}
        }
    }

    static @Nullable Object constant(String name) {
        return switch (name) {
            case "QUIT" -> 256L;
            case "KEYDOWN" -> KEY_DOWN;
            case "KEYUP" -> KEY_UP;
            case "MOUSEMOTION" -> MOUSE_MOTION;
            case "MOUSEBUTTONDOWN" -> MOUSE_DOWN;
            case "MOUSEBUTTONUP" -> MOUSE_UP;
            case "MOUSEWHEEL" -> 1027L;
            case "VIDEORESIZE" -> 32769L;
            case "USEREVENT" -> USER_EVENT;
            case "BUTTON_LEFT" -> 1L;
            case "SRCALPHA", "RESIZABLE", "FULLSCREEN", "SCALED", "DOUBLEBUF" -> 0L;
            default -> name.startsWith("K_") ? (Object) KeyTable.code(KeyNames.of(name)) : null;
        };
    }

    /** Starts a frame. Events that were not taken wait only for a program that runs its own loop. */
    void begin(ScriptContext context, boolean keepsWaiting) {
        latest.items().clear();
        if (!keepsWaiting) {
            queue.clear();
        }
        for (String key : context.keys().presses()) {
            change(context, key, true);
        }
        for (String key : context.keys().releases()) {
            change(context, key, false);
        }
        if (mouse.move(context)) {
            post(mouseEvent(context, MOUSE_MOTION));
        }
    }

    private void change(ScriptContext context, String key, boolean isDown) {
        post(
                key.equals(KeyInput.MOUSE)
                        ? mouseEvent(context, isDown ? MOUSE_DOWN : MOUSE_UP)
                        : event(isDown ? KEY_DOWN : KEY_UP)
                                .with("key", KeyTable.code(key))
                                .with("mod", 0L)
                                .with("unicode", key.length() == 1 ? key : ""));
    }

    private static ScriptObject event(Object type) {
        return new Event().with("type", type);
    }

    private ScriptObject mouseEvent(ScriptContext context, long type) {
        return event(type)
                .with("button", 1L)
                .with("pos", mouse.position(context))
                .with("rel", mouse.moved(context));
    }

    private Object post(Object event) {
        if (queue.size() < MOST_WAITING) {
            queue.add(event);
            latest.items().add(event);
        }
        return Nil.NIL;
    }

    /** Hands this frame's events to each method of a driven object that takes an {@code event}. */
    void send(ScriptContext context, UpdateDriver driver) {
        for (ScriptObject object : queue.isEmpty() ? List.<ScriptObject>of() : driver.objects()) {
            ScriptObject type = Objects.requireNonNullElse(object.prototype(), object);
            for (Map.Entry<Object, Object> member : List.copyOf(type.fields().entrySet())) {
                if (member.getValue() instanceof ScriptFunction method) {
                    send(context, driver, object, member.getKey().toString(), method);
                }
            }
        }
    }

    private void send(
            ScriptContext context, UpdateDriver driver, ScriptObject object, String name, ScriptFunction method) {
        List<Expression.Parameter> parameters = method.definition().parameters();
        int skipped = method.definition().binding() == Expression.Binding.NONE ? 0 : 1;
        if (parameters.size() <= skipped || name.equals("update") || name.equals(Expression.Function.CONSTRUCTOR)) {
            return;
        }
        String first = parameters.get(skipped).name();
        if (first.equals("event") || first.equals("events")) {
            Object[] arguments = driver.standIns(context, method);
            for (Object event : first.equals("event") ? List.copyOf(latest.items()) : List.<Object>of(latest)) {
                if (arguments.length > 0) {
                    arguments[0] = event;
                    context.callMethod(object, name, arguments);
                }
            }
        }
    }

    /** The functions of {@code pygame.event}. */
    @Nullable
    Object call(String name, Arguments a, ProgramLoop loop) {
        ScriptContext context = a.context();
        return switch (name) {
            case "get", "clear" -> loop.at(ProgramLoop.Stop.POLL, () -> take(context, a.get(0)));
            case "poll", "wait" -> loop.at(ProgramLoop.Stop.POLL, () -> queue.isEmpty() ? event(0L) : queue.remove(0));
            case "pump" -> loop.at(ProgramLoop.Stop.POLL, () -> Nil.NIL);
            case "post" -> post(a.get(0));
            case "custom_type" -> USER_EVENT + ++customTypes;
            case "Event" -> {
                ScriptObject event = event(a.get(0));
                event.fields().putAll(a.get(1) instanceof ScriptMap members ? members.fields() : a.named());
                yield event;
            }
            default -> null;
        };
    }

    /** All waiting events, or those of one type or of a list of types. */
    private ScriptList take(ScriptContext context, Object types) {
        var taken = new ScriptList();
        for (Object event : List.copyOf(queue)) {
            Object type = context.get(event, "type");
            if (types == Nil.NIL
                    || (types instanceof ScriptList list ? list.items().contains(type) : types.equals(type))) {
                queue.remove(event);
                taken.items().add(event);
            }
        }
        return taken;
    }

    /** {@code pygame.time.set_timer}: one timer for each type, which 0 ms stops. */
    Object setTimer(Arguments a) {
        ScriptContext context = a.context();
        Object event = a.get(0) instanceof Event given ? given : event(a.get(0));
        long type = (int) context.number(context.get(event, "type"));
        double period = Math.floor(context.number(a.named().getOrDefault("millis", a.get(1)))) / 1000;
        double[] left = {context.number(a.named().getOrDefault("loops", a.get(2)))};
        stop(type);
        if (period > 0) {
            context.allocate(4, timers.size());
            timers.put(type, context.timers().every(period, period, () -> {
                post(event);
                if (--left[0] == 0) {
                    stop(type);
                }
            }));
        }
        return Nil.NIL;
    }

    private void stop(long type) {
        Timers.Timer running = timers.remove(type);
        if (running != null) {
            running.cancel();
        }
    }

    /** The functions of {@code pygame.key}. */
    @Nullable
    Object key(String name, Arguments a) {
        return switch (name) {
            case "get_pressed" -> new KeyTable(a.context().keys().down());
            case "get_just_pressed" -> new KeyTable(a.context().keys().presses());
            case "get_just_released" -> new KeyTable(a.context().keys().releases());
            case "get_mods" -> 0L;
            default -> null;
        };
    }
}
