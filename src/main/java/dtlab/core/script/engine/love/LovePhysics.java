package dtlab.core.script.engine.love;

import dtlab.core.script.language.lua.LuaSemantics;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * {@code love.physics}, and the libraries that wrap it. A world moves only when the script updates it, by the time that it passes.
 * A world that another file owns is updated once a frame, by dt. Nothing collides.
 */
final class LovePhysics {
    /** Further bodies stand still, so that a frame's cost is bounded. */
    private static final int MOST_BODIES = 200;

    private final World elsewhere = new World(0, 0);
    private final Map<StandIn, LoveBody> guessed = new HashMap<>();
    private double pixelsAMetre = 30;

    private final class World extends ScriptObject {
        private final List<LoveBody> bodies = new ArrayList<>();
        private double gravityX;
        private double gravityY;

        World(double gravityX, double gravityY) {
            this.gravityX = gravityX;
            this.gravityY = gravityY;
        }

        LoveBody add(ScriptContext context, double x, double y, String type) {
            context.allocate(4, 0);
            var body = new LoveBody(context.clock(), x, y, type);
            bodies.removeIf(LoveBody::isDestroyed);
            if (bodies.size() < MOST_BODIES) {
                bodies.add(body);
            }
            return body;
        }

        void step(ScriptContext context, double dt) {
            context.spend(bodies.size());
            for (LoveBody body : bodies) {
                body.step(dt, gravityX, gravityY);
            }
        }

        @Override
        public @Nullable Object call(String name, Arguments a) {
            switch (name) {
                case "update" -> step(a.context(), a.number(0));
                case "setGravity" -> {
                    gravityX = a.number(0);
                    gravityY = a.number(1);
                }
                case "getGravity" -> {
                    return LuaSemantics.results(gravityX, gravityY);
                }
                default -> {
                    return collider(this, name, a);
                }
            }
            return Nil.NIL;
        }
    }

    /** A shape or a fixture, of which only the mass counts. */
    private static final class Shape extends ScriptObject {
        private final double squareMetres;
        private final @Nullable LoveBody body;

        Shape(double squareMetres, @Nullable LoveBody body) {
            this.squareMetres = squareMetres;
            this.body = body;
        }

        @Override
        public @Nullable Object call(String name, Arguments a) {
            return name.equals("getBody") ? body : name.startsWith("set") ? Nil.NIL : null;
        }
    }

    @Nullable
    Object function(String name, Arguments a) {
        return switch (name) {
            case "newWorld" -> new World(a.number(0), a.number(1));
            case "newBody" ->
                (a.get(0) instanceof World world ? world : elsewhere)
                        .add(a.context(), a.number(1), a.number(2), a.has(3) ? a.text(3) : "static");
            case "newCircleShape" -> new Shape(circle(a.number(a.size() > 2 ? 2 : 0)), null);
            case "newRectangleShape" -> new Shape(rectangle(a.from(a.size() > 3 ? 2 : 0)), null);
            case "newFixture" -> {
                double area = a.get(1) instanceof Shape shape ? shape.squareMetres : 1;
                yield new Shape(area, a.get(0) instanceof LoveBody body ? body.weighing(area * a.number(2, 1)) : null);
            }
            case "setMeter" -> {
                pixelsAMetre = Math.max(1, a.number(0));
                yield Nil.NIL;
            }
            case "getMeter" -> pixelsAMetre;
            default -> null;
        };
    }

    private double circle(double radius) {
        return Math.PI * radius * radius / (pixelsAMetre * pixelsAMetre);
    }

    private double rectangle(Arguments sides) {
        return sides.number(0) * sides.number(1) / (pixelsAMetre * pixelsAMetre);
    }

    /** The library windfield makes a dynamic body and its shape in one call, such as {@code newCircleCollider}. */
    private @Nullable Object collider(World world, String name, Arguments a) {
        return name.startsWith("new") && name.endsWith("Collider")
                ? world.add(a.context(), a.number(0), a.number(1), "dynamic")
                        .weighing(name.contains("Circle") ? circle(a.number(2)) : rectangle(a.from(2)))
                : null;
    }

    /** An unknown object becomes a body when it is first used as one. */
    @Nullable
    Object callOnStandIn(StandIn receiver, String name, Arguments a) {
        if (name.equals("newWorld") && !NameHints.has(receiver.path(), "bump")) {
            return function(name, a);
        }
        LoveBody body = guessed.get(receiver);
        if (body == null
                && (name.startsWith("apply")
                        ? NameHints.has(name, "force impulse torque")
                        : name.endsWith("etLinearVelocity") || name.endsWith("etAngularVelocity"))) {
            body = elsewhere.add(a.context(), 400, 300, "dynamic");
            guessed.put(receiver, body);
            receiver.host(body);
        }
        return body != null ? body.call(name, a) : collider(elsewhere, name, a);
    }

    void endFrame(ScriptContext context) {
        elsewhere.step(context, context.clock().dt());
    }
}
