package dtlab.core.script.engine.pygame;

import dtlab.core.script.engine.UpdateDriver;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.EngineModel;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * pygame for one run. A file runs its own loop if it has one, also where nothing in the file starts it. Otherwise its
 * classes are made and updated. Its names are known even if they are not imported, since they often come from a settings
 * file.
 */
final class PygameModel extends EngineModel {
    final ProgramLoop loop = new ProgramLoop();
    final Events events = new Events();
    final Surface screen = new Surface(800, 600);

    private final Map<String, ScriptObject> modules = new HashMap<>();
    private final Assumptions assumptions = new Assumptions(this);
    private UpdateDriver driver = new UpdateDriver(1);

    @Override
    public void start(ScriptContext context) {
        context.tree().walk(node -> {
            if (node instanceof Expression named) {
                Events.expect(context.keys(), named.lastName());
                assumptions.readsTicks |= named.lastName().equals("get_ticks");
            }
            if (LoopCode.isTick(node)) {
                loop.pauseAtTicks();
            } else if (LoopCode.showsMillis(node)) {
                driver = new UpdateDriver(1000);
            }
        });
        loop.begin(context.main());
        var definitions = new ArrayList<>(context.globals().fields().entrySet());
        // What is defined last is the likeliest to be the whole game.
        Collections.reverse(definitions);
        for (Map.Entry<Object, Object> definition : definitions) {
            if (!loop.hasPaused()) {
                enter(context, definition.getKey().toString(), definition.getValue());
            }
        }
        if (!loop.hasPaused()) {
            driver.adopt(context, Nil.NIL);
        }
    }

    /** Starts a function or a method that holds a loop. */
    private void enter(ScriptContext context, String name, Object definition) {
        if (holdsLoop(definition)) {
            loop.begin(context.coroutine(definition, driver.standIns(context, definition)));
        } else if (definition instanceof ScriptClass type) {
            List<Object> methods = type.fields().entrySet().stream()
                    .filter(method -> holdsLoop(method.getValue()))
                    .map(Map.Entry::getKey)
                    .sorted(Comparator.comparing(method -> !NameHints.has(method.toString(), "run main loop play")))
                    .toList();
            if (!methods.isEmpty() && construct(context, type) instanceof ScriptObject game && !loop.hasPaused()) {
                Object method = context.get(game, methods.get(0).toString());
                context.watch(name, game);
                loop.begin(context.coroutine(method, driver.standIns(context, method)));
            }
        }
    }

    /** A constructor may itself run the loop. */
    private Object construct(ScriptContext context, ScriptClass type) {
        Object constructor = type.inherited(Expression.Function.CONSTRUCTOR);
        return constructor == null
                ? context.construct(type)
                : loop.begin(context.coroutine(type, driver.standIns(context, constructor)));
    }

    private static boolean holdsLoop(Object value) {
        return value instanceof ScriptFunction function && LoopCode.holdsLoop(function.definition());
    }

    @Override
    public void frame(ScriptContext context) {
        events.begin(context, loop.isLooping());
        context.timers().run();
        if (loop.isLooping()) {
            loop.frame();
        } else {
            events.send(context, driver);
            driver.update(context);
        }
    }

    @Override
    public void trigger(ScriptContext context, ScriptFunction function, Object[] arguments) {
        loop.begin(context.coroutine(function, arguments));
    }

    void killed(ScriptContext context, ScriptObject sprite) {
        driver.retire(context, sprite);
    }

    @Override
    public boolean drivesAnything() {
        return loop.hasPaused() || driver.drivesAnything();
    }

    @Override
    public @Nullable Object module(ScriptContext context, String name) {
        String last = name.substring(name.lastIndexOf('.') + 1);
        if (name.equals("pygame") || name.startsWith("pygame.")) {
            return submodule(last.equals("locals") ? "pygame" : last);
        }
        return SystemModule.NAMES.contains(name)
                ? modules.computeIfAbsent(" " + name, key -> new SystemModule(name, loop))
                : null;
    }

    ScriptObject submodule(String name) {
        return modules.computeIfAbsent(name, key -> new PygameModule(name, this));
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "pygame", "pg" -> submodule("pygame");
            case "time", "sys" -> module(context, name);
            case "Vector2", "Rect", "FRect" -> submodule(name);
            case "vec", "vector" -> submodule("Vector2");
            default -> Events.constant(name);
        };
    }

    @Override
    public @Nullable Object call(String name, Arguments arguments) {
        return name.equals("exit") || name.equals("quit") ? loop.exit() : null;
    }

    @Override
    public @Nullable ScriptObject hostFor(ScriptContext context, String base, ScriptObject instance) {
        String name = base.substring(base.lastIndexOf('.') + 1);
        return switch (name) {
            case "Sprite", "DirtySprite" -> new Sprite(instance);
            case "Rect", "FRect" -> new Rect(name.equals("Rect"));
            case "Vector2" -> new Vector2(0, 0);
            default -> Group.isType(name) ? new Group(name.equals("GroupSingle")) : null;
        };
    }

    @Override
    public @Nullable Object guess(ScriptContext context, StandIn unknown, String type) {
        return assumptions.value(unknown, type);
    }

    @Override
    public @Nullable Object callOnStandIn(StandIn receiver, String name, Arguments arguments) {
        if (name.startsWith("remove")) {
            driver.retire(arguments.context(), arguments.get(0));
        }
        return assumptions.call(receiver, name, arguments);
    }
}
