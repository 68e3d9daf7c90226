package dtlab.core.script.engine.unity;

import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.language.csharp.StructVector;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.EngineModel;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import dtlab.core.script.value.Vec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Unity for one run. Each class of the file that derives from something else is put on a game object, and its callbacks
 * run in the order of the manual's "Order of execution for event functions".
 */
final class UnityModel extends EngineModel {
    /** What a class may call its updates if its base, in another file, calls them. */
    private static final List<String> UPDATES =
            List.of("Update", "OnUpdate", "LogicUpdate", "UpdateState", "OnStateUpdate", "ManagedUpdate");

    private static final List<String> STEPS =
            List.of("FixedUpdate", "OnFixedUpdate", "PhysicsUpdate", "FixedUpdateState", "FixedUpdateNetwork");
    private static final int MOST_BEHAVIOURS = 8;

    /** A callback that the scene brings about. */
    private record Message(Behaviour behaviour, String method) {}

    private final Scene scene = new Scene();
    private final Input input = new Input(scene);
    private final UnityGuesses guesses = new UnityGuesses(scene, input);
    private final Map<String, Optional<ScriptObject>> classes = new HashMap<>();
    private final List<Message> updates = new ArrayList<>();
    private final List<Message> steps = new ArrayList<>();
    private final List<Message> events = new ArrayList<>();
    private final List<Message> contacts = new ArrayList<>();

    @Override
    public void start(ScriptContext context) {
        context.main().resume(Nil.NIL);
        for (ScriptClass type : attached(context)) {
            if (context.construct(type) instanceof ScriptObject instance) {
                Behaviour behaviour =
                        instance.host() instanceof Behaviour host ? host : new Behaviour(scene.own, instance);
                scene.behaviours.add(behaviour);
                context.watch(type.name(), instance);
                register(context, behaviour, type);
            }
        }
        for (String callback : List.of("Awake", "OnEnable", "Start")) {
            for (Behaviour behaviour : scene.behaviours) {
                if (behaviour.isActive()) {
                    behaviour.send(context, callback);
                }
            }
        }
    }

    /** The classes to put in the scene, those with updates first. A base is left out if a class below it runs its updates. */
    private static List<ScriptClass> attached(ScriptContext context) {
        var types = new ArrayList<ScriptClass>();
        for (Object value : context.globals().fields().values()) {
            if (value instanceof ScriptClass type
                    && !type.isStruct()
                    && !NameHints.has(type.foreignBase(), "editor drawer attribute exception eventargs")
                    && (type.foreignBase().endsWith("Behaviour")
                            || hasUpdates(type)
                            || (!type.foreignBase().isEmpty()
                                    && !type.foreignBase().equals("ScriptableObject")))) {
                types.add(type);
                types.remove(type.parent());
            }
        }
        if (types.stream().anyMatch(type -> !type.foreignBase().isEmpty() && hasUpdates(type))) {
            types.removeIf(type -> type.foreignBase().isEmpty());
        }
        types.sort(Comparator.comparing(type -> !hasUpdates(type)));
        return types.subList(0, Math.min(types.size(), MOST_BEHAVIOURS));
    }

    private static boolean hasUpdates(ScriptClass type) {
        return !firstOf(UPDATES, type).isEmpty()
                || !firstOf(STEPS, type).isEmpty()
                || type.inherited("LateUpdate") != null;
    }

    /** Unity itself calls only the first of these names. */
    private static String firstOf(List<String> methods, ScriptClass type) {
        for (String method : type.foreignBase().equals("MonoBehaviour") ? methods.subList(0, 1) : methods) {
            if (type.inherited(method) instanceof ScriptFunction) {
                return method;
            }
        }
        return "";
    }

    private void register(ScriptContext context, Behaviour behaviour, ScriptClass type) {
        updates.add(new Message(behaviour, firstOf(UPDATES, type)));
        steps.add(new Message(behaviour, firstOf(STEPS, type)));
        var seen = new HashSet<Object>();
        for (ScriptClass each = type; each != null; each = each.parent()) {
            each.fields().forEach((key, value) -> {
                if (value instanceof ScriptFunction method && seen.add(key)) {
                    String name = key.toString();
                    List<Expression.Parameter> parameters = method.definition().parameters();
                    String given = parameters.size() == 1 ? parameters.get(0).type() : "";
                    if (name.startsWith("OnCollision") || name.startsWith("OnTrigger") || name.startsWith("OnMouse")) {
                        events.add(new Message(behaviour, name));
                    } else if ((given.equals("InputValue") || given.equals("CallbackContext"))
                            && !isSubscribed(context, name)) {
                        guesses.action(context, name.startsWith("On") ? name.substring(2) : name)
                                .sendTo(method.boundTo(behaviour.instance, List.of()));
                    }
                }
            });
        }
    }

    private static boolean isSubscribed(ScriptContext context, String method) {
        return context.tree()
                .has(node -> node instanceof Expression.Name name && name.name().equals(method));
    }

    @Override
    public void frame(ScriptContext context) {
        input.begin(context);
        for (Message event : events) {
            boolean isMomentary =
                    !event.method().startsWith("OnMouse") && !event.method().contains("Stay");
            if (isMomentary && context.guesses().happens(event.method())) {
                contacts.add(event);
            }
        }
        while (context.clock().nextStep()) {
            step(context);
        }
        guesses.pollActions(context);
        for (Message event : events) {
            if (event.method().startsWith("OnMouse") && isMouseEvent(context, event.method())) {
                send(context, event);
            }
        }
        for (Message update : updates) {
            send(context, update);
        }
        context.timers().run();
        for (Behaviour behaviour : scene.behaviours) {
            behaviour.resume(context, false);
        }
        for (Behaviour behaviour : scene.behaviours) {
            send(context, new Message(behaviour, "LateUpdate"));
            send(context, new Message(behaviour, "OnGUI"));
        }
    }

    private void step(ScriptContext context) {
        for (Message step : steps) {
            send(context, step);
        }
        scene.step(context);
        for (Message event : events) {
            if (event.method().contains("Stay") && context.guesses().decide(event.method(), false)) {
                contacts.add(event);
            }
        }
        // A behaviour that is switched off is still told of contacts.
        for (Message contact : contacts) {
            if (contact.behaviour().owner.isActive()) {
                contact.behaviour().send(context, contact.method());
            }
        }
        contacts.clear();
        for (Behaviour behaviour : scene.behaviours) {
            behaviour.resume(context, true);
        }
    }

    private static boolean isMouseEvent(ScriptContext context, String method) {
        return switch (method) {
            case "OnMouseDown" -> context.keys().pressed(KeyInput.MOUSE);
            case "OnMouseUp", "OnMouseUpAsButton" -> context.keys().released(KeyInput.MOUSE);
            case "OnMouseDrag" -> context.keys().held(KeyInput.MOUSE);
            case "OnMouseOver" -> context.guesses().decide(method, false);
            default -> context.guesses().happens(method);
        };
    }

    private static void send(ScriptContext context, Message message) {
        if (message.behaviour().isActive()) {
            message.behaviour().send(context, message.method());
        }
    }

    @Override
    public boolean drivesAnything() {
        for (Behaviour behaviour : scene.behaviours) {
            if (behaviour.hasWaited()
                    || (behaviour.instance.prototype() instanceof ScriptClass type && hasUpdates(type))) {
                return true;
            }
        }
        return !events.isEmpty();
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
                        case "Physics", "Physics2D" -> new Physics(scene, name.endsWith("2D"));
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
