package dtlab.core.script.engine.love;

import dtlab.core.script.engine.UpdateDriver;
import dtlab.core.script.language.lua.LuaTable;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Coroutine;
import dtlab.core.script.value.EngineModel;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * LÖVE 11. Its default {@code love.run} calls {@code love.load} once, and then in each frame the event handlers,
 * {@code love.update(dt)} and {@code love.draw}. It has no fixed step. A script may replace that loop with its own.
 */
final class LoveModel extends EngineModel {
    private final UpdateDriver driver = new UpdateDriver(1);
    private final LoveInput input = new LoveInput();
    private final LovePhysics physics = new LovePhysics();
    private final LoveModules modules = new LoveModules(input, physics, this::sendEvents);
    private final ScriptObject love = modules.love();

    /** The script's own {@code love.run}, which pauses where it presents a frame. */
    private @Nullable Coroutine ownLoop;
    /** What that has returned, to be called in each frame. */
    private Object ownFrame = Nil.NIL;

    /** The state that the script has handed to a library such as hump.gamestate, which would update it. */
    private @Nullable LuaTable nextState;

    @Override
    public void start(ScriptContext context) {
        Object exported = context.main().resume(Nil.NIL);
        if (love.field("run") instanceof ScriptFunction run) {
            ownLoop = context.coroutine(run);
            ownFrame = ownLoop.resume(Nil.NIL);
        } else {
            context.callMethod(love, "load", new LuaTable());
        }
        if (!hasCallbacks()) {
            driver.adopt(context, exported);
        }
        enterState(context);
        if (!drivesAnything()) {
            adoptProducts(context, exported);
        }
        if (LoveInput.listens(love) || driver.objects().stream().anyMatch(LoveInput::listens)) {
            context.keys().listen();
        }
    }

    /** Calls each function that makes an object with methods inside itself, as {@code function Ball(x, y) return {update = ...} end}. */
    private void adoptProducts(ScriptContext context, Object exported) {
        var makers = new LinkedHashSet<>(context.globals().fields().values());
        makers.add(exported);
        for (Object value : List.copyOf(context.globals().fields().values())) {
            if (value instanceof LuaTable table) {
                makers.addAll(table.fields().values());
            }
        }
        if (exported instanceof LuaTable table) {
            makers.addAll(table.fields().values());
        }
        for (Object maker : makers) {
            if (maker instanceof ScriptFunction function
                    && context.isOwn(function)
                    && function.definition()
                            .body()
                            .has(node -> node instanceof Expression.Function inner
                                    && NameHints.has(inner.name(), "update move draw"))
                    && context.call(function, driver.standIns(context, function)) instanceof ScriptObject product) {
                driver.add(context, function.definition().name() + "()", product);
            }
        }
    }

    private void enterState(ScriptContext context) {
        LuaTable state = nextState;
        nextState = null;
        if (state != null && !driver.objects().contains(state) && UpdateDriver.hasOwnCode(context, state)) {
            context.callMethod(state, "init");
            context.callMethod(state, "enter");
            driver.add(
                    context,
                    driver.drivesAnything() ? "state" + (driver.objects().size() + 1) : "state",
                    state);
        }
    }

    private boolean hasCallbacks() {
        return ownLoop != null
                || love.field("update") instanceof ScriptFunction
                || love.field("draw") instanceof ScriptFunction;
    }

    @Override
    public boolean drivesAnything() {
        return hasCallbacks() || driver.drivesAnything();
    }

    @Override
    public void frame(ScriptContext context) {
        enterState(context);
        input.beginFrame(context);
        context.timers().run();
        if (ownLoop == null) {
            sendEvents(context);
            context.callMethod(love, "update", context.clock().dt());
            driver.update(context);
            context.callMethod(love, "draw");
        } else if (!ownLoop.isDone()) {
            ownLoop.resume(Nil.NIL);
        } else if (ownFrame instanceof ScriptFunction) {
            context.call(ownFrame);
        }
        physics.endFrame(context);
    }

    private void sendEvents(ScriptContext context) {
        var listeners = new ArrayList<>(driver.objects());
        listeners.add(love);
        input.send(context, listeners);
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return name.equals("love") ? love : null;
    }

    @Override
    public @Nullable Object call(String name, Arguments arguments) {
        return LuaHelpers.call(name, arguments);
    }

    @Override
    public @Nullable Object module(ScriptContext context, String name) {
        return LibraryClass.isLibrary(name) ? LibraryClass.library() : property(context, name);
    }

    @Override
    public @Nullable Object guess(ScriptContext context, StandIn unknown, String type) {
        return LuaHelpers.named(unknown);
    }

    @Override
    public @Nullable Object callOnStandIn(StandIn receiver, String name, Arguments arguments) {
        if ((name.equals("switch") || name.equals("push")) && arguments.get(0) instanceof LuaTable state) {
            nextState = state;
        }
        Object result = physics.callOnStandIn(receiver, name, arguments);
        return result != null ? result : LuaHelpers.callOn(receiver, name, arguments);
    }
}
