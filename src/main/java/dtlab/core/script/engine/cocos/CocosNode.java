package dtlab.core.script.engine.cocos;

import dtlab.core.script.engine.browser.PageModel;
import dtlab.core.script.engine.browser.Tween;
import dtlab.core.script.library.CommonLists;
import dtlab.core.script.library.Quaternions;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A node. Its parent stands at the origin, so local and world values are the same. As in {@code node.ts}, version 3's
 * {@code position} is the node's own vector; version 2's is a copy.
 */
final class CocosNode extends ScriptObject {
    static final double SIZE = 100;

    /** A node has this many parents above it, so that a loop which climbs them ends. */
    private static final int PARENTS = 2;

    /** More children and components than this are not kept. */
    private static final int MOST_KEPT = 32;

    final Vec position;

    /** In degrees. */
    final Vec angles;

    private final CocosModel model;
    private final Vec scale;
    private final String name;
    private final int level;
    private final List<Tween> actions = new ArrayList<>();

    /** Version 2's {@code rotation} turns clockwise, and its {@code angle} the other way. */
    private boolean usesRotation;

    private boolean isActive = true;

    CocosNode(CocosModel model, String name, int level) {
        this(model, name, level, model.vector(0, 0, 0));
    }

    private CocosNode(CocosModel model, String name, int level, Vec position) {
        this.model = model;
        this.name = name;
        this.level = level;
        this.position = position;
        angles = model.vector(0, 0, 0);
        scale = model.vector(1, 1, 1);
    }

    /** Each name stands at a place of its own, about a hundred units away. */
    static CocosNode elsewhere(CocosModel model, String path) {
        int spread = Math.floorMod(path.hashCode(), 20);
        return new CocosNode(model, path, 0, model.vector(60 + 4 * spread, 90 - 3 * spread, 0));
    }

    static CocosNode around(CocosModel model, Object position) {
        return new CocosNode(
                model, "", 0, position instanceof Vec own && own.at.length == 3 ? own : model.vector(0, 0, 0));
    }

    boolean isActive() {
        return isActive;
    }

    private Object kept(String key, Supplier<Object> maker) {
        Object found = field(key);
        if (found == null) {
            found = maker.get();
            if (fields().size() < MOST_KEPT) {
                with(key, found);
            }
        }
        return found;
    }

    Object component(String type) {
        return kept(
                type.isEmpty() ? "component" : type,
                () -> type.startsWith("RigidBody")
                        ? new CocosBody(model, this, type.endsWith("2D"))
                        : new CocosComponent(model, this, null));
    }

    private Vec rotation() {
        return CocosVector.rotation(Quaternions.ofEuler(angles.times(Math.PI / 180)));
    }

    private void rotation(Vec quaternion) {
        angles.set(Quaternions.euler(quaternion).times(180 / Math.PI));
    }

    @Override
    public @Nullable Object property(ScriptContext context, String member) {
        return switch (member) {
            case "position", "worldPosition" -> model.isVersion3() ? position : position.copy();
            case "eulerAngles" -> angles;
            case "rotation", "worldRotation" -> model.isVersion3() ? rotation() : (Object) (0 - angles.z());
            case "forward" -> Quaternions.rotate(rotation(), model.vector(0, 0, -1));
            case "right" -> Quaternions.rotate(rotation(), model.vector(1, 0, 0));
            case "up" -> Quaternions.rotate(rotation(), model.vector(0, 1, 0));
            case "x", "y", "z", "angle", "scale", "scaleX", "scaleY" -> part(member);
            case "active", "activeInHierarchy", "isValid" -> isActive;
            case "opacity" -> 255.0;
            case "width" -> level > 0 ? PageModel.WIDTH : SIZE;
            case "height" -> level > 0 ? PageModel.HEIGHT : SIZE;
            case "anchorX", "anchorY" -> 0.5;
            case "parent", "scene" ->
                level < PARENTS ? kept(member, () -> new CocosNode(model, member, level + 1)) : Nil.NIL;
            case "children" ->
                kept(member, () -> new ScriptList(List.of(elsewhere(model, name + 0), elsewhere(model, name + 1))));
            case "childrenCount" -> CommonLists.size(context, context.get(this, "children"));
            default -> null;
        };
    }

