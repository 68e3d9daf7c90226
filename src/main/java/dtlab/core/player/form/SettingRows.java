package dtlab.core.player.form;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.SettingText;
import dtlab.core.format.TypedTimes;
import dtlab.core.lesson.StepControl;
import dtlab.core.loop.catalog.Loops;
import dtlab.core.loop.engine.Engine;
import dtlab.core.loop.engine.EngineOption;
import dtlab.core.player.Session;
import dtlab.core.player.SliderSetting;
import dtlab.core.player.state.Observable;
import dtlab.core.scene.Param;
import dtlab.core.scene.Scene;
import dtlab.core.scene.world.Scenes;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.core.time.FrameList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A row for every setting but the code, for the chosen lane or for all lanes. */
public final class SettingRows {
    private static final int MOST_FRAMES_SPELLED_OUT = 50;

    private final Session session;
    private final Observable<Lang> lang;
    private final boolean forLane;

    public SettingRows(Session session, Observable<Lang> lang, boolean forLane) {
        this.session = session;
        this.lang = lang;
        this.forLane = forLane;
    }

    /** Whether a lesson's step offers the row of this key and entry. A setting that has a slider needs none. */
    public static boolean isOffered(List<StepControl> controls, String key, String entry) {
        return Arrays.stream(SliderSetting.values())
                        .noneMatch(setting -> setting.id().equals(key))
                && controls.stream().anyMatch(control -> control.name().equals(key) && control.covers(entry));
    }

    public List<SettingRow> all() {
        var rows = new ArrayList<SettingRow>();
        for (Key<?> key : Keys.ALL) {
            if (Keys.ENGINE.equals(key)) {
                Loops.ENGINES.forEach(engine -> engine.options().forEach(option -> rows.add(option(engine, option))));
            } else if (!Keys.PARAMS.equals(key) && !Keys.RULE.equals(key) && !Keys.SCRIPT.equals(key)) {
                rows.add(setting(key));
            }
        }
        Scenes.ALL.forEach(scene -> scene.params().forEach(param -> rows.add(param(scene, param))));
        return rows;
    }

    private Settings own() {
        return forLane
                ? session.experiment().lanes().get(session.laneIndex()).own()
                : session.experiment().top();
    }

    public Settings inForce() {
        return own().over(session.experiment().top());
    }

    private boolean anyLane(Predicate<LaneSetup> test) {
        return IntStream.range(0, session.experiment().lanes().size())
                .anyMatch(i -> (!forLane || i == session.laneIndex())
                        && test.test(session.experiment().setup(i)));
    }

    private void change(UnaryOperator<Settings> edit) {
        Settings changed = edit.apply(own());
        // A file with a callback that its engine lacks would not open again.
        var swaps = new LinkedHashSet<Text>();
        session.edit(experiment -> (forLane
                        ? experiment.withLane(session.laneIndex(), lane -> lane.withOwn(changed))
                        : experiment.withTop(changed))
                .withPossibleCallbacks(swaps::add));
        if (!swaps.isEmpty()) {
            session.tell("engine.swapped", Text.join("; ", List.copyOf(swaps)));
        }
    }

    private SettingRow setting(Key<?> key) {
        Supplier<String> shown =
                () -> inForce().get(key) instanceof FrameList frames && frames.size() > MOST_FRAMES_SPELLED_OUT
                        ? Message.of("figure.caption.frames", frames.size()).in(lang.get())
                        : SettingText.show(key, inForce());
        return new SettingRow(
                key.name(),
                key.name(),
                "",
                Text.EMPTY,
                Message.of("setting." + key.name()),
                Message.of("setting." + key.name() + ".help"),
                SettingText.choices(key),
                choice -> title(key, choice),
                shown,
                typed -> change(own -> typed.isBlank()
                        ? own.without(key)
                        : SettingText.parse(
                                key,
                                TypedTimes.of(key, typed, shown.get()),
                                own,
                                session.experiment().scene())),
                () -> own().has(key),
                () -> anyLane(lane -> lane.reads(key)));
    }

    private SettingRow param(Scene scene, Param param) {
        BooleanSupplier ofThisScene = () -> session.experiment().scene().equals(scene);
        return new SettingRow(
                scene.name() + "-" + param.name(),
                Keys.PARAMS.name(),
                param.name(),
                Text.EMPTY,
                Text.of(param.name() + (param.unit().isEmpty() ? "" : ", " + param.unit())),
                Text.EMPTY,
                param.choices(),
                param::titleOf,
                () -> param.write(
                        ofThisScene.getAsBoolean() ? param.in(inForce().get(Keys.PARAMS)) : param.defaultValue()),
                typed -> change(own -> own.withEntry(
                        Keys.PARAMS, param.name(), typed.isBlank() ? null : SettingText.param(param, typed))),
                () -> own().get(Keys.PARAMS).containsKey(param.name()),
                ofThisScene);
    }

    private SettingRow option(Engine engine, EngineOption option) {
        Supplier<String> shown = () -> SettingText.showOption(option, inForce());
        return new SettingRow(
                "engine-" + option.name(),
                Keys.ENGINE.name(),
                option.name(),
                engine.title(),
                Text.of(option.name()),
                Message.of("engine.option." + option.name()),
                option.kind() == EngineOption.Kind.SWITCH ? List.of("true", "false") : List.of(),
                choice -> title(Keys.ENGINE, choice),
                shown,
                typed -> change(own -> own.withEntry(
                        Keys.ENGINE,
                        option.name(),
                        typed.isBlank()
                                ? null
                                : SettingText.option(option, TypedTimes.of(option, typed, shown.get())))),
                () -> own().get(Keys.ENGINE).containsKey(option.name()),
                () -> anyLane(lane -> lane.loop().equals(engine)));
    }

    private static Text title(Key<?> key, String choice) {
        String titled = "name." + key.name() + "." + choice;
        return Message.exists(titled) ? Message.of(titled) : Text.of(choice);
    }
}
