package dtlab.core.script.engine.unity;

import dtlab.core.script.language.csharp.StructVector;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.EngineModel;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import dtlab.core.script.value.Vec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Unity for one run, and the names that it gives a script. {@link Callbacks} runs the frames, and {@link Scene} holds the objects. */
final class UnityModel extends EngineModel {
    private final Scene scene = new Scene();
    private final Input input = new Input(scene);
    private final UnityGuesses guesses = new UnityGuesses(scene, input);
    private final Map<String, Optional<ScriptObject>> classes = new HashMap<>();
    private final Callbacks callbacks = new Callbacks(scene, input, guesses);

    @Override
    public void start(ScriptContext context) {
        context.main().resume(Nil.NIL);
        callbacks.start(context);
    }

    @Override
    public void frame(ScriptContext context) {
        callbacks.frame(context);
    }

    @Override
    public boolean drivesAnything() {
        return callbacks.drivesAnything();
    }

    @Override
    public ScriptObject hostFor(ScriptContext context, String base, ScriptObject instance) {
        return new Behaviour(scene.own, instance);
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        Optional<ScriptObject> known = classes.get(name);
        if (known == null) {
            known = Optional.ofNullable(
                    switch (name) {
                        case "UnityEngine" -> this;
                        case "MonoBehaviour" -> new ScriptObject();
                        case "Time" -> new Time(context.clock());
                        case "Input" -> input;
                        case "Physics" -> scene.physics;
                        case "Physics2D" -> scene.physics2d;
                        default -> Statics.of(name, scene);
                    });
            classes.put(name, known);
        }
        return known.orElse(null);
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "Color", "Color32" -> UnityColor.constructed(a, name.equals("Color") ? 1 : 255);
            case "Rect" -> Bounds.rect(a);
            case "Bounds" -> Bounds.around(UnityVector.of(context, a.get(0)), UnityVector.of(context, a.get(1)));
            case "Ray", "Ray2D" ->
                new Reading()
                        .with("origin", UnityVector.of(context, a.get(0)))
                        .with("direction", UnityVector.of(context, a.get(1)));
            case "WaitForSeconds",
                    "WaitForSecondsRealtime",
                    "WaitForFixedUpdate",
                    "WaitForEndOfFrame",
                    "WaitUntil",
                    "WaitWhile" -> new Behaviour.Wait(name, a);
            case "Instantiate" -> scene.spawn(a);
            case "Destroy", "DestroyImmediate" -> {
                scene.destroy(a);
                yield Nil.NIL;
            }
            case "GameObject", "Find", "FindWithTag", "FindGameObjectWithTag" ->
                scene.object(context, a.has(0) ? a.text(0) : name);
            case "FindGameObjectsWithTag" -> scene.all(context, a.text(0), scene.object(context, a.text(0)));
            case "FindObjectOfType", "FindFirstObjectByType", "FindAnyObjectByType" ->
                find(context, GameObject.typeIn(a));
            case "FindObjectsOfType", "FindObjectsByType" ->
                scene.all(context, GameObject.typeIn(a), find(context, GameObject.typeIn(a)));
            default -> {
                StructVector zero = Statics.zeroOf(name);
                yield zero == null ? null : zero.like(StructVector.numbers(a, zero.at.length));
            }
        };
    }

    private Object find(ScriptContext context, String type) {
        ScriptObject own = type.equals("Camera") ? scene.camera(context) : scene.script(type, scene.own);
        return own != null ? own : scene.object(context, type).component(context, type);
    }

    @Override
    public @Nullable Object guess(ScriptContext context, StandIn unknown, String type) {
        return type.isEmpty() ? guesses.byName(context, unknown) : guesses.byType(context, unknown, type);
    }

    @Override
    public @Nullable Object callOnStandIn(StandIn receiver, String name, Arguments arguments) {
        return guesses.call(receiver, name, arguments);
    }

    @Override
    public Object convert(ScriptContext context, String type, ScriptObject value) {
        if (value instanceof UnityVector vector && vector.at.length == UnityVector.sizeOf(type)) {
            return value;
        }
        StructVector zero = Statics.zeroOf(type);
        if (value instanceof StandIn unknown
                && (zero != null || type.equals("Transform") || type.equals("GameObject"))) {
            return Objects.requireNonNullElse(guesses.byType(context, unknown, type), value);
        }
        return zero != null && value instanceof Vec ? zero.from(context, value) : value;
    }

    @Override
    public @Nullable Object zero(ScriptContext context, String type) {
        return switch (type) {
            case "Rect", "Bounds" -> call(type, Arguments.of(context));
            case "RaycastHit", "RaycastHit2D" -> Physics.miss();
            default -> Statics.zeroOf(type);
        };
    }

    @Override
    public List<String> parts() {
        var names = new ArrayList<>(super.parts());
        names.add("Time");
        names.addAll(scene.others().keySet());
        names.remove("");
        return names;
    }

    @Override
    public @Nullable Object part(String name) {
        Object part = name.equals("Time")
                ? classes.getOrDefault(name, Optional.empty()).orElse(null)
                : scene.others().get(name);
        return part != null ? part : super.part(name);
    }
}
