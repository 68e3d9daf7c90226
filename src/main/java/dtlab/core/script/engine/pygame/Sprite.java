package dtlab.core.script.engine.pygame;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code pygame.sprite.Sprite} gives an object: the groups that it is in. */
final class Sprite extends ScriptObject {
    private final ScriptObject owner;
    final List<Group> groups = new ArrayList<>();

    /** Whether it has joined a group of another file. */
    private boolean isInUnknownGroup;

    Sprite(ScriptObject owner) {
        this.owner = owner;
    }

    /** One of no subclass. */
    static ScriptObject plain(Arguments groups) {
        var made = new ScriptObject();
        var sprite = new Sprite(made);
        made.host(sprite);
        sprite.call("add", groups);
        return made;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        switch (name) {
            case "add", Expression.Function.CONSTRUCTOR -> {
                for (Object given : a.values()) {
                    boolean isList = given instanceof ScriptList && !(given instanceof Group);
                    (isList ? context.items(given) : List.of(given)).forEach(group -> join(context, group));
                }
            }
            case "remove" ->
                a.values().forEach(given -> Group.in(given).ifPresent(group -> group.drop(context, owner)));
            case "kill" -> {
                List.copyOf(groups).forEach(group -> group.drop(context, owner));
                isInUnknownGroup = false;
                if (context.engine() instanceof PygameModel model) {
                    model.killed(context, owner);
                }
            }
            case "alive" -> {
                return isInUnknownGroup || !groups.isEmpty();
            }
            case "groups" -> {
                return CommonLists.listOf(context, groups);
            }
            case "update" -> {}
            default -> {
                return null;
            }
        }
        return Nil.NIL;
    }

    private void join(ScriptContext context, Object given) {
        Group.in(given).ifPresent(group -> group.put(context, owner));
        if (given instanceof StandIn && !isInUnknownGroup) {
            isInUnknownGroup = true;
            if (context.clock().frames() > 0) {
                context.engine().countSpawn();
            }
        }
    }
}
