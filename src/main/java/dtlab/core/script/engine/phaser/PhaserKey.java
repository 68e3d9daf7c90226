package dtlab.core.script.engine.phaser;

import dtlab.core.script.engine.browser.KeyCodes;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import org.jspecify.annotations.Nullable;

/** A {@code Key} of the keyboard plugin. */
final class PhaserKey extends ScriptObject {
    private final PhaserModel model;
    private final String key;

    PhaserKey(PhaserModel model, String key) {
        this.model = model;
        this.key = key;
    }

    /** Keys by name, as {@code createCursorKeys} and {@code addKeys} give them. {@code names} may map a name to another key. */
    static ScriptObject table(PhaserModel model, Object names) {
        return new ScriptObject() {
            @Override
            public @Nullable Object property(ScriptContext context, String name) {
                Object given = names instanceof ScriptMap map ? map.field(name) : null;
                String key = KeyCodes.key(context, given == null ? name : given);
                return with(name, new PhaserKey(model, key)).field(name);
            }
        };
    }

    /** {@code JustDown} or {@code JustUp}. */
    boolean hasChanged(ScriptContext context, boolean toDown) {
        return !key.isEmpty()
                && (toDown ? context.keys().pressed(key) : context.keys().released(key));
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "isDown" -> KeyCodes.isHeld(context, key);
            case "isUp" -> !KeyCodes.isHeld(context, key);
            default -> null;
        };
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return model.input().subscribe(name, "key" + a.text(0) + key, a) ? this : null;
    }
}
