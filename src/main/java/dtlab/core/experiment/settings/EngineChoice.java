package dtlab.core.experiment.settings;

import dtlab.core.experiment.script.LaneScript;
import dtlab.core.loop.Callback;
import dtlab.core.loop.LoopFeature;
import dtlab.core.loop.engine.Engine;
import dtlab.core.loop.engine.EngineCallback;
import dtlab.core.loop.engine.EngineOption;
import dtlab.core.loop.engine.Evidence;
import dtlab.core.script.Script;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.core.time.ClockKind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A lane's engine, with the lane's choice of callback and of the engine's own settings.
 *
 * @param scaled whether the lane has a time scale other than 1
 * @param setBack whether the lane's clock is ever set back
 * @param scripted whether the lane runs an engine script, which has all of the callbacks
 */
public record EngineChoice(
        Engine engine,
        Callback callback,
        Map<String, Double> values,
        boolean scaled,
        boolean setBack,
        boolean scripted) {
    /** Empty if the loop is no engine. */
    public static Optional<EngineChoice> of(Settings settings) {
        return settings.get(Keys.LOOP) instanceof Engine engine
                ? Optional.of(new EngineChoice(
                        engine,
                        settings.get(Keys.CALLBACK),
                        settings.get(Keys.ENGINE),
                        !settings.get(Keys.TIME_SCALE).equals(Settings.NONE.get(Keys.TIME_SCALE)),
                        settings.get(Keys.CLOCK) == ClockKind.WALL
                                && settings.get(Keys.CLOCK_JUMPS).stream().anyMatch(jump -> jump.by() < 0),
                        settings.standaloneScript().isPresent()))
                : Optional.empty();
    }

    /** The per-frame callback, unless the engine has none or the lane's code names this engine's fixed one. */
    static Callback defaultCallback(Settings settings) {
        if (!(settings.get(Keys.LOOP) instanceof Engine engine)) {
            return Callback.UPDATE;
        }
        if (settings.get(Keys.SCRIPT).filter(LaneScript::usesTicks).isPresent()
                && engine.hooks(settings.get(Keys.ENGINE)).stream()
                        .anyMatch(hook -> hook.callback() == Callback.FIXED)) {
            return Callback.FIXED;
        }
        Script script = settings.get(Keys.RULE).script();
        return script.handles(Callback.FIXED) && script.language().engine().equals(engine.name())
                ? Callback.FIXED
                : engine.hooks(settings.get(Keys.ENGINE)).get(0).callback();
    }

    static DisplayMode defaultDisplay(Settings settings) {
        return settings.get(Keys.LOOP) instanceof Engine engine && engine.interpolates(settings.get(Keys.ENGINE))
                ? DisplayMode.INTERPOLATED
                : DisplayMode.LATEST;
    }

    /** Whether the engine has the callback. A lane whose engine lacks it cannot run. */
    public boolean isPossible() {
        return offers(callback);
    }

    public boolean offers(Callback wanted) {
        return engine.hooks(values).stream().anyMatch(hook -> hook.callback() == wanted);
    }

    /** Fails if the engine lacks the callback. */
    public EngineCallback hook() {
        return engine.hook(callback, values);
    }

    /** Whether a feature of the engine reaches the chosen callback. */
    boolean has(LoopFeature feature) {
        return feature == LoopFeature.TIME_SCALE
                ? engine.scales(callback, values)
                : callback == Callback.FIXED && engine.features().contains(feature);
    }

    /** Engines were run at their defaults on a sound clock. Most else was only read from the source. */
    Evidence evidence() {
        boolean changed = engine.options().stream()
                .anyMatch(option -> option.in(values) != option.defaultValue() && !engine.wasRunWith(option));
        return (changed || setBack) && engine.evidence() == Evidence.RUN ? Evidence.SOURCE : engine.evidence();
    }

    /** The version, unless the lane's title says it, then the callback and the evidence. */
    public Text caption(String title) {
        return scripted
                ? briefCaption(title)
                : afterVersion(title, Text.join(" · ", List.of(Text.of(hook().name()), grounds())));
    }

    /** The same without the callback. */
    public Text briefCaption(String title) {
        return afterVersion(title, grounds());
    }

    private Text afterVersion(String title, Text rest) {
        return title.contains(engine.version()) ? rest : Text.join(" · ", List.of(Text.of(engine.version()), rest));
    }

    private Text grounds() {
        return scaled && !engine.assumption(values).isEmpty()
                ? Message.of("engine.assuming", evidence().title())
                : evidence().title();
    }

    /** What is modelled, on what evidence and with what assumption, in sentences. */
    public Text claim() {
        Text claim = engine.evidence().claim(engine.version());
        return engine.assumption(values).isEmpty() ? claim : Text.join("\n", List.of(claim, engine.assumption(values)));
    }

    public Map<String, Object> json() {
        var settings = new LinkedHashMap<String, Object>();
        for (EngineOption option : engine.options()) {
            double value = option.in(values);
            settings.put(
                    option.name(), option.kind() == EngineOption.Kind.SWITCH ? (Object) (value != 0) : (Object) value);
        }
        var json = new LinkedHashMap<String, Object>();
        json.put("name", engine.name());
        json.put("version", engine.version());
        json.put("evidence", Names.of(evidence()));
        if (!engine.assumption(values).isEmpty()) {
            json.put("assumption", engine.assumption(values));
        }
        json.put("callback", Names.of(callback));
        json.put("settings", settings);
        return json;
    }
}
