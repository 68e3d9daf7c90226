package dtlab.window.game;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.KeyPress;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.player.Session;
import dtlab.core.player.game.GameControls;
import dtlab.core.player.game.GameKeyboard;
import dtlab.core.player.game.Games;
import dtlab.core.player.game.KeyHint;
import dtlab.core.player.game.Machine;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.scene.Param;
import dtlab.core.scene.Scene;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.window.model.FxValues;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.CanvasSurface;
import dtlab.window.widgets.Command;
import dtlab.window.widgets.Commands;
import dtlab.window.widgets.LazyMenu;
import dtlab.window.widgets.Nodes;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Background;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * The bar under a game: play and retry, the keys, each lane's machine, and the scene's own controls. It is one row where
 * they fit, and keeps its size when play starts, so that the picture does not move.
 */
public final class GameBar extends FlowPane {
    private static final PseudoClass HELD = PseudoClass.getPseudoClass("held");

    private final WindowContext context;
    private final Session session;
    private final Localizer words;

    /** {@code sliders} says whether the four sliders are wanted as well. */
    public GameBar(WindowContext context, Commands commands, Value<Boolean> sliders) {
        this.context = context;
        session = context.session();
        words = context.words();
        setId("game-bar");
        setMinHeight(USE_PREF_SIZE);
        disableProperty().bind(FxValues.property(session.playback().held()));
        HBox machines = row();
        IntStream.range(0, Games.MOST_MACHINES)
                .forEach(place -> machines.getChildren().add(machine(place)));
        machines.getChildren().add(slidersSwitch(sliders));
        getChildren().addAll(startAndStop(commands), keys(), scriptKeys(), machines);
        for (Scene scene : Games.featured()) {
            HBox controls = controls(scene);
            getChildren().add(controls);
            watch(() -> Nodes.showIf(
                    controls, offersSettings() && session.experiment().scene().equals(scene)));
        }
        watch(() -> Nodes.showIf(machines, offersSettings()));
    }

    private boolean offersSettings() {
        return Games.offersSettings(context.lessonPlayer().position().get());
    }

    private void watch(Runnable refresh) {
        Observable.watch(
                refresh,
                session.document().experiment(),
                session.chosenLane(),
                context.lessonPlayer().position(),
                context.lessonPlayer().presenting(),
                context.preferences().dark(),
                words.lang());
    }

    private static HBox row(Node... nodes) {
        var row = new HBox(nodes);
        row.getStyleClass().add("row");
        return row;
    }

    private Node startAndStop(Commands commands) {
        Button play = mainButton(commands.get("game"), Message.of("play.start"));
        Button retry = mainButton(commands.get("retry"), commands.get("retry").title());
        Observable<Boolean> running = session.game().running();
        Observable.watch(
                () -> {
                    play.setVisible(!running.get());
                    retry.setVisible(running.get());
                },
                running);
        return row(new StackPane(play, retry), commands.get("stopGame").iconButton(words));
    }

    private Button mainButton(Command command, Text title) {
        Button button = words.on(command.button(words), Message.of("play.withKey", title, command.keyText()));
        button.getStyleClass().add("accent");
        button.setMaxWidth(Double.MAX_VALUE);
        return button;
    }

    /** Each key is lit while it is down, so a press shows at once even where a slow lane has yet to read it. */
    private Node keys() {
        HBox row = row();
        row.setId("game-keys");
        var caps = new EnumMap<KeyPress.Button, Label>(KeyPress.Button.class);
        Observable.watch(
                () -> {
                    row.getChildren().clear();
                    for (KeyHint hint : KeyHint.of(session.game().keys())) {
                        for (KeyPress.Button button : hint.buttons()) {
                            Label cap = label(GameKeyboard.cap(GameKeyboard.keyOf(button)), "key-cap");
                            caps.put(button, cap);
                            row.getChildren().add(cap);
                        }
                        row.getChildren().add(label(hint.action(), "key-action"));
                    }
                },
                session.document().experiment().map(Experiment::scene));
        session.game()
                .held()
                .onChange((was, now) ->
                        caps.forEach((button, cap) -> cap.pseudoClassStateChanged(HELD, now.contains(button))));
        return row;
    }

    /** The keys that a script reads, each with the script's name for it where that is another. */
    private Node scriptKeys() {
        HBox row = row();
        row.setId("script-keys");
        Observable.watch(
                () -> {
                    row.getChildren().clear();
                    session.game().scriptKeys().entrySet().stream()
                            .limit(Games.MOST_SCRIPT_KEYS)
                            .forEach(bound -> {
                                Label cap = label(GameKeyboard.cap(bound.getValue()), "key-cap");
                                cap.pseudoClassStateChanged(
                                        HELD, session.game().heldKeys().get().contains(bound.getValue()));
                                row.getChildren().add(cap);
                                if (!bound.getKey().equals(bound.getValue())) {
                                    row.getChildren().add(label(Text.of(Names.quote(bound.getKey())), "key-action"));
                                }
                            });
                    Nodes.showIf(row, !row.getChildren().isEmpty());
                },
                session.game().running(),
                session.game().heldKeys());
        return row;
    }

