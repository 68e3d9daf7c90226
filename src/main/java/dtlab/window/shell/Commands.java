package dtlab.window.shell;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Layout;
import dtlab.core.player.Document;
import dtlab.core.player.LaneEdits;
import dtlab.core.player.Playback;
import dtlab.core.player.Session;
import dtlab.core.player.StallEditor;
import dtlab.core.text.Lang;
import dtlab.window.export.ExportDialog;
import dtlab.window.export.Screenshot;
import dtlab.window.lanes.TimelineView;
import dtlab.window.model.Preferences;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Command;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Control;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Every command of the window, in the groups that the list of keys shows. */
public final class Commands {
    private static final double SCRUB_SECONDS = 0.25;

    /** With Ctrl, these keys are the window's even in a text field: save, open and the text size. */
    private static final Set<KeyCode> WHILE_TYPING = Set.of(
            KeyCode.S,
            KeyCode.O,
            KeyCode.PLUS,
            KeyCode.EQUALS,
            KeyCode.ADD,
            KeyCode.MINUS,
            KeyCode.SUBTRACT,
            KeyCode.DIGIT0,
            KeyCode.NUMPAD0);

    private final Map<String, List<Command>> groups = new LinkedHashMap<>();

    public Commands(WindowContext context) {
        Session session = context.session();
        Playback playback = session.playback();
        StallEditor stalls = session.stalls();
        Document document = session.document();
        Preferences preferences = context.preferences();
        add(
                "playback",
                Command.of("play", Feather.PLAY, playback::toggle, "Space"),
                Command.of("restart", Feather.SKIP_BACK, playback::restart, "Home", "R"),
                Command.of("end", Feather.SKIP_FORWARD, () -> playback.seek(playback.duration()), "End"),
                Command.of(
                        "frameBack",
                        Feather.CHEVRON_LEFT,
                        () -> playback.stepFrame(session.track().lane(), -1),
                        "Left",
                        "Comma"),
                Command.of(
                        "frameForward",
                        Feather.CHEVRON_RIGHT,
                        () -> playback.stepFrame(session.track().lane(), 1),
                        "Right",
                        "Period"),
                Command.of("scrubBack", null, () -> playback.skip(-SCRUB_SECONDS), "Shift+Left"),
                Command.of("scrubForward", null, () -> playback.skip(SCRUB_SECONDS), "Shift+Right"),
                Command.of("game", Feather.CROSSHAIR, session.game()::toggle, "G"),
                Command.of("slower", null, () -> playback.shiftSpeed(-1), "Open Bracket"),
                Command.of("faster", null, () -> playback.shiftSpeed(1), "Close Bracket"));
        add(
                "stalls",
                Command.of("stall", Feather.ZAP, stalls::inject, "S"),
                Command.of(
                        "nextStall",
                        null,
                        () -> stalls.choose((stalls.chosen().get() + 1)
                                % Math.max(1, stalls.all().size())),
                        "Shift+S"),
                Command.of("stallEarlier", null, () -> TimelineView.nudge(session, -1), "Alt+Left"),
                Command.of("stallLater", null, () -> TimelineView.nudge(session, 1), "Alt+Right"),
                Command.of("removeStall", null, stalls::remove, "Delete", "Backspace"));
        add(
                "lanes",
                Command.of("previousLane", null, () -> chooseLane(session, -1), "Up"),
                Command.of("nextLane", null, () -> chooseLane(session, 1), "Down"),
                Command.of("addLane", Feather.PLUS, () -> LaneEdits.add(session), "Shortcut+L"),
                Command.of("duplicateLane", Feather.COPY, () -> LaneEdits.duplicate(session), "Shortcut+D"),
                Command.of("laneUp", Feather.ARROW_UP, () -> LaneEdits.move(session, -1), "Alt+Up"),
                Command.of("laneDown", Feather.ARROW_DOWN, () -> LaneEdits.move(session, 1), "Alt+Down"),
                Command.of("removeLane", Feather.TRASH_2, () -> LaneEdits.remove(session), "Shift+Delete"),
                Command.of("layout", null, () -> session.edit(Commands::nextLayout), "L"));
        add(
                "file",
                Command.of("open", null, context.files()::open, "Shortcut+O"),
                Command.of("save", null, context.files()::save, "Shortcut+S"),
                Command.of("saveAs", null, context.files()::saveAs, "Shortcut+Shift+S"),
                Command.of("export", Feather.IMAGE, () -> ExportDialog.show(context), "Shortcut+E"),
                Command.of("screen", Feather.MONITOR, session.screen()::toggle, "Shift+R"),
                Command.of("screenshot", null, () -> Screenshot.take(context), "F12"),
                Command.of("undo", Feather.CORNER_UP_LEFT, session::undo, "Shortcut+Z")
                        .onlyIf(document.canUndo()),
                Command.of("redo", Feather.CORNER_UP_RIGHT, session::redo, "Shortcut+Y", "Shortcut+Shift+Z")
                        .onlyIf(document.canRedo()),
                Command.of("reset", Feather.ROTATE_CCW, session::reset, "Shortcut+R")
                        .onlyIf(document.dirty()));
        BooleanBinding atDesk = context.lessonPlayer().presenting().not();
        add(
                "view",
                Command.of("menus", null, () -> TopBar.openFirstMenu(context), "F10")
                        .onlyIf(atDesk),
                Command.of(
                                "larger",
                                null,
                                () -> Zoom.step(context, 1),
                                "Shortcut+Plus",
                                "Shortcut+Ignore Shift+Equals",
                                "Shortcut+Shift+Plus",
                                "Shortcut+Add")
                        .onlyIf(atDesk),
                Command.of("smaller", null, () -> Zoom.step(context, -1), "Shortcut+Minus", "Shortcut+Subtract")
                        .onlyIf(atDesk),
                Command.of(
                                "usualSize",
                                null,
                                () -> preferences.textSize().set(Preferences.USUAL_TEXT_SIZE),
                                "Shortcut+0",
                                "Shortcut+Numpad 0")
                        .onlyIf(atDesk),
                Command.of(
                        "reducedMotion",
                        null,
                        () -> {
                            preferences
                                    .reducedMotion()
                                    .set(!preferences.reducedMotion().get());
                            if (preferences.reducedMotion().get() && !session.isLive()) {
                                playback.playing().set(false);
                            }
                        },
                        "M"),
                Command.of(
                        "language",
                        null,
                        () -> preferences.lang().set(preferences.lang().get() == Lang.EN ? Lang.ZH : Lang.EN),
                        "Shift+L"),
                Command.of(
                        "theme",
                        Feather.MOON,
                        () -> preferences.dark().set(!preferences.dark().get()),
                        "T"),
                Command.of("keys", Feather.HELP_CIRCLE, () -> KeyList.show(context, this), "F1", "Shift+Slash"));
    }

