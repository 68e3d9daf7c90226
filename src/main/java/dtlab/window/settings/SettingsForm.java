package dtlab.window.settings;

import dtlab.core.experiment.settings.EngineChoice;
import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.SettingText;
import dtlab.core.format.TypedTimes;
import dtlab.core.loop.catalog.Loops;
import dtlab.core.loop.engine.Engine;
import dtlab.core.loop.engine.EngineOption;
import dtlab.core.player.Session;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.scene.Param;
import dtlab.core.scene.world.Scenes;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.core.time.FrameList;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Command;
import dtlab.window.widgets.Forms;
import dtlab.window.widgets.Nodes;
import dtlab.window.widgets.TextFields;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/**
 * A row for every setting, for the chosen lane or for all lanes. A value that is set here is bold and has a button that
 * hands it back to the default; the others show what they inherit. Settings that make no difference are hidden.
 */
public final class SettingsForm {
    private static final int MOST_FRAMES_SPELLED_OUT = 50;

    private static final int LONGEST_NAME_BESIDE = 12;

    private final WindowContext context;
    private final Session session;
    private final boolean forLane;
    private final List<Runnable> refreshers = new ArrayList<>();
    private boolean refreshing;

    private final Pane rows;
    private final Observable<BiPredicate<String, String>> offered;

    static Region of(WindowContext context, boolean forLane) {
        var rows = new VBox();
        rows.getStyleClass().add("form");
        return new SettingsForm(rows, context, forLane, new Value<>((key, entry) -> true)).rows;
    }

    /** Fills a pane with the rows for all lanes, showing those whose key and entry are {@code offered}. */
    public static void fill(Pane rows, WindowContext context, Observable<BiPredicate<String, String>> offered) {
        new SettingsForm(rows, context, false, offered);
    }

    private SettingsForm(
            Pane rows, WindowContext context, boolean forLane, Observable<BiPredicate<String, String>> offered) {
        this.rows = rows;
        this.offered = offered;
        this.context = context;
        this.forLane = forLane;
        session = context.session();
        Keys.ALL.stream()
                .filter(key -> !Keys.PARAMS.equals(key) && !Keys.RULE.equals(key) && !Keys.SCRIPT.equals(key))
                .forEach(key -> {
                    if (Keys.ENGINE.equals(key)) {
                        Loops.ENGINES.forEach(engine -> engine.options().forEach(option -> addOption(engine, option)));
                    } else {
                        addSetting(key);
                    }
                    if (forLane && Keys.LOOP.equals(key)) {
                        addClaim();
                    }
                });
        Scenes.ALL.forEach(scene -> scene.params().forEach(param -> addParam(scene, param)));
        Observable.watch(
                this::refresh,
                session.document().experiment(),
                session.chosenLane(),
                offered,
                context.words().lang());
    }

    private void refresh() {
        refreshing = true;
        refreshers.forEach(Runnable::run);
        refreshing = false;
    }

    private Settings own() {
        return forLane
                ? session.experiment().lanes().get(session.laneIndex()).own()
                : session.experiment().top();
    }

