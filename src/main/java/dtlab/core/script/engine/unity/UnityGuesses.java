package dtlab.core.script.engine.unity;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import dtlab.core.script.value.Vec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Values for what the inspector or another file would give: by the declared type where there is one, and else by the name. */
final class UnityGuesses {
    /** The items of a list that the inspector fills. */
    private static final int LIST_SIZE = 3;

    /** The size of a sprite in a script about parallax, which is wider than the view. */
    private static final double BACKDROP = 40;

    private final Scene scene;
    private final Input input;
    private final Map<String, InputAction> actions = new LinkedHashMap<>();

    UnityGuesses(Scene scene, Input input) {
        this.scene = scene;
        this.input = input;
    }

    InputAction action(ScriptContext context, String name) {
        String plain = name.length() > "Action".length() && name.endsWith("Action")
                ? name.substring(0, name.length() - "Action".length())
                : name;
        context.allocate(actions.containsKey(plain) ? 0 : 100, 0);
        return actions.computeIfAbsent(plain, any -> new InputAction(input, plain));
    }

    void pollActions(ScriptContext context) {
        for (InputAction action : actions.isEmpty() ? List.<InputAction>of() : List.copyOf(actions.values())) {
            action.poll(context);
        }
    }

    @Nullable
    Object byType(ScriptContext context, StandIn unknown, String type) {
        String name = unknown.name();
        if (type.endsWith("[]") || type.startsWith("List<")) {
            String item = type.endsWith("[]")
                    ? type.substring(0, type.length() - 2)
                    : type.substring("List<".length(), type.length() - 1);
            var list = new ScriptList();
            for (int i = 0; i < LIST_SIZE; i++) {
                list.add(
                        context,
                        context.guesses().improve(new StandIn(unknown.path() + "[" + i + "]", name, null), item));
            }
            return list;
        }
        return switch (type) {
            case "Vector2", "Vector3", "Vector4", "Vector2Int", "Vector3Int" ->
                UnityVector.zero(UnityVector.sizeOf(type)).set(vector(context, unknown));
            case "Color", "Color32" ->
                new UnityColor(0.2 + 0.2 * Math.floorMod(unknown.path().hashCode(), 4), 0.4, 0.6, 0.8);
            case "Quaternion" ->
                Quaternion.euler(new UnityVector(
                        0,
                        scene.style(context).isFlat() ? 0 : 60,
                        scene.style(context).isFlat() ? 60 : 0));
            case "float", "double" -> unknown.isFrameTime() ? null : number(context, name);
            case "AnimationCurve" -> new Curve();
            case "Camera" -> scene.camera(context);
            case "Rigidbody", "Rigidbody2D", "CharacterController" ->
                (NameHints.has(name, "prefab bullet projectile target other") ? objectOf(context, unknown) : scene.own)
                        .component(context, type);
            case "Collision", "Collision2D", "RaycastHit", "RaycastHit2D", "ControllerColliderHit" ->
                Physics.contact(context, scene, "other");
            case "InputAction", "InputActionReference", "InputActionProperty" -> action(context, name);
            case "InputValue", "CallbackContext" -> action(context, "Move");
            case "Transform",
                    "RectTransform",
                    "GameObject",
                    "Material",
                    "Image",
                    "RawImage",
                    "CanvasGroup",
                    "Slider",
                    "Light",
                    "Collider",
                    "Collider2D",
                    "Renderer",
                    "SpriteRenderer",
                    "MeshRenderer",
                    "Text",
                    "ParticleSystem",
                    "Animator",
                    "AudioSource" -> objectOf(context, unknown).component(context, type);
            default -> null;
        };
    }

    /** Unity's unit is about a metre, where the usual guesses are in pixels. */
    private @Nullable Object number(ScriptContext context, String name) {
        if (scene.style(context).shares().contains(name)) {
            return 0.1;
        } else if (NameHints.has(name, "llax")) {
            return 0.5;
        } else if (NameHints.has(name, "rot turn angle spin smooth lerp damp max min time")) {
            return null;
        } else if (NameHints.has(name, "speed vel")) {
            return 5.0;
        }
        return NameHints.has(name, "stop radius height width size") ? (Object) 1.0 : null;
    }

    private GameObject objectOf(ScriptContext context, StandIn unknown) {
        return scene.object(context, unknown.path());
    }

    /** The object that has the unknown member. */
    private GameObject ownerOf(ScriptContext context, StandIn member) {
        return member.owner() instanceof Component component
                ? component.owner
                : objectOf(context, member.owner() instanceof StandIn owner ? owner : member);
    }

    private Vec vector(ScriptContext context, StandIn unknown) {
        Vec place = scene.place(context, unknown.path());
        return NameHints.has(unknown.name(), "dir axis input normal") ? place.withLength(1) : place;
    }

