package dtlab.core.script.engine.unity;

import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;

/**
 * Puts each class of the file that derives from something else on the script's game object, and runs its callbacks in
 * the order of the manual's "Order of execution for event functions".
 */
final class Callbacks {
    /** What a class may call its updates if its base, in another file, calls them. */
    private static final List<String> UPDATES =
            List.of("Update", "OnUpdate", "LogicUpdate", "UpdateState", "OnStateUpdate", "ManagedUpdate");

    private static final List<String> STEPS =
            List.of("FixedUpdate", "OnFixedUpdate", "PhysicsUpdate", "FixedUpdateState", "FixedUpdateNetwork");
    private static final int MOST_BEHAVIOURS = 8;

    /** A callback that the scene brings about. */
    private record Message(Behaviour behaviour, String method) {}

    private final Scene scene;
    private final Input input;
    private final UnityGuesses guesses;
    private final List<Message> updates = new ArrayList<>();
    private final List<Message> steps = new ArrayList<>();
    private final List<Message> events = new ArrayList<>();
    private final List<Message> contacts = new ArrayList<>();

    Callbacks(Scene scene, Input input, UnityGuesses guesses) {
        this.scene = scene;
        this.input = input;
        this.guesses = guesses;
    }

    void start(ScriptContext context) {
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

    void frame(ScriptContext context) {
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
        scene.stepAfter(context, "Update");
        context.timers().run();
        for (Behaviour behaviour : scene.behaviours) {
            behaviour.resume(context, false);
        }
        scene.advancePlaybacks(context);
        for (Behaviour behaviour : scene.behaviours) {
            send(context, new Message(behaviour, "LateUpdate"));
            send(context, new Message(behaviour, "OnGUI"));
        }
    }

    private void step(ScriptContext context) {
        for (Message step : steps) {
            send(context, step);
        }
        scene.stepAfter(context, "FixedUpdate");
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

    boolean drivesAnything() {
        for (Behaviour behaviour : scene.behaviours) {
            if (behaviour.hasWaited()
                    || (behaviour.instance.prototype() instanceof ScriptClass type && hasUpdates(type))) {
                return true;
            }
        }
        return !events.isEmpty();
    }
}
