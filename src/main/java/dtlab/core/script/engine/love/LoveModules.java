package dtlab.core.script.engine.love;

import dtlab.core.script.frame.GameClock;
import dtlab.core.script.language.lua.LuaLibrary;
import dtlab.core.script.language.lua.LuaSemantics;
import dtlab.core.script.language.lua.LuaTable;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import dtlab.core.script.value.Suspend;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The table {@code love} and its modules. Time follows {@code src/modules/timer/Timer.cpp}: dt is the raw length of the frame, in
 * seconds. The window starts at 800 by 600. Drawing and sound do nothing.
 */
final class LoveModules {
    /** The default loop sleeps for 1 ms, and that is no frame cap. */
    private static final double LEAST_CAPPING_SLEEP = 0.002;

    private final LoveInput input;
    private final LovePhysics physics;
    private final Consumer<ScriptContext> sendEvents;
    private double width = 800;
    private double height = 600;
    private long pumpedFrame;

    /** One of the tables. The empty name is {@code love} itself. */
    private final class Table extends ScriptObject {
        private final String module;

        Table(String module) {
            this.module = module;
        }

        @Override
        public @Nullable Object property(ScriptContext context, String name) {
            if (!module.isEmpty()) {
                return name.equals("keysPressed") ? LoveInput.pressedKeys() : new StandIn(name, name, this);
            }
            return switch (name) {
                case "graphics",
                        "window",
                        "timer",
                        "keyboard",
                        "mouse",
                        "math",
                        "physics",
                        "event",
                        "audio",
                        "filesystem",
                        "joystick",
                        "touch" -> with(name, new Table(name)).field(name);
                default -> null;
            };
        }

        /** Another file's callbacks are not this script's to run, and its helpers would miss the events that feed them. */
        @Override
        public boolean setProperty(ScriptContext context, String name, Object value) {
            return value instanceof ScriptFunction function && !context.isOwn(function);
        }

        @Override
        public @Nullable Object call(String name, Arguments a) {
            return switch (module) {
                case "graphics", "window" -> screen(name, a);
                case "timer" -> timer(name, a);
                case "keyboard" -> LoveInput.keyboard(name, a);
                case "mouse" -> input.mouse(name, a);
                case "math" -> math(name, a);
                case "physics" -> physics.function(name, a);
                case "event" -> event(name, a);
                case "audio" -> name.startsWith("new") ? new StandIn("sound", "sound", null) : null;
                // No file has been saved, and nothing is plugged in.
                case "filesystem" -> name.equals("getInfo") || name.equals("exists") ? Nil.NIL : null;
                case "joystick", "touch" ->
                    name.equals("getJoysticks") || name.equals("getTouches") ? new LuaTable() : null;
                default -> null;
            };
        }

        /** Scripts keep the keys' states here, which are not the game's. */
        @Override
        public List<String> parts() {
            return List.of();
        }
    }

    LoveModules(LoveInput input, LovePhysics physics, Consumer<ScriptContext> sendEvents) {
        this.input = input;
        this.physics = physics;
        this.sendEvents = sendEvents;
    }

    ScriptObject love() {
        return new Table("");
    }

    private @Nullable Object screen(String name, Arguments a) {
        return switch (name) {
            case "getWidth", "getPixelWidth" -> width;
            case "getHeight", "getPixelHeight" -> height;
            case "getDimensions", "getPixelDimensions", "getMode" -> LuaSemantics.results(width, height);
            case "getDesktopDimensions" -> LuaSemantics.results(1920.0, 1080.0);
            case "getDPIScale", "getPixelScale" -> 1.0;
            case "getColor" -> LuaSemantics.results(1.0, 1.0, 1.0, 1.0);
            case "setMode", "updateMode" -> {
                width = a.get(0) instanceof Double wanted && wanted > 0 ? wanted : width;
                height = a.get(1) instanceof Double wanted && wanted > 0 ? wanted : height;
                yield true;
            }
            case "isActive", "isCreated", "hasFocus" -> true;
            case "present" -> new Suspend(Nil.NIL);
            case "newImage", "newCanvas" ->
                picture(name.equals("newCanvas") || NameHints.has(a.text(0), "ground bg sky"));
            default ->
                name.startsWith("new")
                        ? new StandIn(name + "()", "drawable", null)
                        : name.startsWith("get") || name.startsWith("is") ? null : Nil.NIL;
        };
    }

    /** An image of a made-up size: a sprite's, or the window's for a backdrop. */
    private ScriptObject picture(boolean isBackdrop) {
        double wide = isBackdrop ? width : 64;
        double high = isBackdrop ? height / 4 : 64;
        return new ScriptObject() {
            @Override
            public Object call(String name, Arguments a) {
                if (name.startsWith("get")) {
                    a.context().guesses().assume(isBackdrop ? "backdrop:getWidth()" : "image:getWidth()", wide);
                }
                return switch (name) {
                    case "getWidth", "getPixelWidth" -> wide;
                    case "getHeight", "getPixelHeight" -> high;
                    case "getDimensions", "getPixelDimensions" -> LuaSemantics.results(wide, high);
                    default -> Nil.NIL;
                };
            }
        };
    }

    private static @Nullable Object timer(String name, Arguments a) {
        GameClock clock = a.context().clock();
        return switch (name) {
            case "getDelta", "getAverageDelta", "step" -> clock.dt();
            case "getTime", "getMicroTime" -> clock.time();
            case "getFPS" -> clock.dt() > 0 ? Math.floor(1 / clock.dt() + 0.5) : 0.0;
            case "sleep" -> {
                // A cap sleeps for what is left of its frame. Later frames would count the delays that did not happen.
                if (clock.frames() > 0 && Double.isInfinite(clock.frameCap()) && a.number(0) > LEAST_CAPPING_SLEEP) {
                    clock.frameCap(Math.floor(1 / (a.number(0) + clock.dt()) + 0.5));
                }
                yield Nil.NIL;
            }
            default -> null;
        };
    }

    private static @Nullable Object math(String name, Arguments a) {
        return switch (name) {
            case "random" -> LuaLibrary.random(a);
            case "noise" -> CommonMath.noise(a.number(0), a.number(1));
            // The Box-Muller transform.
            case "randomNormal" ->
                a.number(1)
                        + a.number(0, 1)
                                * Math.sqrt(-2 * StrictMath.log(1 - a.context().random()))
                                * StrictMath.cos(2 * Math.PI * a.context().random());
            case "newRandomGenerator" ->
                new ScriptObject() {
                    @Override
                    public @Nullable Object call(String method, Arguments arguments) {
                        return math(method, arguments);
                    }
                };
            default -> null;
        };
    }

    /** A script's own loop gets its events when it pumps them, and so finds none left to poll. */
    private Object event(String name, Arguments a) {
        if (name.equals("pump") && pumpedFrame < a.context().clock().frames()) {
            pumpedFrame = a.context().clock().frames();
            sendEvents.accept(a.context());
        }
        return Nil.NIL;
    }
}
