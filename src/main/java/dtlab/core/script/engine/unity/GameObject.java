package dtlab.core.script.engine.unity;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Guesses;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An object in the scene. It is taken to have whatever component the script asks for. */
final class GameObject extends ScriptObject {
    final Scene scene;
    final Transform transform;

    /** Whether {@code Instantiate} made it. Such objects are counted, and physics leaves them alone. */
    final boolean isSpawned;

    private final String name;
    private final Map<String, ScriptObject> components = new LinkedHashMap<>();
    private boolean isActive = true;
    private boolean isDestroyed;

    /** The height at which it was when the game began. */
    private double floor = Double.NaN;

    GameObject(Scene scene, String name, Vec position, boolean isSpawned) {
        this.scene = scene;
        this.name = name;
        this.isSpawned = isSpawned;
        transform = new Transform(this, position);
    }

    boolean isActive() {
        return isActive && !isDestroyed;
    }

    /** Whether it stands for an object that the script expects to find. */
    boolean isScenery() {
        return !isSpawned && !equals(scene.own);
    }

    /** Records a guess about it. */
    void assume(ScriptContext context, String member, Object value) {
        context.guesses().assume(name + "." + member, value);
    }

    void destroy() {
        isDestroyed = true;
    }

    @Override
    public boolean exists() {
        return !isDestroyed;
    }

    /** Its parent, or a child. */
    GameObject relative(ScriptContext context, String relation) {
        return scene.object(context, name.isEmpty() ? relation : name + "." + relation);
    }

    private double floor(ScriptContext context, double height) {
        floor = Double.isNaN(floor) || context.clock().frames() == 0 ? height : floor;
        return floor;
    }

    boolean isOnFloor(ScriptContext context, double margin) {
        double height = transform.position.y();
        return height <= floor(context, height) + margin && context.guesses().decide(Guesses.FLOOR, true);
    }

    /** Stops a fall from this height at the floor, and says whether it has. */
    boolean land(ScriptContext context, double before) {
        double lowest = Math.min(before, floor(context, before));
        boolean lands = transform.position.y() < lowest && context.guesses().decide(Guesses.FLOOR, true);
        if (lands) {
            transform.position.at[1] = lowest;
        }
        return lands;
    }

    ScriptObject component(ScriptContext context, String type) {
        if (type.equals("Transform") || type.equals("RectTransform")) {
            return transform;
        } else if (type.equals("GameObject")) {
            return this;
        }
        String kind = type.endsWith("Renderer") ? "Renderer" : type;
        ScriptObject component = components.get(kind);
        if (component == null) {
            context.allocate(8, components.size());
            component = switch (kind) {
                case "Rigidbody", "Rigidbody2D" -> scene.body(context, this, kind.endsWith("2D"));
                case "CharacterController" -> new CharacterController(this);
                case "Camera" -> new Camera(this);
                case "ParticleSystem" -> scene.play(new Playback.ParticleSystem(this));
                case "Animator" -> scene.play(new Playback.Animator(this));
                case "Material" -> new Material(this);
                default -> Objects.requireNonNullElseGet(scene.script(kind, this), () -> new Component(this));
            };
            components.put(kind, component);
        }
        return component;
    }

    /** Its rigid body, of the kind that suits the script. */
    ScriptObject body(ScriptContext context) {
        return component(context, scene.style(context).isFlat() ? "Rigidbody2D" : "Rigidbody");
    }

    /** The type that a call names, in angle brackets or as its first argument. */
    static String typeIn(Arguments a) {
        return a.type().isEmpty() && a.has(0) ? a.text(0) : a.type();
    }

    @Override
    public @Nullable Object property(ScriptContext context, String member) {
        return switch (member) {
            case "transform", "rectTransform" -> transform;
            case "gameObject" -> this;
            case "activeSelf", "activeInHierarchy", "active" -> isActive();
            case "tag", "name", "layer" -> new Label(scene, member);
            case "attachedRigidbody", "rigidbody", "rigidbody2D" -> body(context);
            default -> null;
        };
    }

    @Override
    public @Nullable Object call(String method, Arguments a) {
        ScriptContext context = a.context();
        return switch (method) {
            case "GetComponent", "GetComponentInChildren", "GetComponentInParent", "AddComponent" ->
                component(context, typeIn(a));
            case "GetComponents", "GetComponentsInChildren" ->
                CommonLists.listOf(context, List.of(component(context, typeIn(a))));
            case "TryGetComponent" -> {
                if (!a.type().isEmpty()) {
                    a.set(0, component(context, a.type()));
                }
                yield true;
            }
            case "SetActive" -> {
                isActive = a.isTruthy(0);
                yield Nil.NIL;
            }
            case "CompareTag" -> scene.isLabelled(context, "tag", a.text(0));
            default -> null;
        };
    }

    @Override
    public List<String> parts() {
        var names = new ArrayList<>(List.of("transform"));
        names.addAll(components.keySet());
        names.addAll(super.parts());
        return names;
    }

    @Override
    public @Nullable Object part(String part) {
        return part.equals("transform")
                ? transform
                : components.containsKey(part) ? components.get(part) : super.part(part);
    }

    /** A tag, a name or a layer, which is whatever the scene decides when the script compares it. */
    private static final class Label extends ScriptObject {
        private final Scene scene;
        private final String kind;

        Label(Scene scene, String kind) {
            this.scene = scene;
            this.kind = kind;
        }

        @Override
        public @Nullable Object operate(ScriptContext context, Operator operator, Object other, boolean reversed) {
            return operator == Operator.EQUAL ? (Object) scene.isLabelled(context, kind, context.text(other)) : null;
        }

        @Override
        public Object call(String name, Arguments a) {
            return a.has(0) ? (Object) scene.isLabelled(a.context(), kind, a.text(0)) : this;
        }
    }
}