    private Settings inForce() {
        return own().over(session.experiment().top());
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
            refresh();
        }
    }

    private void addSetting(Key<?> key) {
        Supplier<String> shown =
                () -> inForce().get(key) instanceof FrameList frames && frames.size() > MOST_FRAMES_SPELLED_OUT
                        ? context.words().now("figure.caption.frames", frames.size())
                        : SettingText.show(key, inForce());
        Consumer<String> apply = typed -> change(own -> typed.isBlank()
                ? own.without(key)
                : SettingText.parse(
                        key,
                        TypedTimes.of(key, typed, shown.get()),
                        own,
                        session.experiment().scene()));
        List<String> choices = SettingText.choices(key);
        Control control = choices.isEmpty() ? field(shown, apply) : choice(key, choices, shown, apply);
        BooleanSupplier matters = () -> forLane
                ? session.experiment().setup(session.laneIndex()).reads(key)
                : IntStream.range(0, session.experiment().lanes().size())
                        .anyMatch(i -> session.experiment().setup(i).reads(key));
        context.words().explain(control, Message.of("setting." + key.name() + ".help"));
        addRow(
                key.name(),
                Message.of("setting." + key.name()),
                control,
                () -> own().has(key),
                () -> offered.get().test(key.name(), "") && matters.getAsBoolean(),
                () -> change(own -> own.without(key)));
    }

    private void addParam(dtlab.core.scene.Scene scene, Param param) {
        Runnable clear = () -> change(own -> own.withEntry(Keys.PARAMS, param.name(), null));
        BooleanSupplier ofThisScene = () -> session.experiment().scene().equals(scene);
        Supplier<String> shown = () ->
                param.write(ofThisScene.getAsBoolean() ? param.in(inForce().get(Keys.PARAMS)) : param.defaultValue());
        Consumer<String> apply = typed -> change(own ->
                own.withEntry(Keys.PARAMS, param.name(), typed.isBlank() ? null : SettingText.param(param, typed)));
        Control control =
                param.isChoice() ? choice(param.choices(), param::titleOf, shown, apply) : field(shown, apply);
        Text name = Text.of(param.name() + (param.unit().isEmpty() ? "" : ", " + param.unit()));
        addRow(
                scene.name() + "-" + param.name(),
                name,
                control,
                () -> own().get(Keys.PARAMS).containsKey(param.name()),
                () -> ofThisScene.getAsBoolean() && offered.get().test(Keys.PARAMS.name(), param.name()),
                clear);
    }

    /** Says what an engine lane's model rests on. */
    private void addClaim() {
        var claim = new Label();
        claim.setId("lane-claim");
        claim.getStyleClass().add("muted");
        claim.setWrapText(true);
        claim.setMinHeight(Region.USE_PREF_SIZE);
        rows.getChildren().add(claim);
        refreshers.add(() -> {
            claim.setText(EngineChoice.of(inForce())
                    .map(use -> use.claim().in(context.words().lang().get()))
                    .orElse(""));
            Nodes.showIf(claim, !claim.getText().isEmpty());
        });
    }

    private void addOption(Engine engine, EngineOption option) {
        Supplier<String> shown = () -> SettingText.showOption(option, inForce());
        Consumer<String> apply = typed -> change(own -> own.withEntry(
                Keys.ENGINE,
                option.name(),
                typed.isBlank() ? null : SettingText.option(option, TypedTimes.of(option, typed, shown.get()))));
        Control control = option.kind() == EngineOption.Kind.SWITCH
                ? choice(Keys.ENGINE, List.of("true", "false"), shown, apply)
                : field(shown, apply);
        context.words().explain(control, Message.of("engine.option." + option.name()));
        Text name = Text.of(option.name());
        boolean above = !forLane || option.name().length() > LONGEST_NAME_BESIDE;
        BooleanSupplier matters = () -> offered.get().test(Keys.ENGINE.name(), option.name())
                && IntStream.range(0, session.experiment().lanes().size())
                        .anyMatch(i -> (!forLane || i == session.laneIndex())
                                && session.experiment().setup(i).loop().equals(engine));
        // The engine's spelling has no space to wrap at, so a long name gets a line of its own.
        Label label = context.words().on(new Label(), forLane ? name : Text.join(": ", List.of(engine.title(), name)));
        if (above) {
            label.getStyleClass().add("muted");
            label.setWrapText(true);
            label.setMinHeight(Region.USE_PREF_SIZE);
            rows.getChildren().add(label);
            refreshers.add(() -> Nodes.showIf(label, matters.getAsBoolean()));
        }
        addRow(
                "engine-" + option.name(),
                above ? Text.EMPTY : name,
                control,
                () -> own().get(Keys.ENGINE).containsKey(option.name()),
                matters,
                () -> apply.accept(""));
        if (above) {
            label.setLabelFor(control);
        }
    }

    private Control field(Supplier<String> shown, Consumer<String> apply) {
        TextField field = TextFields.of(context, shown, apply);
        refreshers.add(() -> field.setText(shown.get()));
        return field;
    }

    private Control choice(Key<?> key, List<String> choices, Supplier<String> shown, Consumer<String> apply) {
        Function<String, Text> title = name -> {
            String titled = "name." + key.name() + "." + name;
            return Message.exists(titled) ? Message.of(titled) : Text.of(name);
        };
        return choice(choices, title, shown, apply);
    }

    private Control choice(
            List<String> choices, Function<String, Text> title, Supplier<String> shown, Consumer<String> apply) {
        ChoiceBox<String> box = context.words().choice(choices, title);
        box.valueProperty().addListener((property, was, now) -> {
            if (!refreshing && now != null && !now.equals(shown.get())) {
                session.attempt(() -> apply.accept(now));
            }
        });
        refreshers.add(() -> box.setValue(shown.get()));
        return box;
    }

    private void addRow(
            String id, Text name, Control control, BooleanSupplier isSet, BooleanSupplier matters, Runnable clear) {
        control.setId((forLane ? "lane-" : "all-") + id);
        Button clearButton = Command.of("inherit", Feather.X, clear).iconButton(context.words());
        clearButton.setId(control.getId() + "-clear");
        HBox row = Forms.row(context.words(), name, control);
        // In a lesson's strip a setting is the step's own, and there is no default to go back to.
        if (rows instanceof VBox) {
            row.getChildren().add(clearButton);
        }
        rows.getChildren().add(row);
        refreshers.add(() -> {
            Nodes.showIf(row, matters.getAsBoolean());
            row.pseudoClassStateChanged(javafx.css.PseudoClass.getPseudoClass("own"), isSet.getAsBoolean());
            Nodes.showIf(clearButton, isSet.getAsBoolean());
        });
    }
}
