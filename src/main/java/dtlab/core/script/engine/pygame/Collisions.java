package dtlab.core.script.engine.pygame;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptObject;
import org.jspecify.annotations.Nullable;

/** The collision tests of {@code pygame.sprite}. All go by rects, whatever shape they ask for. */
final class Collisions {
    private Collisions() {}

    /** With something whose place is not known. */
    static boolean happens(ScriptContext context, String other) {
        return context.guesses().happens("collide(" + other + ")");
    }

    static @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "collide_rect", "collide_mask", "collide_circle" ->
                Rect.of(context, a.get(0)).overlaps(context, Rect.of(context, a.get(1)));
            case "spritecollide" ->
                hits(context, a.get(0), a.get(1), context.isTruthy(a.named().getOrDefault("dokill", a.get(2))));
            case "spritecollideany" -> hits(context, a.get(0), a.get(1), false).element(context, 0L);
            case "groupcollide" -> {
                ScriptObject found = context.semantics().newMap();
                for (Object sprite : context.items(a.get(0))) {
                    ScriptList hits = hits(context, sprite, a.get(1), a.isTruthy(3));
                    if (!hits.items().isEmpty()) {
                        found.fields().put(sprite, hits);
                        kill(context, sprite, a.get(0), a.isTruthy(2));
                    }
                }
                yield found;
            }
            default -> null;
        };
    }

    private static ScriptList hits(ScriptContext context, Object sprite, Object group, boolean kills) {
        var hits = new ScriptList();
        Rect rect = Rect.of(context, sprite);
        for (Object other : context.items(group)) {
            if (rect.overlaps(context, Rect.of(context, other))) {
                hits.add(context, other);
                kill(context, other, group, kills);
            }
        }
        return hits;
    }

    private static void kill(ScriptContext context, Object sprite, Object group, boolean kills) {
        if (kills && sprite instanceof ScriptObject object && context.callMethod(object, "kill") == null) {
            Group.in(group).ifPresent(from -> from.drop(context, sprite));
            if (object.host() instanceof Sprite part) {
                part.call("kill", Arguments.of(context));
            }
        }
    }
}
