package dtlab.core.script.engine.p5;

import dtlab.core.script.engine.browser.KeyCodes;
import dtlab.core.script.engine.browser.LoopFacts;
import dtlab.core.script.engine.browser.PageEvent;
import dtlab.core.script.engine.browser.PageModel;
import dtlab.core.script.engine.browser.PageScheduler;
import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.frame.KeyNames;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A sketch, in global or instance mode. As in {@code p5._draw} of p5.js 1, {@code deltaTime} is in milliseconds, and the
 * frame rate is only a cap, of 60 unless the sketch sets another.
 */
final class P5Model extends PageModel {
    private static final double USUAL_FPS = 60;

    private final P5Math math = new P5Math();
    private final P5Sprites sprites = new P5Sprites();

    /** What holds {@code setup} and {@code draw}: the globals, or the sketch's instance. */
    private @Nullable ScriptObject sketch;

    private double width = WIDTH;
    private double height = HEIGHT;
    private String lastKey = "";
    private boolean isLooping = true;

    /** The object that instance mode passes, and the class {@code p5}. */
    private final class Instance extends ScriptObject {
        @Override
        public @Nullable Object property(ScriptContext context, String name) {
            return name.equals("Vector") ? shared(name, P5Vector::type) : P5Model.this.property(context, name);
        }

        @Override
        public @Nullable Object call(String name, Arguments a) {
            return name.equals("Vector") ? P5Vector.of(a) : P5Model.this.call(name, a);
        }

        @Override
        public Object invoke(Arguments a) {
            if (a.get(0) instanceof ScriptFunction) {
                sketch = instance();
                a.context().call(a.get(0), sketch);
            }
            return instance();
        }
    }

    /** Whether only a sketch has a method of this name. */
    static boolean isTelling(String method) {
        return switch (method) {
            case "createCanvas", "background", "createVector", "noStroke", "keyIsDown", "image", "circle" -> true;
            default -> false;
        };
    }

    private ScriptObject instance() {
        return shared("instance", Instance::new);
    }

    @Override
    public void start(ScriptContext context) {
        context.clock().frameCap(USUAL_FPS);
        Object exported = load(context);
        if (sketch == null && context.globals().field("draw") == null) {
            // The function of instance mode may be exported, for another file to start.
            var candidates = new ArrayList<>(context.globals().fields().values());
            candidates.add(exported);
            candidates.stream()
                    .filter(P5Model::isSketch)
                    .limit(1)
                    .forEach(code -> instance().invoke(Arguments.of(context, code)));
        }
        ScriptObject owner = sketch == null ? context.globals() : sketch;
        sketch = owner;
        if (owner.field("keyPressed") != null
                || owner.field("keyReleased") != null
                || owner.field("keyTyped") != null) {
            context.keys().listen();
        }
        if (Stream.of("mousePressed", "mouseReleased", "mouseClicked", "touchStarted")
                .anyMatch(name -> owner.field(name) != null)) {
            context.keys().held(KeyInput.MOUSE);
        }
        context.callMethod(owner, "preload");
        context.callMethod(owner, "setup");
        finishLoading();
        if (!draws() && !LoopFacts.of(context).ownsLoop()) {
            adopt(context, exported, LoopFacts.of(context).unitsPerSecond());
        }
    }

    private static boolean isSketch(Object value) {
        return value instanceof ScriptFunction function
                && function.definition().parameters().size() == 1
                && function.definition()
                        .body()
                        .has(node -> node instanceof Expression.Assign assign
                                && assign.target()
                                        .dotted()
                                        .equals(function.definition()
                                                        .parameters()
                                                        .get(0)
                                                        .name() + ".draw"));
    }

    private boolean draws() {
        return sketch != null && sketch.field("draw") instanceof ScriptFunction;
    }

    @Override
    public boolean drivesAnything() {
        return draws() || super.drivesAnything();
    }

    @Override
    protected void update(ScriptContext context) {
        if (sketch != null && (isLooping || context.clock().frames() == 1)) {
            context.callMethod(sketch, "draw");
        }
    }