    void add(String group, Command... commands) {
        groups.computeIfAbsent(group, name -> new ArrayList<>()).addAll(List.of(commands));
    }

    private static void chooseLane(Session session, int by) {
        session.chosenLane()
                .set(Math.floorMod(
                        session.laneIndex() + by, session.experiment().lanes().size()));
    }

    private static Experiment nextLayout(Experiment experiment) {
        List<Layout> all = List.of(Layout.values());
        return experiment.withLook(experiment
                .look()
                .withLayout(all.get((all.indexOf(experiment.look().layout()) + 1) % all.size())));
    }

    public Map<String, List<Command>> groups() {
        return groups;
    }

    private Stream<Command> all() {
        return groups.values().stream().flatMap(List::stream);
    }

    public Command get(String id) {
        return all().filter(command -> command.id().equals(id)).findFirst().orElseThrow();
    }

    /** Runs the command for a key, unless the control that has the focus needs that key itself. */
    void press(KeyEvent event, @Nullable Node focused) {
        if (!event.isConsumed() && !belongsTo(focused, event)) {
            all().filter(command -> command.enabled().get())
                    .filter(command -> command.keys().stream().anyMatch(key -> key.match(event)))
                    .findFirst()
                    .ifPresent(command -> {
                        event.consume();
                        command.run();
                    });
        }
    }

    /** The rule editor is known by its style class, so that its library is not loaded before it is needed. */
    public static boolean takesTyping(@Nullable Node focused) {
        return focused instanceof TextInputControl
                || (focused != null && focused.getStyleClass().contains("code-area"));
    }

    private static boolean belongsTo(@Nullable Node focused, KeyEvent event) {
        KeyCode code = event.getCode();
        if (takesTyping(focused)) {
            boolean windowKey = code.isFunctionKey() || (event.isShortcutDown() && WHILE_TYPING.contains(code));
            return !windowKey;
        }
        if ((focused instanceof MenuButton menu && menu.isShowing())
                || (focused instanceof ChoiceBox<?> list && list.isShowing())) {
            return true;
        }
        if (!(focused instanceof Control) || event.isShortcutDown() || event.isAltDown()) {
            return false;
        }
        // After a click, Space should still pause; after Tab, it should press the button that shows the focus.
        boolean steering = code.isArrowKey() || code == KeyCode.HOME || code == KeyCode.END;
        if (focused instanceof Slider || focused instanceof TableView<?> || focused instanceof ListView<?>) {
            return steering;
        }
        return focused.isFocusVisible() && (steering || code == KeyCode.SPACE);
    }
}
