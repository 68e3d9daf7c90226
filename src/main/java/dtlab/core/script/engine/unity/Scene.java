package dtlab.core.script.engine.unity;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import dtlab.core.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The objects of one run: those that carry the script, and others that appear, a few units away, when it asks for them. */
final class Scene {
    /** Further objects are not kept, watched or moved by physics. */
    private static final int MOST_OBJECTS = 64;

    private static final int PLENTY = 128;

    /** The share of its usual distance at which a near object stands. */
    private static final double NEAR = 0.15;

    /** The one that carries the script. */
    final GameObject own = new GameObject(this, "", UnityVector.zero(3), false);

    final Vec gravity = new UnityVector(0, -9.81, 0);
    final List<Behaviour> behaviours = new ArrayList<>();
    final Physics physics = new Physics(this, false);
    final Physics physics2d = new Physics(this, true);

    private final Map<String, GameObject> others = new LinkedHashMap<>();
    private final List<Rigidbody> bodies = new ArrayList<>();
    private final List<Playback> playbacks = new ArrayList<>();
    private final Map<String, String> labels = new HashMap<>();
    private @Nullable SceneStyle style;
    private boolean hasSpawned;

    SceneStyle style(ScriptContext context) {
        if (style == null) {
            style = context.derived(SceneStyle.class, SceneStyle::of);
        }
        return style;
    }

    Map<String, GameObject> others() {
        return others;
    }

    /** The same object for the same name. */
    GameObject object(ScriptContext context, String name) {
        GameObject object = others.get(name);
        if (object == null) {
            context.allocate(16 + name.length(), name.length());
            boolean isCamera = name.equals("Camera.main");
            Vec position = isCamera
                    ? new UnityVector(0, 1, -10)
                    : place(context, name).times(isNear(context, name) ? NEAR : 1);
            object = new GameObject(this, name, position, false);
            if (others.size() < MOST_OBJECTS) {
                others.put(name, object);
            }
        }
        return object;
    }

    /** A script that measures its distance to a player or a target may act only when that is close. */
    private boolean isNear(ScriptContext context, String name) {
        return NameHints.has(name, "player target enemy")
                && !name.contains("[")
                && (style(context).mentions("distance") || style(context).mentions("magnitude"))
                && context.guesses().decide(name + ".isNear", false);
    }

    /**
     * What a search for all objects of a kind finds. Once the script has made one there are plenty, so that a script
     * which keeps up their number stops.
     */
    ScriptList all(ScriptContext context, String kind, Object example) {
        int count = hasSpawned ? PLENTY : context.guesses().decide(kind + ".exists", true) ? 1 : 0;
        context.spend(count);
        return new ScriptList(Collections.nCopies(count, example));
    }

    long childCount() {
        return hasSpawned ? PLENTY : 1;
    }

    /** A point a few units from the origin, and another for another name. */
    Vec place(ScriptContext context, String name) {
        int spread = Math.floorMod(name.hashCode() * 7, 30);
        return new UnityVector(
                3 + spread % 6, 1 + spread % 5 * 0.5, style(context).isFlat() ? 0 : 2 + spread / 10.0);
    }

    ScriptObject camera(ScriptContext context) {
        return object(context, "Camera.main").component(context, "Camera");
    }

    /** Only the script's own object falls. */
    Rigidbody body(ScriptContext context, GameObject owner, boolean isFlat) {
        var body = new Rigidbody(
                owner, isFlat, owner.equals(own) && !style(context).isSteered());
        if (!owner.isSpawned && bodies.size() < MOST_OBJECTS) {
            bodies.add(body);
        }
        return body;
    }

    /** One physics step of so many seconds, for the bodies of two dimensions or for those of three. */
    void step(ScriptContext context, boolean isFlat, double seconds) {
        for (Rigidbody body : bodies) {
            if (body.isActive() && body.isFlat() == isFlat) {
                body.step(context, gravity, seconds);
            }
        }
    }

    /** Steps the physics whose {@code simulationMode} names the callback that has just run. */
    void stepAfter(ScriptContext context, String callback) {
        physics.stepAfter(context, callback);
        physics2d.stepAfter(context, callback);
    }

    /** Has it advance in every frame from now on. */
    Playback play(Playback playback) {
        if (!playback.owner.isSpawned && playbacks.size() < MOST_OBJECTS) {
            playbacks.add(playback);
        }
        return playback;
    }

    void advancePlaybacks(ScriptContext context) {
        for (Playback playback : playbacks) {
            playback.advance(context);
        }
    }

    int bodyCount() {
        return bodies.size();
    }

    /** The instance of one of the script's classes, unless the asker is another object that merely has that class too. */
    @Nullable
    ScriptObject script(String type, GameObject asker) {
        for (Behaviour behaviour : behaviours) {
            if (asker.equals(own)
                    && behaviour.instance.prototype() instanceof ScriptClass known
                    && known.name().equals(type)) {
                return behaviour.instance;
            }
        }
        return null;
    }

    /** Another object's tag, name or layer is the first that the script compares it with. */
    boolean isLabelled(ScriptContext context, String kind, String label) {
        labels.putIfAbsent(kind, label);
        return context.guesses().decide(kind + " == " + Names.quote(label), label.equals(labels.get(kind)));
    }

    /** {@code Instantiate}: an object of the same kind as the original. */
    Object spawn(Arguments a) {
        ScriptContext context = a.context();
        context.allocate(16, 0);
        context.engine().countSpawn();
        hasSpawned = true;
        var object = new GameObject(
                this, "clone", UnityVector.of(context, a.get(1) instanceof Vec place ? place : 0.0), true);
        if (a.get(2) instanceof Quaternion rotation) {
            object.transform.rotation(context, Quaternion.of(context, rotation));
        }
        Object original = a.get(0);
        return original instanceof GameObject
                ? object
                : original instanceof Rigidbody
                        ? object.body(context)
                        : original instanceof Transform ? object.transform : new Component(object);
    }

    /** {@code Destroy}, now or after a delay. A component is switched off. */
    void destroy(Arguments a) {
        ScriptContext context = a.context();
        Object target =
                a.get(0) instanceof ScriptObject instance && instance.host() != null ? instance.host() : a.get(0);
        Runnable action = target instanceof GameObject object
                ? object::destroy
                : target instanceof Component component ? () -> component.enable(context, false) : () -> {};
        if (a.number(1) > 0) {
            context.timers().after(a.number(1), action);
        } else {
            action.run();
        }
    }
}
