package dtlab.window.shell;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Layout;
import dtlab.core.player.Document;
import dtlab.core.player.LaneDisplay;
import dtlab.core.player.LaneEdits;
import dtlab.core.player.Playback;
import dtlab.core.player.Session;
import dtlab.core.player.StallEditor;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Lang;
import dtlab.window.export.ExportDialog;
import dtlab.window.export.Screenshot;
import dtlab.window.gallery.Gallery;
import dtlab.window.model.Preferences;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Command;
import dtlab.window.widgets.Commands;
import java.util.List;
import org.kordamp.ikonli.feather.Feather;

/** The commands that act on the whole window, with their keys. */
public final class WindowCommands {
    private static final double SCRUB_SECONDS = 0.25;

    private WindowCommands() {}

    public static Commands of(WindowContext context) {
        var commands = new Commands();
        Session session = context.session();
        Playback playback = session.playback();
        StallEditor stalls = session.stalls();
        LaneDisplay display = session.display();
        Document document = session.document();
        Preferences preferences = context.preferences();
        commands.add(
                "playback",
                Command.of("play", Feather.PLAY, playback::toggle, "Space"),
                // Listed before the restart, which has its key at all other times.
                Command.of("retry", Feather.REFRESH_CW, session.game()::retry, "R")
                        .onlyIf(session.game().running()),
                Command.of("restart", Feather.SKIP_BACK, playback::restart, "Home", "R"),
                Command.of("end", Feather.SKIP_FORWARD, () -> playback.seek(playback.duration()), "End"),
                Command.of("frameBack", Feather.CHEVRON_LEFT, () -> display.step(-1), "Left", "Comma"),
                Command.of("frameForward", Feather.CHEVRON_RIGHT, () -> display.step(1), "Right", "Period"),
                Command.of("scrubBack", null, () -> playback.skip(-SCRUB_SECONDS), "Shift+Left"),
                Command.of("scrubForward", null, () -> playback.skip(SCRUB_SECONDS), "Shift+Right"),
                Command.of("game", Feather.CROSSHAIR, session.game()::toggle, "G"),
                Command.of("stopGame", Feather.STOP_CIRCLE, session.game()::stop, "Esc")
                        .onlyIf(session.game().running()),
                Command.of("slower", null, () -> playback.shiftSpeed(-1), "Open Bracket"),
                Command.of("faster", null, () -> playback.shiftSpeed(1), "Close Bracket"));
        commands.add(
                "stalls",
                Command.of("stall", Feather.ZAP, stalls::inject, "S"),
                Command.of(
                        "nextStall",
                        null,
                        () -> stalls.choose((stalls.chosen().get() + 1)
                                % Math.max(1, stalls.all().size())),
                        "Shift+S"),
                Command.of("stallEarlier", null, () -> stalls.nudge(-1), "Alt+Left"),
                Command.of("stallLater", null, () -> stalls.nudge(1), "Alt+Right"),
                Command.of("removeStall", null, stalls::remove, "Delete", "Backspace"));
        commands.add(
                "lanes",
                Command.of("previousLane", null, () -> display.chooseNeighbour(-1), "Up"),
                Command.of("nextLane", null, () -> display.chooseNeighbour(1), "Down"),
                Command.of("addLane", Feather.PLUS, () -> LaneEdits.add(session), "Shortcut+L"),
                Command.of("duplicateLane", Feather.COPY, () -> LaneEdits.duplicate(session), "Shortcut+D"),
                Command.of("laneUp", Feather.ARROW_UP, () -> LaneEdits.move(session, -1), "Alt+Up"),
                Command.of("laneDown", Feather.ARROW_DOWN, () -> LaneEdits.move(session, 1), "Alt+Down"),
                Command.of("removeLane", Feather.TRASH_2, () -> LaneEdits.remove(session), "Shift+Delete"),
                Command.of("layout", null, () -> session.edit(WindowCommands::nextLayout), "L"));
        commands.add(
                "picture",
                Command.of("picturesOnly", null, display::togglePicturesOnly, "P"),
                Command.of("enlarge", null, display::toggleEnlarged, "Z"),
                Command.of("revealNext", null, display::revealNext, "V"),
                Command.of("revealAll", null, display::revealAll, "Shift+V"),
                Command.of("numbers", Feather.HASH, display::toggleNumbers, "N"),
                Command.of("nextView", null, display::showNextView, "W"),
                Command.of("wholeWindow", Feather.MINIMIZE_2, display::bringBack, "Esc")
                        .onlyIf(display.hidesSomething()));
        commands.add(
                "file",
                Command.of("open", null, context.files()::open, "Shortcut+O"),
                Command.of("examples", null, () -> Gallery.show(context), "X"),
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
        Observable<Boolean> atDesk = context.lessonPlayer().presenting().map(presenting -> !presenting);
        commands.add(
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
                Command.of("keys", Feather.HELP_CIRCLE, () -> KeyList.show(context, commands), "F1", "Shift+Slash"));
        return commands;
    }

    private static Experiment nextLayout(Experiment experiment) {
        List<Layout> all = List.of(Layout.values());
        return experiment.withPresentation(experiment
                .presentation()
                .withLayout(all.get((all.indexOf(experiment.presentation().layout()) + 1) % all.size())));
    }
}
