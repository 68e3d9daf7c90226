package dtlab.window.shell;

import dtlab.core.lesson.Choice;
import dtlab.core.player.LaneDisplay;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Command;
import dtlab.window.widgets.Commands;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Full screen, the blank screen, the notes, and the keys that a clicker sends, which work whatever has the focus. */
final class Presenter {
    private static final List<String> LISTED = List.of(
            "next",
            "back",
            "play",
            "restart",
            "stall",
            "game",
            "revealNext",
            "revealAll",
            "enlarge",
            "nextView",
            "numbers",
            "picturesOnly",
            "nextEngine",
            "notes",
            "blank",
            "slower",
            "faster",
            "language",
            "theme",
            "present");

    private static final Duration MOVING = Duration.millis(400);
    private static final Duration SETTLING = Duration.millis(1200);

    private final WindowContext context;
    private final LessonPlayer lessonPlayer;
    private final Commands commands;
    private final StackPane root;
    private final Region blank = new Region();
    private final StackPane keys = new StackPane();
    private @Nullable NotesWindow notes;
    private boolean notesOffered;

    Presenter(WindowContext context, Commands commands, StackPane root) {
        this.context = context;
        this.commands = commands;
        this.root = root;
        lessonPlayer = context.lessonPlayer();
        blank.setId("blank");
        blank.setOnMouseClicked(event -> toggle(blank));
        keys.setId("presenter-keys");
        keys.setOnMouseClicked(event -> toggle(keys));
        Value<Boolean> presenting = lessonPlayer.presenting();
        Observable<Boolean> inLesson = lessonPlayer.position().map(Optional::isPresent);
        var guided = new Value<>(false);
        LaneDisplay display = context.session().display();
        Observable.watch(
                () -> guided.set(inLesson.get() || presenting.get() || display.hasCoveredLanes()),
                inLesson,
                presenting,
                display.state());
        commands.add(
                "lessons",
                Command.of("next", null, this::next, "Page Down").onlyIf(guided),
                Command.of("back", null, this::back, "Page Up").onlyIf(guided),
                Command.of("present", Feather.AIRPLAY, () -> presenting.set(!presenting.get()), "F5", "Shift+F5"),
                Command.of("blank", null, () -> toggle(blank), "B").onlyIf(presenting),
                Command.of("notes", null, this::toggleNotes, "O").onlyIf(presenting),
                Command.of("nextEngine", null, () -> context.files().lecture().nextEngine(), "I")
                        .onlyIf(inLesson),
                Command.of("closeLesson", Feather.X, lessonPlayer::close, "Shortcut+W")
                        .onlyIf(inLesson));
        Stage stage = context.stage();
        stage.setFullScreenExitHint("");
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        // Some systems end full screen when another window takes the focus.
        stage.fullScreenProperty()
                .addListener((property, was, now) -> presenting.set(presenting.get() && (now || showsNotes())));
        presenting.onChange((was, now) -> {
            root.getChildren().removeAll(blank, keys);
            root.pseudoClassStateChanged(PseudoClass.getPseudoClass("presenting"), now);
            notesOffered = false;
            if (notes != null) {
                notes.hide();
            }
            if (now && context.files().lecture().isStartingTalk() && moveToProjector()) {
                // A window moves at the next pulse, and would fill the screen that it is still on.
                after(MOVING, () -> stage.setFullScreen(presenting.get()));
            } else {
                stage.setFullScreen(now);
            }
            context.focusLanes();
            offerNotes();
        });
        inLesson.onChange((was, now) -> offerNotes());
    }

    private void next() {
        if (lessonPlayer.presenting().get()) {
            context.files().lecture().next();
        } else {
            lessonPlayer.next();
        }
    }

    private void back() {
        if (lessonPlayer.presenting().get()) {
            context.files().lecture().back();
        } else {
            lessonPlayer.back();
        }
    }

    /** Says whether there was another screen to move to. */
    private boolean moveToProjector() {
        Stage stage = context.stage();
        Optional<Rectangle2D> projector = Screens.forSlides(Screens.now(), Screens.boundsOf(stage));
        projector.ifPresent(screen -> {
            stage.setMaximized(false);
            stage.setWidth(Math.min(stage.getWidth(), screen.getWidth()));
            stage.setHeight(Math.min(stage.getHeight(), screen.getHeight()));
            stage.setX(screen.getMinX());
            stage.setY(screen.getMinY());
        });
        return projector.isPresent();
    }