    @Nullable
    Object byName(ScriptContext context, StandIn unknown) {
        String path = unknown.path();
        if (unknown.isResult()) {
            return null;
        } else if (unknown.owner() instanceof StandIn owner && isDevice(owner.path())) {
            return action(context, unknown.name());
        }
        return switch (unknown.name()) {
            case "transform", "rectTransform" -> ownerOf(context, unknown).transform;
            case "gameObject" -> ownerOf(context, unknown);
            case "position",
                    "localPosition",
                    "rotation",
                    "localRotation",
                    "eulerAngles",
                    "localEulerAngles",
                    "localScale",
                    "forward",
                    "anchoredPosition" ->
                unknown.owner() == null
                        ? null
                        : ownerOf(context, unknown).transform.property(context, unknown.name());
            case "velocity",
                    "linearVelocity",
                    "point",
                    "normal",
                    "relativeVelocity",
                    "normalized",
                    "origin",
                    "center" -> vector(context, unknown);
            case "x", "y", "z" ->
                unknown.owner() instanceof StandIn owner
                        ? vector(context, owner).part(unknown.name())
                        : null;
            case "bounds" ->
                Bounds.around(
                        ownerOf(context, unknown).transform.position,
                        new UnityVector(1, 1, 1).times(scene.style(context).mentions("llax") ? BACKDROP : 2));
            case "rect", "uvRect" ->
                new Bounds(UnityVector.zero(2), new UnityVector(1, 1).times(path.equals("rect") ? 100 : 1));
            case "sizeDelta" -> new UnityVector(100, 100);
            case "mainTextureOffset" -> UnityVector.zero(2);
            case "color", "backgroundColor" -> UnityColor.named("white");
            case "material" -> ownerOf(context, unknown).component(context, "Material");
            case "alpha", "volume", "pitch", "intensity", "fillAmount" -> 1.0;
            case "fieldOfView", "FieldOfView" -> 60.0;
            case "orthographicSize", "OrthographicSize" -> 5.0;
            case "started", "performed", "canceled", "triggered" ->
                unknown.owner() instanceof StandIn owner
                        ? action(context, owner.name()).property(context, unknown.name())
                        : null;
            default -> number(context, unknown);
        };
    }

    /** An unknown name may be an object too, unless it is used or named as only a number is. */
    private @Nullable Object number(ScriptContext context, StandIn unknown) {
        boolean isNumber = NameHints.fold(unknown.name()).endsWith("speed")
                || scene.style(context).shares().contains(unknown.name());
        return isNumber && !unknown.isFrameTime() ? number(context, unknown.name()) : null;
    }

    private static boolean isDevice(String path) {
        return path.equals("Keyboard.current") || path.equals("Mouse.current") || path.equals("Gamepad.current");
    }

    /** A method that tells what the stand-in is. */
    @Nullable
    Object call(StandIn receiver, String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "AddForce", "AddRelativeForce", "AddTorque", "MovePosition", "MoveRotation" ->
                scene.own.body(context).call(name, a);
            case "Translate", "Rotate", "RotateAround", "LookAt", "TransformDirection", "TransformPoint", "GetChild" ->
                a.size() == 0 ? null : objectOf(context, receiver).transform.call(name, a);
            case "GetComponent", "GetComponentInChildren", "GetComponentInParent", "AddComponent", "CompareTag" ->
                objectOf(context, receiver).call(name, a);
            case "ScreenToWorldPoint", "WorldToScreenPoint", "WorldToViewportPoint", "ViewportToWorldPoint" ->
                scene.camera(context).call(name, a);
            case "IsTouchingLayers" -> scene.own.isOnFloor(context, 0.05);
            case "FindAction" -> action(context, a.text(0).substring(a.text(0).lastIndexOf('/') + 1));
            case "ReadValue", "IsPressed", "WasPressedThisFrame", "WasPerformedThisFrame", "WasReleasedThisFrame" ->
                action(context, receiver.name()).call(name, a);
            case "GetAxis",
                    "GetAxisRaw",
                    "GetButton",
                    "GetButtonDown",
                    "GetButtonUp",
                    "GetKey",
                    "GetKeyDown",
                    "GetKeyUp" -> input.call(name, a);
            case "Evaluate" -> new Curve().call(name, a);
            default -> null;
        };
    }

    /** An {@code AnimationCurve} that rises evenly from 0 to 1. */
    private static final class Curve extends ScriptObject {
        @Override
        public @Nullable Object call(String name, Arguments a) {
            return name.equals("Evaluate") ? (Object) Mathf.clamp01(a.number(0)) : null;
        }
    }
}
