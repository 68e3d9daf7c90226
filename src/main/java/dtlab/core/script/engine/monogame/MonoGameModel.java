package dtlab.core.script.engine.monogame;

import dtlab.core.script.engine.UpdateDriver;
import dtlab.core.script.frame.GameClock;
import dtlab.core.script.language.csharp.TimeSpan;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.EngineModel;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * MonoGame for one run, after {@code Game.Tick} in its {@code Game.cs}. By default {@code Update} runs 60 times a second
 * whatever the machine, and {@code Draw} once after each batch of updates. With {@code IsFixedTimeStep} off, both run
 * once a frame. A file without a {@code Game} has its classes updated in the same way.
 */
final class MonoGameModel extends EngineModel {
    private static final long WIDTH = 800;
    private static final long HEIGHT = 480;

    /** {@code MaxElapsedTime}, in seconds. */
    private static final double MOST_ELAPSED = 0.5;

    private static final double SHORTEST_TICK = 0.001;

    private final UpdateDriver driver = new UpdateDriver(1);
    private final GameTime gameTime = new GameTime();
    private @Nullable ScriptObject game;
    private boolean isFixed = true;

    /** {@code TargetElapsedTime} in seconds, if the script has set it. */
    private double tick = Double.NaN;

    private double leftover;

    private static final class GameTime extends ScriptObject {
        private double elapsed = 1.0 / 60;
        private double total;

        @Override
        public @Nullable Object property(ScriptContext context, String name) {
            return switch (name) {
                case "ElapsedGameTime" -> new TimeSpan(elapsed);
                case "TotalGameTime" -> new TimeSpan(total);
                case "IsRunningSlowly" -> false;
                default -> null;
            };
        }
    }

    /** The {@code Game} part of the script's game. */
    private final class Game extends ScriptObject {
        private final ScriptObject instance;

        Game(ScriptObject instance) {
            this.instance = instance;
        }

        @Override
        public @Nullable Object property(ScriptContext context, String name) {
            return switch (name) {
                case "IsFixedTimeStep" -> isFixed;
                case "TargetElapsedTime" ->
                    new TimeSpan(Double.isNaN(tick) ? context.clock().step() : tick);
                case "IsActive" -> true;
                default -> null;
            };
        }

        @Override
        public boolean setProperty(ScriptContext context, String name, Object value) {
            if (name.equals("IsFixedTimeStep")) {
                isFixed = context.isTruthy(value);
            } else if (name.equals("TargetElapsedTime")) {
                tick = Math.max(SHORTEST_TICK, context.number(value));
            }
            return name.equals("IsFixedTimeStep") || name.equals("TargetElapsedTime");
        }

        @Override
        public @Nullable Object call(String name, Arguments a) {
            if (name.equals("Initialize")) {
                a.context().callMethod(instance, "LoadContent");
            }
            return name.equals("Initialize") || name.equals("Update") || name.equals("Draw") || name.equals("Exit")
                    ? Nil.NIL
                    : null;
        }
    }

    @Override
    public void start(ScriptContext context) {
        Object exported = context.main().resume(Nil.NIL);
        ScriptClass found = null;
        for (Object value : context.globals().fields().values()) {
            found = value instanceof ScriptClass type && isGame(type.foreignBase()) ? type : found;
        }
        if (found != null && context.construct(found) instanceof ScriptObject instance) {
            game = instance;
            context.watch(found.name(), instance);
            if (context.callMethod(instance, "Initialize") == null) {
                context.callMethod(instance, "LoadContent");
            }
        } else {
            driver.adopt(context, exported);
        }
    }

    private static boolean isGame(String base) {
        return base.equals("Game") || base.equals("Core");
    }

    @Override
    public @Nullable ScriptObject hostFor(ScriptContext context, String base, ScriptObject instance) {
        return isGame(base) ? new Game(instance) : null;
    }

    @Override
    public void frame(ScriptContext context) {
        GameClock clock = context.clock();
        double before = gameTime.total;
        if (!isFixed) {
            update(context, clock.frameDt());
        } else if (Double.isNaN(tick)) {
            while (clock.nextStep()) {
                update(context, clock.step());
            }
        } else {
            for (leftover = Math.min(leftover + clock.realDt(), MOST_ELAPSED);
                    leftover >= tick - 1e-9;
                    leftover -= tick) {
                update(context, tick);
            }
        }
        context.timers().run();
        if (game != null && (!isFixed || gameTime.total > before)) {
            gameTime.elapsed = gameTime.total - before;
            context.callMethod(game, "Draw", gameTime);
        }
    }

    private void update(ScriptContext context, double seconds) {
        gameTime.elapsed = seconds;
        gameTime.total += seconds;
        if (game != null) {
            context.callMethod(game, "Update", gameTime);
        } else {
            driver.update(context);
        }
    }

    @Override
    public boolean drivesAnything() {
        return game != null
                ? game.inherited("Update") != null || game.inherited("Draw") != null
                : driver.drivesAnything();
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return XnaStatics.of(name);
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return switch (name) {
            case "Vector2", "Point" -> XnaVector.constructed(a, 2);
            case "Vector3" -> XnaVector.constructed(a, 3);
            case "Rectangle" -> Rectangle.constructed(a);
            default -> null;
        };
    }

    @Override
    public @Nullable Object zero(ScriptContext context, String type) {
        return type.equals("KeyboardState") || type.equals("MouseState")
                ? new InputState(List.of())
                : call(type, Arguments.of(context));
    }

    @Override
    public Object convert(ScriptContext context, String type, ScriptObject value) {
        return value instanceof StandIn unknown && !type.isEmpty()
                ? Objects.requireNonNullElse(guess(context, unknown, type), value)
                : value;
    }

    @Override
    public @Nullable Object guess(ScriptContext context, StandIn unknown, String type) {
        long spread = Math.floorMod(unknown.path().hashCode(), 20);
        return switch (type.isEmpty() && !unknown.isResult() ? typeFor(unknown) : type) {
            case "GameTime" -> gameTime;
            case "KeyboardState", "MouseState" -> new InputState(null);
            case "Vector2", "Point" ->
                NameHints.has(unknown.name(), "dir")
                        ? new XnaVector(0.6, 0.8)
                        : new XnaVector(100 + 10.0 * spread, 80 + 5.0 * spread);
            case "Rectangle" -> new Rectangle(100 + 10 * spread, 80 + 5 * spread, 32, 32);
            case " screen" -> new Rectangle(0, 0, WIDTH, HEIGHT);
            case " width" -> WIDTH;
            case " height" -> HEIGHT;
            default -> null;
        };
    }

    /** What a member's name says of its type. */
    private static String typeFor(StandIn unknown) {
        return switch (NameHints.fold(unknown.name())) {
            case "gametime" -> "GameTime";
            case "position", "velocity", "direction", "origin" -> "Vector2";
            case "rect", "rectangle", "bounds", "hitbox", "boundingbox" -> "Rectangle";
            case "viewport", "clientbounds" -> " screen";
            case "preferredbackbufferwidth" -> " width";
            case "preferredbackbufferheight" -> " height";
            default -> "";
        };
    }

    @Override
    public @Nullable Object callOnStandIn(StandIn receiver, String name, Arguments a) {
        return name.equals("IsKeyDown") || name.equals("IsKeyUp") ? new InputState(null).call(name, a) : null;
    }
}