    private static void after(Duration delay, Runnable action) {
        var pause = new PauseTransition(delay);
        pause.setOnFinished(event -> Platform.runLater(action));
        pause.play();
    }

    /** Notes open by themselves only where the room cannot see them, and once the window has come to rest. */
    private void offerNotes() {
        if (notesOffered || !isLecturing() || Screens.now().size() < 2) {
            return;
        }
        notesOffered = true;
        after(SETTLING, () -> {
            if (isLecturing()
                    && !showsNotes()
                    && Screens.hasPrivateScreen(Screens.now(), Screens.boundsOf(context.stage()))) {
                toggleNotes();
            }
        });
    }

    private boolean isLecturing() {
        return lessonPlayer.presenting().get() && lessonPlayer.position().get().isPresent();
    }

    private boolean showsNotes() {
        return notes != null && notes.isShowing();
    }

    private void toggleNotes() {
        if (notes == null) {
            notes = new NotesWindow(context, commands, event -> {
                press(event, false);
                commands.press(event, null);
            });
        }
        if (notes.isShowing()) {
            notes.hide();
            context.stage().setFullScreen(true);
        } else {
            notes.show();
        }
    }

    private void toggle(Region cover) {
        if (!root.getChildren().remove(cover)) {
            context.session()
                    .playback()
                    .playing()
                    .set(context.session().playback().playing().get() && !cover.equals(blank));
            root.getChildren().add(cover);
        }
    }

    /** Takes a key before the controls and the other commands can. */
    void press(KeyEvent event, boolean typing) {
        KeyCode code = event.getCode();
        boolean presenting = lessonPlayer.presenting().get();
        boolean plain = !typing && !event.isShortcutDown() && !event.isAltDown();
        if (code.isModifierKey()
                || event.isConsumed()
                || (!presenting && lessonPlayer.position().get().isEmpty())) {
            return;
        }
        if (root.getChildren().removeAll(blank, keys)) {
            // Any key takes a cover away, and does nothing else.
            event.consume();
        } else if (code == KeyCode.PAGE_DOWN || code == KeyCode.PAGE_UP) {
            // A field applies its text as it loses the focus, which must happen in this step and not the next.
            context.focusLanes();
            commands.get(code == KeyCode.PAGE_DOWN ? "next" : "back").run();
            event.consume();
        } else if (plain && code.isDigitKey() && !code.getName().endsWith("0")) {
            lessonPlayer.choose(code.getName().charAt(code.getName().length() - 1) - '1');
            event.consume();
        } else if (plain && !event.isShiftDown() && choiceOf(code) >= 0) {
            lessonPlayer.choose(choiceOf(code));
            event.consume();
        } else if (presenting && (plain || code == KeyCode.F1)) {
            pressWhilePresenting(event);
        }
    }

    /** The choice that has this key's letter, or -1. Once the question is answered, the key has its usual meaning. */
    private int choiceOf(KeyCode code) {
        int choices = lessonPlayer
                .position()
                .get()
                .filter(at -> lessonPlayer.isAsking())
                .map(at -> at.step().choices().size())
                .orElse(0);
        return IntStream.range(0, choices)
                .filter(i -> Choice.letter(i).equals(code.getName()))
                .findFirst()
                .orElse(-1);
    }

    private void pressWhilePresenting(KeyEvent event) {
        switch (event.getCode()) {
            case PERIOD -> toggle(blank);
            case ESCAPE -> {
                LaneDisplay display = context.session().display();
                if (display.hidesSomething().get()) {
                    display.bringBack();
                } else {
                    lessonPlayer.presenting().set(false);
                }
            }
            case F1, SLASH -> {
                keys.getChildren()
                        .setAll(KeyList.sheet(
                                context.words(),
                                LISTED.stream().map(commands::get).toList()));
                toggle(keys);
            }
            default -> {
                return;
            }
        }
        event.consume();
    }
}
