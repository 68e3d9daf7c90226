package dtlab.core.script.engine.browser;

import dtlab.core.script.engine.UpdateDriver;
import dtlab.core.script.frame.GameClock;
import dtlab.core.script.frame.Hazard;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.EngineModel;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What every script in a web page has: the window, its timers, its clocks and its events. A frame goes in the order of
 * the HTML standard's event loop: input and timers, and then the callbacks of {@code requestAnimationFrame}.
 */
public abstract class PageModel extends EngineModel {
    /** The size of the window and of a canvas, in pixels. */
    public static final double WIDTH = 800;

    public static final double HEIGHT = 600;

    /** One load may start another; those beyond so many wait for the next frame. */
    private static final int MOST_LOADS = 200;

    private final PageScheduler scheduler = new PageScheduler();
    private final PageInput input = new PageInput();
    private final ArrayDeque<Runnable> loads = new ArrayDeque<>();
    private final Map<String, ScriptObject> builtIn = new HashMap<>();
    private @Nullable UpdateDriver driver;
    private Object defined = Nil.NIL;
    private String counterName = "";
    private @Nullable GameClock countedClock;

    public final PageScheduler scheduler() {
        return scheduler;
    }

    public final PageInput input() {
        return input;
    }

    /** Runs the file and its handlers of {@code load}, and gives what it exports. */
    protected final Object load(ScriptContext context) {
        Object exported = context.main().resume(Nil.NIL);
        // A global such as `onkeydown` is the window's handler.
        for (Object key : List.copyOf(context.globals().fields().keySet())) {
            if (key instanceof String name
                    && (name.startsWith("onkey") || name.startsWith("onmouse") || name.equals("onload"))) {
                context.set(document(), name, context.get(context.globals(), name));
            }
        }
        finishLoading();
        return exported == Nil.NIL ? defined : exported;
    }

    /** Everything loads at once: as soon as the running code has ended. */
    public final void whenLoaded(ScriptContext context, Runnable action) {
        context.allocate(1, loads.size());
        loads.add(action);
    }

    protected final void finishLoading() {
        for (int i = 0; i < MOST_LOADS && !loads.isEmpty(); i++) {
            loads.remove().run();
        }
    }

    /** Updates the file's classes and objects, as the rest of the game would. */
    protected final void adopt(ScriptContext context, Object exported, double unitsPerSecond) {
        var updates = new UpdateDriver(unitsPerSecond);
        driver = updates;
        exposeNamespaces(context);
        for (Map.Entry<Object, Object> global :
                List.copyOf(context.globals().fields().entrySet())) {
            if (global.getValue() instanceof ScriptFunction maker
                    && LoopFacts.of(context).makesUpdatable(maker.definition())
                    && context.construct(maker, updates.standIns(context, maker)) instanceof ScriptObject made) {
                updates.add(context, global.getKey().toString(), made);
            }
        }
        updates.adopt(context, exported);
        finishLoading();
    }

    /** Makes a global of each type that is kept in a namespace, as {@code Game.Player} is. */
    protected static void exposeNamespaces(ScriptContext context) {
        var spaces = new LinkedHashMap<Object, Object>(context.guesses().named());
        spaces.putAll(context.globals().fields());
        var known = new HashSet<>(context.globals().fields().values());
        spaces.forEach((space, value) -> {
            if (value instanceof ScriptMap || value instanceof StandIn) {
                context.spend(((ScriptObject) value).fields().size());
                ((ScriptObject) value).fields().forEach((name, member) -> {
                    boolean isType = member instanceof ScriptClass
                            || (member instanceof ScriptFunction function && function.field("prototype") != null)
                            || (member instanceof ScriptFunction
                                    && name.toString().compareTo("a") < 0);
                    if ((isType || (value instanceof StandIn && member instanceof ScriptMap)) && known.add(member)) {
                        context.globals().with(space + "." + name, member);
                    }
                });
            }
        });
    }

