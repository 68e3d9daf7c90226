package dtlab.window.lesson;

import dtlab.core.lesson.Choice;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.TextSpan;
import dtlab.core.player.lecture.BandWords;
import dtlab.core.player.lecture.Lecture;
import dtlab.core.player.lecture.TalkClock;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Commands;
import dtlab.window.widgets.Forms;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What only the lecturer sees: the clock, the step's notes with its right answer or its hints, and the next step. */
public final class NotesView extends VBox {
    private final WindowContext context;
    private final Localizer words;
    private final Lecture lecture;
    private final Label clock = label("notes-clock");
    private final Label pace = label("notes-pace", "muted");
    private final VBox body = Forms.page();
    private final ScrollPane scroll = new ScrollPane(body);
    private final Label place = label("notes-place", "muted");
    private final VBox upcoming = new VBox();

    public NotesView(WindowContext context, Commands commands) {
        this.context = context;
        words = context.words();
        lecture = context.files().lecture();
        setId("notes");
        Button restart = new Button("", new FontIcon(Feather.ROTATE_CCW));
        restart.getStyleClass().addAll("flat", "tool");
        words.explain(restart, Message.of("talk.notes.restart"));
        restart.setOnAction(event -> {
            lecture.restartClock();
            tick();
        });
        pace.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(pace, Priority.ALWAYS);
        clock.setMinWidth(USE_PREF_SIZE);
        var head = new HBox(
                clock,
                restart,
                pace,
                commands.get("back").button(words),
                commands.get("next").button(words));
        head.getChildren().forEach(node -> node.setFocusTraversable(false));
        head.getStyleClass().addAll("row", "head");
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        upcoming.getStyleClass().add("foot");
        upcoming.setMinHeight(USE_PREF_SIZE);
        head.setMinHeight(USE_PREF_SIZE);
        getChildren().addAll(head, scroll, upcoming);
        Observable<Optional<LessonPosition>> position = context.lessonPlayer().position();
        Observable.watch(
                this::show, position.map(open -> open.map(LessonPosition::step)), lecture.talk(), words.lang());
        Observable.watch(
                () -> place.setText(position.get()
                        .map(at -> words.now(lecture.progress(at)))
                        .orElse("")),
                position,
                lecture.shown(),
                lecture.talk(),
                words.lang());
    }

    /** Called about once a second. */
    public void tick() {
        TalkClock now = lecture.clock();
        clock.setText(words.now(now.time()));
        pace.setText(words.now(now.pace()));
        pace.pseudoClassStateChanged(PseudoClass.getPseudoClass("late"), now.minutesBehind() > 0);
    }

    private void show() {
        tick();
        body.getChildren().clear();
        upcoming.getChildren().clear();
        scroll.setVvalue(0);
        context.lessonPlayer()
                .position()
                .get()
                .ifPresentOrElse(this::show, () -> body.getChildren().add(words.label("talk.notes.noLesson", "muted")));
    }

    private void show(LessonPosition at) {
        LessonStep step = at.step();
        Label title = label("notes-step", "heading");
        title.setText(step.title());
        Node notes = step.notes().isEmpty() ? words.label("talk.notes.none", "muted") : prose(step.notes());
        notes.setId("notes-text");
        body.getChildren().addAll(new VBox(title, place), notes);
        for (int i = 0; i < step.choices().size(); i++) {
            Choice choice = step.choices().get(i);
            if (choice.right()) {
                Label right = label("notes-right", "heading");
                right.setText(words.now("talk.notes.right", Choice.letter(i) + "  " + TextSpan.plain(choice.words())));
                body.getChildren().add(right);
            }
        }
        List<List<TextBlock>> hints = step.task().map(task -> task.hints()).orElse(List.of());
        for (int i = 0; i < hints.size(); i++) {
            Label number = label("notes-hint", "muted");
            number.setText(words.now("talk.notes.hint", i + 1));
            body.getChildren().add(new VBox(number, prose(hints.get(i))));
        }
        Label next = label("notes-next", "heading");
        next.setText(words.now(lecture.whatFollows()));
        upcoming.getChildren().add(next);
        lecture.upcoming()
                .ifPresent(
                        it -> upcoming.getChildren().add(prose(BandWords.of(it).question())));
    }

    private Node prose(List<TextBlock> blocks) {
        return new ProseView(blocks, words.lang().get(), context.lessonPlayer()::follow);
    }

    private static Label label(String id, String... styles) {
        var label = new Label();
        label.setId(id);
        label.getStyleClass().addAll(styles);
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        return label;
    }
}
