package dtlab.window.shell;

import dtlab.core.experiment.Layout;
import dtlab.core.player.LaneDisplay;
import dtlab.core.player.Session;
import dtlab.core.player.game.Games;
import dtlab.core.player.state.Observable;
import dtlab.core.scene.world.Scenes;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.window.lesson.LessonMenu;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import dtlab.window.talk.TalkMenu;
import dtlab.window.widgets.Commands;
import dtlab.window.widgets.LazyMenu;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The menus, and the buttons that act on the whole window. */
final class TopBar extends HBox {
    private static final double LEAST_TITLE = 300;

    private final WindowContext context;
    private final Localizer words;

    TopBar(WindowContext context, Commands commands) {
        this.context = context;
        words = context.words();
        setId("top");
        Session session = context.session();
        MenuButton file = menu(
                "file",
                () -> Stream.of("open", "save", "saveAs", "export", "screenshot", "screen")
                        .map(id -> commands.get(id).menuItem(words))
                        .toList());
        MenuButton scene = menu(
                "scene",
                () -> choices(
                        Scenes.ALL,
                        it -> it.title(),
                        session.experiment().scene(),
                        it -> Games.chooseScene(session, it)));

        var lessons = new LessonMenu(context);
        getChildren()
                .addAll(
                        file,
                        menu("lessons", () -> withTalks(lessons.items())),
                        commands.get("examples").flatButton(words),
                        menu("games", this::games),
                        scene,
                        menu("view", () -> view(commands)));
        Stream.of("undo", "redo", "reset")
                .forEach(id -> getChildren().add(commands.get(id).iconButton(words)));

        var title = new Label() {
            @Override
            protected void layoutChildren() {
                // The window's own title says the same, so a stump of it is better left out.
                setOpacity(
                        getWidth()
                                        >= Math.min(
                                                computePrefWidth(-1),
                                                LEAST_TITLE * context.zoom().get())
                                ? 1
                                : 0);
                super.layoutChildren();
            }
        };
        title.setMinWidth(0);
        title.getStyleClass().add("heading");
        title.setAlignment(Pos.CENTER);
        title.setMaxWidth(Double.MAX_VALUE);
        title.setPrefWidth(0);
        HBox.setHgrow(title, Priority.ALWAYS);
        Observable.watch(
                () -> title.setText(
                        Names.oneLine(words.now(context.lessonPlayer().title()))),
                session.document().experiment(),
                context.lessonPlayer().position(),
                words.lang());
        Button language = words.on(commands.get("language").iconButton(words), "ui.otherLanguage");
        getChildren()
                .addAll(
                        title,
                        commands.get("settings").flatButton(words),
                        commands.get("export").flatButton(words),
                        commands.get("present").flatButton(words),
                        language,
                        commands.get("theme").iconButton(words),
                        commands.get("keys").iconButton(words));
    }

    private List<MenuItem> withTalks(List<MenuItem> lessons) {
        return Stream.concat(lessons.stream(), Stream.of(TalkMenu.of(context))).toList();
    }

    static void openFirstMenu(WindowContext context) {
        if (context.stage().getScene().lookup("#top") instanceof TopBar bar) {
            bar.open(0);
        }
    }

    private List<MenuButton> menus() {
        return getChildren().stream()
                .filter(MenuButton.class::isInstance)
                .map(MenuButton.class::cast)
                .toList();
    }

    private void open(int index) {
        menus().forEach(MenuButton::hide);
        MenuButton menu = menus().get(Math.floorMod(index, menus().size()));
        menu.requestFocus();
        menu.show();
    }

    /** A lesson is left for a game. In the lab, undo brings the experiment back. */
    private List<MenuItem> games() {
        return Games.featured().stream()
                .map(game -> {
                    MenuItem item = words.on(new MenuItem(), game.title());
                    item.setId("game-" + game.name());
                    item.setOnAction(event -> {
                        context.lessonPlayer().close();
                        Games.chooseScene(context.session(), game);
                        context.focusLanes();
                    });
                    return item;
                })
                .toList();
    }

    private List<MenuItem> view(Commands commands) {
        Session session = context.session();
        var items = new ArrayList<MenuItem>(choices(
                List.of(Layout.values()),
                it -> Message.of("name.layout." + Names.of(it)),
                session.experiment().presentation().layout(),
                it -> session.edit(experiment ->
                        experiment.withPresentation(experiment.presentation().withLayout(it)))));
        items.add(new SeparatorMenuItem());
        LaneDisplay.State display = session.display().state().get();
        items.add(commands.get("numbers").tickItem(words, display.numbers()));
        items.add(commands.get("enlarge").tickItem(words, display.enlarged()));
        Stream.of("picturesOnly", "revealNext", "revealAll")
                .forEach(id -> items.add(commands.get(id).menuItem(words)));
        items.add(new SeparatorMenuItem());
        Stream.of("larger", "smaller", "usualSize")
                .forEach(id -> items.add(commands.get(id).menuItem(words)));
        items.add(new SeparatorMenuItem());
        items.add(commands.get("reducedMotion")
                .tickItem(words, context.preferences().reducedMotion().get()));
        return items;
    }

    private MenuButton menu(String id, Supplier<List<MenuItem>> items) {
        MenuButton menu = words.on(new LazyMenu(items), "ui.menu." + id);
        menu.setId(id + "-menu");
        // As in a menu bar, the keys that an open menu has no use for lead to its neighbours.
        menu.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (menu.isShowing()
                    && !isForSubmenu(menu, event.getCode())
                    && (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT)) {
                event.consume();
                open(menus().indexOf(menu) + (event.getCode() == KeyCode.LEFT ? -1 : 1));
            }
        });
        menu.getStyleClass().add("flat");
        menu.setMinWidth(Region.USE_PREF_SIZE);
        return menu;
    }

    /** Whether an arrow key belongs to a submenu: one that is open, or one that Right would open. */
    private static boolean isForSubmenu(MenuButton menu, KeyCode key) {
        return menu.getItems().stream()
                .anyMatch(item -> item instanceof Menu inner
                        && (inner.isShowing()
                                || (key == KeyCode.RIGHT
                                        && inner.getStyleableNode() != null
                                        && inner.getStyleableNode().isFocused())));
    }

    private <T> List<MenuItem> choices(List<T> all, Function<T, Text> name, T current, Consumer<T> choose) {
        return all.stream()
                .<MenuItem>map(value -> {
                    RadioMenuItem item = words.on(new RadioMenuItem(), name.apply(value));
                    item.setSelected(value.equals(current));
                    item.setOnAction(event -> choose.accept(value));
                    return item;
                })
                .toList();
    }
}
