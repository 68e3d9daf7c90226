package dtlab.core.script.engine.godot;

import dtlab.core.script.language.gdscript.GdColor;
import dtlab.core.script.language.gdscript.GdRect;
import dtlab.core.script.language.gdscript.GdVector;
import dtlab.core.script.library.CommonLists;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A node of any class, since a script alone seldom tells which it is. Its host is its {@link GodotPose}, and it becomes a
 * timer, a tween or a body when it is used as one.
 */
final class GodotNode extends ScriptObject {
    private final GodotModel model;
    private final String type;
    private final String path;
    /** The script's object, or this node if it has no script. */
    private final ScriptObject owner;

    private final Set<String> switchedOff = new HashSet<>();
    private @Nullable GodotTimer timer;
    private @Nullable GodotTween tween;
    private boolean isFreed;
    private boolean needsDrawing = true;

    /** The type may be empty. So is the path of a script's own node and of one that it makes. */
    GodotNode(GodotModel model, String type, String path, @Nullable ScriptObject instance) {
        this.model = model;
        this.type = type;
        this.path = path;
        owner = instance == null ? this : instance;
        host(new GodotPose(model, type, path));
    }

    void free() {
        isFreed = true;
    }

    boolean isFreed() {
        return isFreed;
    }

    void switchOn() {
        switchedOff.clear();
    }

    void send(ScriptContext context, String callback, Object argument) {
        if (!isFreed && !switchedOff.contains(callback)) {
            context.callMethod(owner, callback, argument);
        }
    }

    /** The body's state has the members that the body has. */
    void integrateForces(ScriptContext context) {
        send(context, "_integrate_forces", this);
    }

    void draw(ScriptContext context) {
        if (needsDrawing) {
            needsDrawing = false;
            send(context, "_draw", Nil.NIL);
        }
    }

    /** A timer of the scene is taken to fire once, and to be connected to the function that the editor would name for it. */
    private GodotTimer timer(ScriptContext context) {
        if (timer == null) {
            String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('%')) + 1);
            String wanted = NameHints.fold("on" + name.replace(" ", "") + "timeout");
            ScriptObject main = model.main();
            Object handler = null;
            if (main != null && main.prototype() instanceof ScriptClass script) {
                for (Object method : script.fields().keySet()) {
                    handler = NameHints.fold(method.toString()).equals(wanted)
                            ? context.get(main, method.toString())
                            : handler;
                }
            }
            timer = new GodotTimer(handler);
            timer.setProperty(context, "one_shot", !path.isEmpty());
        }
        return timer;
    }

    private String below(String child) {
        return path.isEmpty() || child.startsWith("/") ? child : path + "/" + child;
    }

    private Object child(ScriptContext context, String child) {
        return child.equals(".") ? owner : model.tree.node(context, below(child));
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        if (name.startsWith("$") || name.startsWith("%")) {
            return child(context, name.startsWith("$") ? name.substring(1) : name);
        } else if (GodotTimer.has(name)) {
            return timer(context).property(context, name);
        }
        Object first = switch (name) {
            case "modulate", "self_modulate", "color" -> new GdColor(1, 1, 1, 1);
            case "zoom" -> new GdVector(1, 1);
            case "offset" -> NameHints.has(type + path, "path follow") ? (Object) 0.0 : new GdVector(0, 0);
            case "scroll_offset", "scroll_base_offset", "motion_offset" -> new GdVector(0, 0);
            case "rect_size", "rect_min_size", "custom_minimum_size" -> new GdVector(40, 40);
            case "progress", "progress_ratio", "unit_offset", "h_offset", "v_offset", "volume_db" -> 0.0;
            case "frame" -> 0L;
            case "fov" -> 75.0;
            case "visible" -> true;
            case "flip_h", "flip_v" -> false;
            default -> null;
        };
        if (first != null) {
            with(name, first);
        }
        return name.equals("owner") ? child(context, "..") : first;
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        if (GodotTimer.has(name)) {
            return timer(context).setProperty(context, name, value);
        }
        Object held = field(name) != null ? field(name) : name.equals("owner") ? null : property(context, name);
        if (held instanceof Vec vector && !name.equals("offset")) {
            vector.set(vector.from(context, value));
            return true;
        } else if (name.equals("frame")) {
            with(name, context.semantics().convert(context, "int", value));
            return true;
        }
        return false;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "get_node", "get_node_or_null", "find_node", "find_child" ->
                a.get(0) instanceof GodotNode given ? given : child(context, a.text(0));
            case "get_parent", "get_owner" -> child(context, "..");
            case "get_child" -> child(context, a.number(0) == 0 ? "child1" : "child2");
            case "get_children" -> model.tree.nodes(context, below("child"));
            case "get_child_count" -> CommonLists.size(context, model.tree.nodes(context, below("child")));
            case "get_tree" -> model.tree;
            case "create_tween" -> new GodotTween();
            case "interpolate_property" -> {
                tween = tween == null ? new GodotTween() : tween;
                yield tween.call(name, a);
            }
            case "get_process_delta_time" -> context.clock().frameDt();
            case "get_physics_process_delta_time", "get_step" -> context.clock().step();
            case "get_viewport_rect" -> new GdRect(new GdVector(0, 0), GodotServices.window());
            case "is_processing" -> !switchedOff.contains("_process");
            case "is_physics_processing" -> !switchedOff.contains("_physics_process");
            case "is_inside_tree", "is_node_ready" -> !isFreed;
            case "is_queued_for_deletion" -> isFreed;
            case "start", "stop", "is_stopped" -> timer(context).call(name, a);
            default -> command(name, a) ? Nil.NIL : byName(name, a);
        };
    }

    /** A method of its pose or its body. */
    @Nullable
    Object callOnPose(String name, Arguments a) {
        Object result = null;
        for (ScriptObject part = host(); part != null && result == null; part = part.host()) {
            result = part.call(name, a);
        }
        return result;
    }

    private boolean command(String name, Arguments a) {
        switch (name) {
            case "set_process" -> switchTo("_process", a);
            case "set_physics_process" -> switchTo("_physics_process", a);
            case "set_process_input" -> switchTo("_input", a);
            case "set_process_unhandled_input" -> switchTo("_unhandled_input", a);
            case "queue_free", "free" -> free();
            case "queue_redraw", "update" -> needsDrawing = true;
            case "show", "hide" -> with("visible", name.equals("show"));
            case "add_child", "add_sibling" -> {
                if (a.get(0) instanceof GodotNode child && child.timer != null) {
                    child.timer.enterTree(a.context());
                } else if (a.get(0) instanceof GodotNode child) {
                    model.tree.add(child);
                } else if (a.get(0) instanceof ScriptObject instance) {
                    model.enter(a.context(), instance);
                }
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void switchTo(String callback, Arguments a) {
        if (a.isTruthy(0)) {
            switchedOff.remove(callback);
        } else {
            switchedOff.add(callback);
        }
    }

    /** Every property also has a {@code get_} and a {@code set_} method. */
    private @Nullable Object byName(String name, Arguments a) {
        ScriptContext context = a.context();
        if (name.startsWith("set_") && a.size() == 1) {
            context.set(this, name.substring("set_".length()), a.get(0));
            return Nil.NIL;
        } else if (name.startsWith("get_") && a.size() == 0) {
            String member = name.substring("get_".length());
            Object value = field(member);
            for (ScriptObject part = this; part != null && value == null; part = part.host()) {
                value = part.property(context, member);
            }
            return value;
        }
        return NodeMessages.call(owner, name, a);
    }
}