    @Override
    public boolean setProperty(ScriptContext context, String member, Object value) {
        switch (member) {
            case "x", "y", "z" -> position.setProperty(context, member, value);
            case "position", "worldPosition" -> position.set(position.from(context, value));
            case "eulerAngles" -> angles.set(angles.from(context, value));
            case "angle" -> angles.at[2] = context.number(value);
            case "rotation", "worldRotation" -> {
                if (value instanceof Vec quaternion) {
                    rotation(quaternion);
                } else {
                    usesRotation = true;
                    angles.at[2] = -context.number(value);
                }
            }
            case "scale" -> scale.set(scale.from(context, value));
            case "scaleX", "scaleY" -> scale.at[member.equals("scaleX") ? 0 : 1] = context.number(value);
            case "active" -> isActive = context.isTruthy(value);
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public @Nullable Object call(String method, Arguments a) {
        ScriptContext context = a.context();
        switch (method) {
            case "setPosition", "setWorldPosition" -> CocosVector.assign(position, a);
            case "setRotationFromEuler", "setWorldRotationFromEuler" -> CocosVector.assign(angles, a);
            case "setScale", "setWorldScale" -> CocosVector.assign(scale, a);
            case "setRotation", "setWorldRotation" ->
                setProperty(context, "rotation", a.size() == 4 ? CocosVector.assign(rotation(), a) : a.get(0));
            case "translate" -> {
                Vec shift = position.from(context, a.get(0));
                position.set(position.plus(isWorldSpace(a) ? shift : Quaternions.rotate(rotation(), shift), 1));
            }
            case "rotate" -> {
                Vec turn = rotation().from(context, a.get(0));
                rotation(
                        isWorldSpace(a)
                                ? Quaternions.product(turn, rotation())
                                : Quaternions.product(rotation(), turn));
            }
            case "destroy", "removeFromParent" -> isActive = false;
            case "runAction" -> {
                if (a.get(0) instanceof Tween action && actions.size() < MOST_KEPT * MOST_KEPT) {
                    actions.add(action);
                    action.play(context, this);
                }
            }
            case "stopAllActions" -> {
                actions.forEach(Tween::stop);
                actions.clear();
            }
            default -> {
                return model.input().subscribe(method, a.text(0), a) ? Nil.NIL : query(method, a);
            }
        }
        return Nil.NIL;
    }

    private static boolean isWorldSpace(Arguments a) {
        return a.text(1).equals("WORLD") || a.text(1).equals("1");
    }

    private @Nullable Object query(String method, Arguments a) {
        return switch (method) {
            case "getPosition", "getWorldPosition" -> CocosVector.into(a.get(0), position.copy());
            case "getScale" -> model.isVersion3() ? CocosVector.into(a.get(0), scale.copy()) : (Object) scale.x();
            case "getRotation", "getWorldRotation" -> CocosVector.into(a.get(0), rotation());
            case "getParent", "getChildren" ->
                a.context().get(this, method.equals("getParent") ? "parent" : "children");
            case "getChildByName", "getChildByPath" -> kept(a.text(0), () -> elsewhere(model, a.text(0)));
            case "getComponent", "addComponent", "getComponentInChildren" ->
                component(a.get(0) instanceof String type ? type.replace("cc.", "") : CocosModule.typeName(a.get(0)));
            case "convertToWorldSpaceAR" -> position.plus(position.from(a.context(), a.get(0)), 1);
            case "convertToNodeSpaceAR" -> position.from(a.context(), a.get(0)).plus(position, -1);
            default -> null;
        };
    }

    @Override
    public List<String> parts() {
        var names = new ArrayList<>(
                model.isVersion3() ? List.of("position", "scale") : List.of("x", "y", "z", "scaleX", "scaleY"));
        Collections.addAll(names, usesRotation ? "rotation" : "angle", "eulerAngles");
        names.addAll(super.parts());
        return names;
    }

    @Override
    public @Nullable Object part(String member) {
        return switch (member) {
            case "position" -> position;
            case "x", "y", "z" -> position.part(member);
            case "angle" -> angles.z();
            case "rotation" -> 0 - angles.z();
            // Its z is the angle.
            case "eulerAngles" -> new Vec(angles.x(), angles.y());
            case "scale" -> model.isVersion3() ? scale : (Object) scale.x();
            case "scaleX" -> scale.x();
            case "scaleY" -> scale.y();
            default -> super.part(member);
        };
    }
}