    private Label label(Text text, String style) {
        Label label = words.on(new Label(), text);
        label.getStyleClass().add(style);
        return label;
    }

    private int laneAt(int place) {
        List<Integer> lanes = Games.machineLanes(session);
        return lanes.get(Math.min(place, lanes.size() - 1));
    }

    private Node machine(int place) {
        MenuButton menu = menu(
                "machine-" + place,
                () -> Arrays.stream(Machine.values())
                        .map(machine -> item(
                                machine.title(),
                                Machine.of(session.experiment().setup(laneAt(place)))
                                        .equals(Optional.of(machine)),
                                experiment -> machine.putIn(experiment, laneAt(place))))
                        .toList());
        var swatch = new Region();
        swatch.getStyleClass().add("swatch");
        menu.setGraphic(swatch);
        watch(() -> {
            int lane = laneAt(place);
            LaneSetup setup = session.experiment().setup(lane);
            Nodes.showIf(menu, place < Games.machineLanes(session).size());
            // A projector and a lesson leave no room for the name.
            boolean brief = context.lessonPlayer().presenting().get()
                    || context.lessonPlayer().position().get().isPresent();
            menu.setText(words.now(brief ? Machine.rateOf(setup) : Machine.titleOf(setup)));
            words.explain(menu, Message.of("play.machine.choose", lane + 1));
            swatch.setBackground(Background.fill(
                    CanvasSurface.colour(context.preferences().palette().lane(lane))));
        });
        return menu;
    }

    private Node slidersSwitch(Value<Boolean> sliders) {
        var button = new ToggleButton("", new FontIcon(Feather.SLIDERS));
        button.setId("game-sliders");
        button.getStyleClass().add("flat");
        button.setOnAction(event -> {
            sliders.set(button.isSelected());
            backToGame();
        });
        watch(() -> Nodes.showIf(button, context.lessonPlayer().position().get().isEmpty()));
        return words.explain(button, Message.of("play.sliders"));
    }

    private HBox controls(Scene scene) {
        HBox row = row();
        row.getStyleClass().add("switches");
        Text title = GameControls.title(scene);
        if (!title.isEmpty()) {
            row.getChildren().add(label(title, "muted"));
        }
        List<Param> controls = GameControls.of(scene);
        for (int i = 0; i < controls.size(); i++) {
            Param param = controls.get(i);
            DoubleSupplier value = () -> session.experiment().scene().equals(scene)
                    ? GameControls.value(session.experiment(), param)
                    : param.defaultValue();
            Control control = param.isChoice() ? choice(param, value) : toggle(param, value);
            control.setId("control-" + param.name());
            words.explain(control, Message.of("play.withKey", GameControls.help(param), i + 1));
            if (param.isChoice()) {
                row.getChildren().add(label(param.title(), "muted"));
            }
            row.getChildren().add(control);
        }
        return row;
    }

    private Control toggle(Param param, DoubleSupplier value) {
        CheckBox button = words.on(new CheckBox(), param.title());
        Runnable refresh = () -> button.setSelected(value.getAsDouble() != 0);
        button.setOnAction(event -> {
            change(experiment -> GameControls.next(experiment, param));
            refresh.run();
        });
        watch(refresh);
        return button;
    }

    private Control choice(Param param, DoubleSupplier value) {
        MenuButton menu = menu(
                "",
                () -> IntStream.range(0, param.choices().size())
                        .mapToObj(index -> item(
                                param.titleOf(param.choices().get(index)),
                                index == value.getAsDouble(),
                                experiment -> GameControls.with(experiment, param, index)))
                        .toList());
        watch(() -> menu.setText(words.now(param.titleOf(param.write(value.getAsDouble())))));
        return menu;
    }

    private MenuButton menu(String id, Supplier<List<MenuItem>> items) {
        var menu = new LazyMenu(items);
        menu.setId(id);
        menu.setPopupSide(Side.TOP);
        // An open menu takes the keys, and with them the release of one that is down.
        menu.setOnShowing(event -> session.game().releaseKeys());
        menu.setOnHidden(event -> backToGame());
        return menu;
    }

    private MenuItem item(Text title, boolean chosen, UnaryOperator<Experiment> edit) {
        RadioMenuItem item = words.on(new RadioMenuItem(), title);
        item.setSelected(chosen);
        item.setOnAction(event -> change(edit));
        return item;
    }

    private void change(UnaryOperator<Experiment> edit) {
        session.edit(edit);
        backToGame();
    }

    private void backToGame() {
        if (session.game().running().get()) {
            context.focusLanes();
        }
    }
}
