package dtlab.core.script.engine.godot;

import dtlab.core.script.language.gdscript.GdSignal;
import dtlab.core.script.library.CommonLists;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What {@code get_tree()} gives, and the other nodes of the scene, each made when the script first asks for it. */
final class SceneTree extends ScriptObject {
    /** A longer path names no node, so that a loop which climbs to the root ends. */
    private static final int LONGEST_PATH = 100;

    /** Further nodes that the script adds are in no list of children and in no group. */
    private static final int MOST_ADDED = 32;

    final GodotServices services;
    private final List<GodotNode> added = new ArrayList<>();
    private final GodotModel model;
    private final GdSignal frame = new GdSignal();
    private final GdSignal tick = new GdSignal();
    private boolean isAwaited;

    SceneTree(GodotModel model) {
        this.model = model;
        services = new GodotServices(model);
    }

    void beginTick(ScriptContext context) {
        services.countTick();
        tick.emit(context);
    }

    void beginFrame(ScriptContext context) {
        services.showFrameCount(context);
        frame.emit(context);
    }

    /** Whether the script has waited for a frame or a tick. */
    boolean isAwaited() {
        return isAwaited;
    }

    /** The node at a path from the script's own. It is a part of the model, under the name {@code $path}. */
    Object node(ScriptContext context, String path) {
        String name = path.startsWith("%") ? path : "$" + path;
        Object found = model.field(name);
        if (found == null && path.length() <= LONGEST_PATH) {
            context.allocate(8, model.fields().size());
            found = new GodotNode(model, "", path, null);
            model.with(name, found);
        }
        return Objects.requireNonNullElse(found, Nil.NIL);
    }

    /** Remembers a node that the script has put into the scene. */
    void add(GodotNode node) {
        added.removeIf(GodotNode::isFreed);
        if (added.size() < MOST_ADDED && !added.contains(node)) {
            added.add(node);
        }
    }

    /** A node's children, or a group: two that the scene is taken to have, and those that the script has added. */
    ScriptList nodes(ScriptContext context, String path) {
        var nodes = new ArrayList<>(List.of(node(context, path + "1"), node(context, path + "2")));
        nodes.addAll(added);
        nodes.removeIf(node -> node instanceof GodotNode known && known.isFreed());
        return CommonLists.listOf(context, nodes);
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "process_frame", "idle_frame", "physics_frame" -> {
                isAwaited = true;
                yield name.equals("physics_frame") ? tick : frame;
            }
            case "root", "current_scene" -> node(context, "/" + name);
            case "paused" -> false;
            default -> null;
        };
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "get_root", "get_current_scene" -> property(context, name.substring("get_".length()));
            case "create_timer" -> new GodotTimer(null).started(context, a.number(0), true);
            case "create_tween" -> new GodotTween();
            case "change_scene",
                    "change_scene_to",
                    "change_scene_to_file",
                    "change_scene_to_packed",
                    "reload_current_scene",
                    "quit" -> {
                model.endScene();
                yield Nil.NIL;
            }
            case "get_nodes_in_group" -> nodes(context, a.text(0));
            case "get_first_node_in_group" -> node(context, a.text(0) + "1");
            default -> null;
        };
    }
}
