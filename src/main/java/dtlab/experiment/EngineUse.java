package dtlab.experiment;

import dtlab.loop.Callback;
import dtlab.loop.engine.Engine;
import dtlab.loop.engine.Hook;
import dtlab.loop.engine.Option;
import dtlab.text.Names;
import dtlab.text.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A lane's engine, with the lane's choice of callback and of the engine's own settings. */
public record EngineUse(Engine engine, Callback callback, Map<String, Double> values) {
    /** Empty if the loop is no engine. */
    public static Optional<EngineUse> of(Settings settings) {
        return settings.get(Keys.LOOP) instanceof Engine engine
                ? Optional.of(new EngineUse(engine, settings.get(Keys.CALLBACK), settings.get(Keys.ENGINE)))
                : Optional.empty();
    }

    /** The per-frame callback, unless the engine has none. */
    static Callback standardCallback(Settings settings) {
        return settings.get(Keys.LOOP) instanceof Engine engine
                ? engine.hooks(settings.get(Keys.ENGINE)).get(0).callback()
                : Callback.UPDATE;
    }

    /** Whether the engine has the callback. A lane whose engine lacks it cannot run. */
    boolean isPossible() {
        return engine.hooks(values).stream().anyMatch(hook -> hook.callback() == callback);
    }

    /** Fails if the engine lacks the callback. */
    public Hook hook() {
        return engine.hook(callback, values);
    }

    /** Whether a setting that only some loops read makes a difference here. */
    boolean reads(Key<?> key) {
        if (key.equals(Keys.TIME_SCALE)) {
            return engine.scales(callback, values);
        }
        return engine.settings().contains(key.name()) && callback == Callback.FIXED;
    }

    /** The version, unless the lane's title says it, then the callback and the evidence. */
    public Text caption(String title) {
        Text rest = Text.join(
                " · ", List.of(Text.of(hook().name()), engine.evidence().title()));
        return title.contains(engine.version()) ? rest : Text.join(" · ", List.of(Text.of(engine.version()), rest));
    }

    Map<String, Object> json() {
        var settings = new LinkedHashMap<String, Object>();
        for (Option option : engine.options()) {
            double value = option.in(values);
            settings.put(option.name(), option.kind() == Option.Kind.SWITCH ? (Object) (value != 0) : (Object) value);
        }
        var json = new LinkedHashMap<String, Object>();
        json.put("name", engine.name());
        json.put("version", engine.version());
        json.put("evidence", Names.of(engine.evidence()));
        if (!engine.assumption().isEmpty()) {
            json.put("assumption", engine.assumption());
        }
        json.put("callback", Names.of(callback));
        json.put("settings", settings);
        return json;
    }
}
