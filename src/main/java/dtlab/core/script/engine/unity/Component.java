package dtlab.core.script.engine.unity;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part of a game object, with the members that all have. As it stands it serves for every type that is not modelled:
 * it keeps what the script stores in it, and its other members are guessed.
 */
class Component extends ScriptObject {
    final GameObject owner;

    private boolean isEnabled = true;

    Component(GameObject owner) {
        this.owner = owner;
    }

    final boolean isActive() {
        return isEnabled && owner.isActive();
    }

    void enable(ScriptContext context, boolean enabled) {
        isEnabled = enabled;
    }

    @Override
    public final boolean exists() {
        return owner.exists();
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "enabled" -> isEnabled;
            case "isActiveAndEnabled" -> isActive();
            case "material", "sharedMaterial" ->
                with("material", owner.component(context, "Material")).field("material");
            case "transform",
                    "gameObject",
                    "rectTransform",
                    "tag",
                    "name",
                    "attachedRigidbody",
                    "rigidbody",
                    "rigidbody2D" -> owner.property(context, name);
            default -> null;
        };
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        if (name.equals("enabled")) {
            enable(context, context.isTruthy(value));
        }
        return name.equals("enabled");
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return owner.call(name, a);
    }

    @Override
    public List<String> parts() {
        var names = new ArrayList<>(super.parts());
        names.add("transform");
        return names;
    }

    @Override
    public @Nullable Object part(String name) {
        return name.equals("transform") ? owner.transform : super.part(name);
    }
}
