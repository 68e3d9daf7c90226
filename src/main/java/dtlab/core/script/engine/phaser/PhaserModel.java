package dtlab.core.script.engine.phaser;

import dtlab.core.script.engine.UpdateDriver;
import dtlab.core.script.engine.browser.PageModel;
import dtlab.core.script.engine.browser.PageScheduler;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs the file's scenes, or else its game objects, in the order of {@code Systems.step} in Phaser 3: timers, Arcade's
 * fixed steps and each {@code preUpdate}, and then the scene's {@code update(time, delta)}, in milliseconds.
 */
final class PhaserModel extends PageModel {
    private static final int MOST_SCENES = 4;

    /** Further objects are not updated. */
    private static final int MOST_UPDATED = 300;

    final ArcadeWorld world = new ArcadeWorld();

    /** Classes and objects that the script has given to the game. */
    private final Set<ScriptObject> declared = new LinkedHashSet<>();

    private final List<ScriptObject> scenes = new ArrayList<>();
    private final Set<ScriptObject> preUpdated = new LinkedHashSet<>();
    private final List<PhaserGroup> updatingGroups = new ArrayList<>();

    private boolean isLeft;

    /** A part of the engine by its name in a scene, such as {@code physics.add}. All scenes share them. */
    ScriptObject system(String path) {
        return shared(path, () -> new SceneSystem(this, path));
    }

    /** Takes a scene, a list of them, or a game's configuration. */
    void declare(ScriptContext context, Object given) {
        for (Object each : given instanceof ScriptList list ? list.items() : List.of(given)) {
            if (each instanceof ScriptObject scene && !(each instanceof StandIn) && declared.size() < MOST_UPDATED) {
                declared.add(scene);
            }
        }
        context.spend(declared.size());
    }

    void addToScene(Object added) {
        if (added instanceof ScriptObject object
                && object.inherited("preUpdate") != null
                && preUpdated.size() < MOST_UPDATED) {
            preUpdated.add(object);
        }
    }

    void updateChildrenOf(PhaserGroup group) {
        if (updatingGroups.size() < MOST_UPDATED) {
            updatingGroups.add(group);
        }
    }

    @Override
    public void start(ScriptContext context) {
        Object exported = load(context);
        exposeNamespaces(context);
        List<Object> globals = List.copyOf(context.globals().fields().values());
        var bases = new HashSet<@Nullable Object>();
        globals.forEach(global -> bases.add(global instanceof ScriptClass child ? child.parent() : null));
        for (Object global : globals) {
            if (global instanceof ScriptObject object && !bases.contains(object) && isScene(object)) {
                declared.add(object);
            }
        }
        if (declared.isEmpty()
                && context.globals().field("create") != null
                && context.globals().field("update") != null) {
            declared.add(context.globals());
        }
        for (ScriptObject type : List.copyOf(declared)) {
            if (scenes.size() < MOST_SCENES && UpdateDriver.hasOwnCode(context, type)) {
                open(context, type);
            }
        }
        if (scenes.isEmpty()) {
            adopt(context, exported, 1000);
        }
    }

    private static boolean isScene(ScriptObject object) {
        if (object instanceof ScriptClass type) {
            return isSceneBase(type.foreignBase(), type);
        }
        return object instanceof ScriptMap && object.field("create") != null && object.field("update") != null;
    }

    /** A base from another file is a scene if the class has a scene's callbacks. */
    private static boolean isSceneBase(String base, ScriptObject type) {
        return base.endsWith("Scene")
                || (!base.isEmpty() && !base.startsWith("Phaser.") && type.inherited("create") != null);
    }

    private void open(ScriptContext context, ScriptObject type) {
        var caller = new UpdateDriver(1000);
        Object made = type instanceof ScriptClass || type instanceof ScriptFunction
                ? context.construct(type, caller.standIns(context, type.inherited(Expression.Function.CONSTRUCTOR)))
                : type;
        if (!(made instanceof ScriptObject scene) || scene instanceof SceneSystem) {
            return;
        }
        scene.host(system(SceneSystem.SCENE));
        if (scene.field("extend") instanceof ScriptMap more) {
            scene.fields().putAll(more.fields());
        }
        scenes.add(scene);
        context.watch(
                type instanceof ScriptClass named ? named.name() : "scene" + (scenes.size() > 1 ? scenes.size() : ""),
                scene);
        for (String callback : List.of("init", "preload", "create")) {
            context.callMethod(scene, callback, caller.standIns(context, scene.inherited(callback)));
        }
    }

    @Override
    protected void update(ScriptContext context) {
        if (isLeft) {
            return;
        }
        world.update(context);
        Object[] times = {PageScheduler.now(context), 1000 * context.clock().frameDt()};
        for (ScriptObject object : List.copyOf(preUpdated)) {
            if (GameObject.isActive(object)) {
                context.callMethod(object, "preUpdate", times);
            }
        }
        for (PhaserGroup group : List.copyOf(updatingGroups)) {
            group.updateChildren(context, times);
        }
        input().emit(context, "update", "", times);
        for (ScriptObject scene : scenes) {
            context.callMethod(scene, "update", times);
        }
    }

    /** Starting another scene in the middle of the game ends the updates. */
    void leaveScene(ScriptContext context) {
        isLeft |= context.clock().frames() > 0;
    }

    @Override
    public boolean drivesAnything() {
        return super.drivesAnything()
                || !preUpdated.isEmpty()
                || input().hasListener("update")
                || scenes.stream().anyMatch(scene -> scene.inherited("update") != null);
    }

    @Override
    public ScriptObject hostFor(ScriptContext context, String base, ScriptObject instance) {
        if (isSceneBase(base, instance)) {
            return system(SceneSystem.SCENE);
        }
        return base.endsWith("Group")
                ? new PhaserGroup(this, instance, base.contains("Arcade"))
                : new GameObject(this, instance);
    }

    @Override
    public @Nullable Object module(ScriptContext context, String name) {
        return name.equals("phaser") ? property(context, "Phaser") : null;
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return name.equals("Phaser") ? shared(name, () -> new PhaserModule(this, name)) : super.property(context, name);
    }

    @Override
    public @Nullable Object guess(ScriptContext context, StandIn unknown, String type) {
        String name = unknown.name();
        if (name.equals("scene") || type.endsWith("Scene")) {
            return system(SceneSystem.SCENE);
        } else if (name.equals("game")) {
            return system(name);
        } else if (type.equals("Vector2")) {
            return new PhaserVector(0.6, 0.8);
        }
        boolean isKeys = !unknown.isResult()
                && (NameHints.has(name, "cursor wasd") || NameHints.fold(name).endsWith("keys"));
        return isKeys ? PhaserKey.table(this, Nil.NIL) : super.guess(context, unknown, type);
    }

    @Override
    public @Nullable Object callOnStandIn(StandIn receiver, String name, Arguments a) {
        return Setters.apply(receiver, name, a) ? receiver : super.callOnStandIn(receiver, name, a);
    }
}
