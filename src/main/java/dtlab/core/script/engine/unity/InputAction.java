package dtlab.core.script.engine.unity;

import dtlab.core.script.frame.KeyNames;
import dtlab.core.script.library.CommonLists;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An action or a device's control in the Input System. Its bindings are in another file, so its name decides what
 * drives it: the mouse for {@code Look}, the arrow keys for {@code Move}, and else one key. It is also the value or
 * the context that its callbacks are given.
 */
final class InputAction extends ScriptObject {
    private static final List<String> PHASES = List.of("started", "performed", "canceled");

    private enum Kind {
        POINTER,
        MOTION,
        WHEEL,
        STICK,
        BUTTON
    }

    private final Input input;
    private final String name;
    private final String key;
    private final Kind kind;
    private final Map<String, Handlers> events = new HashMap<>();

    /** The methods that a {@code PlayerInput} calls: in every phase if they take a context, and else when the value changes. */
    private final List<ScriptFunction> messages = new ArrayList<>();

    private Vec last = UnityVector.zero(2);
    private String phase = "";

    InputAction(Input input, String name) {
        this.input = input;
        this.name = name;
        key = Input.keyOf(name.endsWith("Key") ? name.substring(0, name.length() - "Key".length()) : name);
        boolean isKey = name.endsWith("Key") || name.endsWith("Button") || KeyNames.isKey(key);
        kind = isKey ? Kind.BUTTON : kindOf(name);
    }

    private static Kind kindOf(String name) {
        if (NameHints.has(name, "position point")) {
            return Kind.POINTER;
        } else if (NameHints.has(name, "scroll zoom")) {
            return Kind.WHEEL;
        } else if (NameHints.has(name, "look delta mouse")) {
            return Kind.MOTION;
        }
        return NameHints.has(name, "mov walk steer stick dpad horizontal vertical turn rotat direction navigate")
                ? Kind.STICK
                : Kind.BUTTON;
    }

    void sendTo(ScriptFunction method) {
        messages.add(method);
    }

    private Vec value(ScriptContext context) {
        return switch (kind) {
            case POINTER -> UnityVector.zero(2).set(input.mousePosition(context));
            case MOTION -> Input.mouseDelta(context);
            case WHEEL -> new UnityVector(0, context.keys().pressed(Input.WHEEL) ? 1 : 0);
            case STICK -> new UnityVector(Input.axis(context, false), Input.axis(context, true)).limited(1);
            case BUTTON -> new UnityVector(context.keys().held(key) ? 1 : 0, 0);
        };
    }

    /** Runs the callbacks for this frame's change. The mouse reports in each frame in which it moves. */
    void poll(ScriptContext context) {
        if (events.isEmpty() && messages.isEmpty()) {
            return;
        }
        Vec before = last;
        last = value(context);
        if (last.length() > 0 && before.length() == 0) {
            raise(context, "started");
        }
        if (last.distance(before) > 0 || (kind == Kind.MOTION && last.length() > 0)) {
            raise(context, last.length() > 0 ? "performed" : "canceled");
        }
    }

    private void raise(ScriptContext context, String next) {
        phase = next;
        Handlers handlers = events.get(next);
        for (Object handler : handlers == null ? List.of() : context.items(handlers.list)) {
            context.call(handler, this);
        }
        for (ScriptFunction method : messages) {
            boolean takesContext =
                    method.definition().parameters().get(0).type().equals("CallbackContext");
            if (takesContext || next.equals("performed") || (next.equals("canceled") && kind != Kind.BUTTON)) {
                context.call(method, this);
            }
        }
        phase = "";
    }

    @Override
    public @Nullable Object property(ScriptContext context, String member) {
        if (PHASES.contains(member)) {
            return phase.isEmpty()
                    ? events.computeIfAbsent(member, any -> new Handlers())
                    : (Object) phase.equals(member);
        }
        return switch (member) {
            case "action", "control" -> this;
            case "phase" -> phase.isEmpty() ? "Waiting" : Character.toUpperCase(phase.charAt(0)) + phase.substring(1);
            case "value" -> read(context, "");
            case "isPressed", "inProgress" -> value(context).length() > 0;
            case "triggered", "wasPressedThisFrame" -> Input.changed(context, key, true);
            case "wasReleasedThisFrame" -> Input.changed(context, key, false);
            default -> null;
        };
    }

    /** {@code +=} has changed the event itself. */
    @Override
    public boolean setProperty(ScriptContext context, String member, Object value) {
        return PHASES.contains(member);
    }

    @Override
    public @Nullable Object call(String method, Arguments a) {
        return switch (method) {
            case "ReadValue", "ReadValueAsObject", "Get" -> read(a.context(), a.type());
            case "IsPressed", "ReadValueAsButton", "IsInProgress" -> property(a.context(), "isPressed");
            case "WasPressedThisFrame", "WasPerformedThisFrame" -> Input.changed(a.context(), key, true);
            case "WasReleasedThisFrame" -> Input.changed(a.context(), key, false);
            default -> null;
        };
    }

    private Object read(ScriptContext context, String type) {
        Vec value = value(context);
        if (type.equals("float") || (type.isEmpty() && kind == Kind.BUTTON)) {
            return kind == Kind.WHEEL || NameHints.has(name, "vertical") ? value.y() : value.x();
        }
        return UnityVector.zero(Math.max(2, UnityVector.sizeOf(type))).set(value);
    }

    private static final class Handlers extends ScriptObject {
        private final ScriptList list = new ScriptList();

        @Override
        public Object operate(ScriptContext context, Operator operator, Object other, boolean reversed) {
            CommonLists.call(list, operator == Operator.ADD ? "add" : "remove", Arguments.of(context, other));
            return this;
        }
    }
}
