package dtlab.core.script.engine.pygame;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptObject;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code pygame.sprite.Group} and its kin: a list that has each sprite once. */
final class Group extends ScriptList {
    private final boolean isSingle;

    Group(boolean isSingle) {
        this.isSingle = isSingle;
    }

    static boolean isType(String name) {
        return switch (name) {
            case "Group", "GroupSingle", "LayeredUpdates", "OrderedUpdates", "RenderPlain", "RenderUpdates" -> true;
            default -> false;
        };
    }

    /** A group itself, or that of an instance of a subclass. */
    static Optional<Group> in(Object value) {
        Object found = value instanceof ScriptObject object && object.host() != null ? object.host() : value;
        return found instanceof Group group ? Optional.of(group) : Optional.empty();
    }

    void put(ScriptContext context, Object sprite) {
        Sprite part = sprite instanceof ScriptObject object && object.host() instanceof Sprite own ? own : null;
        context.spend(part == null ? items().size() / 16 : part.groups.size());
        if (part == null ? items().contains(sprite) : part.groups.contains(this)) {
            return;
        } else if (isSingle && !items().isEmpty()) {
            drop(context, items().get(0));
        }
        add(context, sprite);
        if (part != null) {
            part.groups.add(this);
        }
    }

    void drop(ScriptContext context, Object sprite) {
        context.spend(items().size() / 16);
        items().remove(sprite);
        if (sprite instanceof ScriptObject object && object.host() instanceof Sprite part) {
            part.groups.remove(this);
        }
    }

    Group addAll(Arguments a) {
        sprites(a).forEach(sprite -> put(a.context(), sprite));
        return this;
    }

    /** Each argument is a sprite, or a list or group of them. */
    private static List<Object> sprites(Arguments a) {
        var sprites = new ArrayList<Object>();
        for (Object given : a.values()) {
            sprites.addAll(
                    given instanceof ScriptList || in(given).isPresent()
                            ? a.context().items(given)
                            : List.of(given));
        }
        return sprites;
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return isSingle && name.equals("sprite") ? element(context, 0L) : null;
    }

    /** A loop goes through the sprites as they were at its start. */
    @Override
    public Iterator<Object> iterate(ScriptContext context) {
        context.spend(items().size() / 16);
        return List.copyOf(items()).iterator();
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        switch (name) {
            case "add", Expression.Function.CONSTRUCTOR -> addAll(a);
            case "remove" -> sprites(a).forEach(sprite -> drop(context, sprite));
            case "empty" -> context.items(this).forEach(sprite -> drop(context, sprite));
            case "update" -> context.items(this).forEach(sprite -> update(sprite, a));
            case "draw", "clear" -> {}
            case "sprites" -> {
                return new ScriptList(context.items(this));
            }
            default -> {
                return null;
            }
        }
        return Nil.NIL;
    }

    /** Arguments that are given by name follow the others, in the order of the sprite's parameters. */
    private static void update(Object sprite, Arguments a) {
        if (sprite instanceof ScriptObject object && object.inherited("update") instanceof ScriptFunction method) {
            var values = new ArrayList<>(a.values());
            List<Expression.Parameter> parameters = method.definition().parameters();
            for (int i = values.size() + 1; i < parameters.size() && !a.named().isEmpty(); i++) {
                values.add(a.named().getOrDefault(parameters.get(i).name(), Nil.NIL));
            }
            a.context().callMethod(object, "update", values.toArray());
        }
    }
}
