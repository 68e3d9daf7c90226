package dtlab.core.script.engine.p5;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The sprites of p5.play 1, whose velocities are in pixels a frame. The library moves them just before {@code draw}; here
 * {@code drawSprites} does, so that a line of the sketch answers for it.
 */
final class P5Sprites {
    /** Further sprites stand still. */
    private static final int MOST = 200;

    private final List<Sprite> all = new ArrayList<>();

    ScriptObject create(Arguments a) {
        var sprite = new Sprite(new P5Vector(a.number(0), a.number(1), 0));
        a.context().allocate(6, 0);
        a.context().engine().countSpawn();
        if (all.size() < MOST) {
            all.add(sprite);
        }
        return sprite.with("width", a.number(2, 100)).with("height", a.number(3, 100));
    }

    void move(ScriptContext context) {
        context.spend(all.size());
        for (Sprite sprite : all) {
            sprite.position.at[0] += sprite.velocity.x();
            sprite.position.at[1] += sprite.velocity.y();
        }
    }

    private static final class Sprite extends ScriptObject {
        private final Vec position;
        private final Vec velocity = new P5Vector(0, 0, 0);

        Sprite(Vec position) {
            this.position = position;
            with("position", position)
                    .with("velocity", velocity)
                    .with("rotation", 0.0)
                    .with("scale", 1.0);
        }

        @Override
        public @Nullable Object property(ScriptContext context, String name) {
            return switch (name) {
                case "x", "y" -> position.part(name);
                case "velocityX" -> velocity.x();
                case "velocityY" -> velocity.y();
                default -> null;
            };
        }

        @Override
        public boolean setProperty(ScriptContext context, String name, Object value) {
            return switch (name) {
                case "x", "y" -> position.setProperty(context, name, value);
                case "velocityX", "velocityY" -> velocity.setProperty(context, name.endsWith("X") ? "x" : "y", value);
                default -> false;
            };
        }

        @Override
        public @Nullable Object call(String name, Arguments a) {
            return switch (name) {
                case "setVelocity" -> velocity.set(P5Vector.of(a));
                case "setSpeed" -> velocity.set(new Vec(a.number(0), 0).rotated(Math.toRadians(a.number(1))));
                default -> null;
            };
        }
    }
}