    @Override
    protected void deliver(ScriptContext context, String type, String key) {
        super.deliver(context, type, key);
        lastKey = key.isEmpty() ? lastKey : key;
        List<String> callbacks = switch (type) {
            case "keydown" -> List.of("keyPressed", "keyTyped");
            case "keyup" -> List.of("keyReleased");
            case "mousedown" -> List.of("mousePressed", "touchStarted");
            case "mouseup" -> List.of("mouseReleased", "mouseClicked");
            default -> List.of();
        };
        for (String callback : callbacks) {
            context.callMethod(Objects.requireNonNullElse(sketch, this), callback, event(type, key));
        }
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "width" -> width;
            case "height" -> height;
            case "windowWidth", "displayWidth" -> WIDTH;
            case "windowHeight", "displayHeight" -> HEIGHT;
            case "deltaTime" -> 1000 * context.clock().frameDt();
            case "frameCount" -> frameCount(context, name);
            case "mouseX", "pmouseX" -> input().x();
            case "mouseY", "pmouseY" -> input().y();
            case "mouseIsPressed" -> context.keys().held(KeyInput.MOUSE);
            case "key", "keyCode", "keyIsPressed" -> {
                context.keys().listen();
                yield name.equals("keyIsPressed")
                        ? (Object) KeyCodes.isHeld(context, lastKey)
                        : name.equals("key") ? PageEvent.spelling(lastKey) : (Object) (double) KeyNames.code(lastKey);
            }
            case "LEFT_ARROW",
                    "RIGHT_ARROW",
                    "UP_ARROW",
                    "DOWN_ARROW",
                    "ENTER",
                    "RETURN",
                    "SHIFT",
                    "CONTROL",
                    "ESCAPE" -> KeyCodes.code(context, name);
            case "PI", "TWO_PI", "HALF_PI", "QUARTER_PI", "TAU" -> CommonMath.constant(name);
            case "p5", "World" -> instance();
            default -> super.property(context, name);
        };
    }

    @Override
    public @Nullable Object module(ScriptContext context, String name) {
        return name.equals("p5") ? instance() : null;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        switch (name) {
            case "createCanvas", "resizeCanvas" -> {
                width = a.number(0, WIDTH);
                height = a.number(1, HEIGHT);
                return null;
            }
            case "frameRate", "getFrameRate" -> {
                if (a.has(0)) {
                    context.clock().frameCap(a.number(0));
                }
                return 1 / context.clock().realDt();
            }
            case "noLoop", "loop" -> isLooping = name.equals("loop");
            case "drawSprites" -> sprites.move(context);
            // Drawing is most of what a sketch calls.
            case "fill",
                    "stroke",
                    "noFill",
                    "noStroke",
                    "strokeWeight",
                    "background",
                    "rect",
                    "ellipse",
                    "circle",
                    "line",
                    "image",
                    "text",
                    "textSize",
                    "push",
                    "pop",
                    "translate",
                    "rotate",
                    "vertex" -> {}
            default -> {
                return query(name, a);
            }
        }
        return Nil.NIL;
    }

    private @Nullable Object query(String name, Arguments a) {
        return switch (name) {
            case "millis" -> PageScheduler.now(a.context());
            case "keyIsDown", "keyDown" -> KeyCodes.isHeld(a.context(), KeyCodes.key(a.context(), a.get(0)));
            case "keyWentDown" -> a.context().keys().pressed(KeyCodes.key(a.context(), a.get(0)));
            case "createVector" -> P5Vector.of(a);
            case "createSprite" -> sprites.create(a);
            default -> {
                Object result = math.call(name, a);
                yield result != null ? result : super.call(name, a);
            }
        };
    }

    @Override
    public @Nullable Object guess(ScriptContext context, StandIn unknown, String type) {
        String name = unknown.name();
        if (type.equals("p5")
                || name.equals("p5")
                || name.equals("sketch")
                || (name.equals("p") && unknown.owner() == null)) {
            return instance();
        } else if (type.equals("Vector")
                || ((name.equals("pos") || name.equals("position") || name.equals("vel"))
                        && !LoopFacts.of(context).isNumber(name))) {
            double spread = Math.floorMod(unknown.path().hashCode(), 20);
            return name.equals("vel") ? new P5Vector(3, 4, 0) : new P5Vector(100 + 10 * spread, 300 - 5 * spread, 0);
        }
        return super.guess(context, unknown, type);
    }
}