    @Override
    public final void frame(ScriptContext context) {
        finishLoading();
        input.send(context, this);
        context.timers().run();
        scheduler.runFrame(context);
        update(context);
        if (driver != null) {
            driver.update(context);
        }
    }

    /** The engine's own work in a frame. */
    protected void update(ScriptContext context) {}

    @Override
    public boolean drivesAnything() {
        return scheduler.isRunning() || (driver != null && driver.drivesAnything());
    }

    /** What a listener is given. The key is empty for the mouse. */
    protected ScriptObject event(String type, String key) {
        return new PageEvent(input, type, key);
    }

    /** Gives an event to those who listen for it. */
    protected void deliver(ScriptContext context, String type, String key) {
        input.emit(context, type, key, event(type, key));
    }

    /** A built-in object that is made when it is first asked for, and that the check does not watch. */
    public final ScriptObject shared(String name, Supplier<ScriptObject> maker) {
        ScriptObject found = builtIn.get(name);
        if (found == null) {
            found = maker.get();
            builtIn.put(name, found);
        }
        return found;
    }

    final ScriptObject document() {
        return shared("document", () -> new PageElement(this, "document"));
    }

    /** The engine's count of frames, which the check watches from now on under this name. */
    public final double frameCount(ScriptContext context, String name) {
        context.note(Hazard.FRAME_COUNT);
        counterName = name;
        countedClock = context.clock();
        return (double) context.clock().frames();
    }

    @Override
    public List<String> parts() {
        var names = new ArrayList<>(super.parts());
        if (countedClock != null) {
            names.add(counterName);
        }
        return names;
    }

    @Override
    public @Nullable Object part(String name) {
        return countedClock != null && name.equals(counterName)
                ? (Object) (double) countedClock.frames()
                : super.part(name);
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "window", "globalThis" -> shared("window", () -> new PageWindow(this));
            case "document" -> document();
            case "performance", "Date" -> shared(name, () -> new PageClock(name.equals("Date")));
            case "innerWidth" -> WIDTH;
            case "innerHeight" -> HEIGHT;
            case "devicePixelRatio" -> 1.0;
            default -> null;
        };
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return switch (name) {
            case "addEventListener", "removeEventListener" -> document().call(name, a);
            case "Image", "Audio" -> new PageElement(this, name);
            case "getComputedStyle" -> a.context().get(a.get(0), "style");
            case "define" -> define(a);
            default -> scheduler.call(name, a);
        };
    }

    /** An AMD module, whose last argument makes it. */
    private @Nullable Object define(Arguments a) {
        Object maker = a.get(Math.max(0, a.size() - 1));
        if (!(maker instanceof ScriptFunction)) {
            return null;
        }
        defined = a.context().call(maker, new UpdateDriver(1).standIns(a.context(), maker));
        return Nil.NIL;
    }

    /** A name that is imported is a file's or a package's, and never the window's. */
    @Override
    public @Nullable Object module(ScriptContext context, String name) {
        return null;
    }

    @Override
    public @Nullable Object guess(ScriptContext context, StandIn unknown, String type) {
        String name = NameHints.fold(unknown.name());
        if ((name.endsWith("width") || name.endsWith("height")) && isScreen(unknown)) {
            return name.endsWith("width") ? WIDTH : HEIGHT;
        }
        return name.equals("canvas") ? shared("canvas", () -> new PageElement(this, "canvas")) : null;
    }

    /** Whether a size is the whole game's, as {@code config.width} and {@code GAME_HEIGHT} are. */
    private static boolean isScreen(StandIn size) {
        String owner = size.owner() instanceof StandIn named ? named.name() : "";
        return NameHints.has(owner + size.name(), "config game canvas screen world board stage window");
    }

    @Override
    public @Nullable Object callOnStandIn(StandIn receiver, String name, Arguments a) {
        return switch (name) {
            case "addEventListener" -> new PageElement(this, receiver.name()).call(name, a);
            case "requestAnimationFrame" -> scheduler.call(name, a);
            // Nothing has been saved yet.
            case "getItem" -> Nil.NIL;
            default -> null;
        };
    }
}
