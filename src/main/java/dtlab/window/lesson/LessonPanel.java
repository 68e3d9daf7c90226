package dtlab.window.lesson;

import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.TextBlock;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.player.lesson.LessonPosition.Phase;
import dtlab.core.player.lesson.NextButton;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Commands;
import dtlab.window.widgets.Forms;
import dtlab.window.widgets.LazyMenu;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The student's side of a lesson: one step's text, its question or task, and the way on. */
public final class LessonPanel extends VBox {
    private final WindowContext context;
    private final Localizer words;
    private final LessonPlayer lessonPlayer;
    private final Label title = new Label();
    private final MenuButton steps;
    private final VBox body = Forms.page();
    private final ScrollPane scroll = new ScrollPane(body);
    private final TaskView task;
    private final Button back;
    private final Button next;
    private Object shownStep = List.of();

    public LessonPanel(WindowContext context, Commands commands) {
        this.context = context;
        words = context.words();
        lessonPlayer = context.lessonPlayer();
        task = new TaskView(context);
        steps = new LazyMenu(() -> StepsMenu.items(context));
        setId("lesson");
        title.getStyleClass().add("muted");
        title.setWrapText(true);
        title.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(title, Priority.ALWAYS);
        var head = new HBox(
                title, new ScoreButton(context), commands.get("closeLesson").iconButton(words));
        head.getStyleClass().addAll("row", "head");
        head.setMinHeight(USE_PREF_SIZE);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setFocusTraversable(true);
        words.name(scroll, Message.of("course.text"));
        VBox.setVgrow(scroll, Priority.ALWAYS);
        back = commands.get("back").button(words);
        back.disableProperty().unbind();
        next = commands.get("next").button(words);
        next.textProperty().unbind();

        next.setMinWidth(0);
        next.setWrapText(true);
        next.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(next, Priority.ALWAYS);
        steps.setId("steps");
        steps.setMinWidth(USE_PREF_SIZE);
        words.explain(steps, Message.of("course.steps"));
        var foot = new HBox(back, steps, next);
        foot.getStyleClass().addAll("row", "foot");
        foot.setMinHeight(USE_PREF_SIZE);
        getChildren().addAll(head, new LessonProblems(context), scroll, task.helpBar(), foot);
        Observable.watch(
                () -> lessonPlayer
                        .position()
                        .get()
                        .filter(at -> !lessonPlayer.presenting().get())
                        .ifPresent(this::show),
                lessonPlayer.position(),
                lessonPlayer.presenting());
        Observable.watch(
                () -> lessonPlayer.position().get().ifPresent(this::labelNext),
                lessonPlayer.task().standing());
        lessonPlayer.task().hints().onChange((was, now) -> scrollToEndIf(now > was));
        lessonPlayer.task().standing().onChange((was, now) -> scrollToEndIf(now.isDone() && !was.isDone()));
    }

    private void show(LessonPosition at) {
        LessonStep step = at.step();
        boolean hadFocus = body.isFocusWithin();
        title.setText(at.page().title());
        back.setDisable(at.index() == 0);
        steps.setText((at.index() + 1) + " / " + at.page().steps().size());
        labelNext(at);
        var heading = new Label(step.title());
        heading.setId("step-title");
        heading.setWrapText(true);
        heading.setMinHeight(USE_PREF_SIZE);
        List<Node> parts = new ArrayList<>();
        if (at.index() == 0) {
            parts.add(prose(at.page().summary(), "summary"));
        }
        parts.add(heading);
        if (!at.engines().isEmpty()) {
            parts.add(new EngineChooser(context, at));
        }
        parts.add(prose(step.opening(), "opening"));
        int newest = parts.size();
        for (int i = 0; i < step.choices().size(); i++) {
            parts.add(new ChoiceView(context, at, i));
        }
        if (at.aside() || (at.isRevealed() && step.asks())) {
            step.setup()
                    .ifPresent(it -> parts.add(replay(
                            at.aside() ? words.now("course.return") : it.link().words(), false)));
        }
        if (at.isRevealed()) {
            parts.add(prose(step.explanation(), "explanation"));
        }
        if (at.phase() == Phase.FIX) {
            newest = parts.size();
            step.fix().ifPresent(it -> parts.add(replay(words.now(step.fixWords()), true)));
            parts.add(prose(step.closing(), "closing"));
        }
        if (step.task().isPresent()) {
            parts.add(task);
        }
        double scrolled = scrolledBy();
        body.getChildren()
                .setAll(parts.stream().filter(part -> part.isManaged()).toList());
        Object same = List.of(at.lesson().source(), at.index());
        boolean grown = step.asks() || at.phase() == Phase.FIX;
        applyCss();
        layout();
        scrollTo(
                !same.equals(shownStep)
                        ? 0
                        : grown && at.isRevealed() && !at.aside() && newest < parts.size()
                                ? parts.get(newest).getLayoutY() - 4
                                : scrolled);
        shownStep = same;
        if (hadFocus) {
            context.focusLanes();
        }
    }

    /** A new hint, and the words that close a task, come at the end. */
    private void scrollToEndIf(boolean grown) {
        if (grown) {
            applyCss();
            layout();
            scroll.setVvalue(1);
        }
    }

    private double hiddenHeight() {
        return Math.max(1, body.getHeight() - scroll.getViewportBounds().getHeight());
    }

    private double scrolledBy() {
        return scroll.getVvalue() * hiddenHeight();
    }

    private void scrollTo(double y) {
        scroll.setVvalue(Math.min(1, y / hiddenHeight()));
    }

    private void labelNext(LessonPosition at) {
        NextButton button = NextButton.of(lessonPlayer, at);
        next.setText(words.now(button.words()));
        next.getStyleClass().remove("accent");
        if (button.isUrged()) {
            next.getStyleClass().add("accent");
        }
    }

    private Node prose(List<TextBlock> blocks, String id) {
        var view = new ProseView(blocks, words.lang().get(), lessonPlayer::follow);
        view.setId(id);
        view.setManaged(!blocks.isEmpty());
        return view;
    }

    private Button replay(String name, boolean fix) {
        Button button = words.on(new Button("", new FontIcon(Feather.PLAY)), Text.of(name));
        button.setId(fix ? "replay-fix" : "replay");
        button.getStyleClass().add("replay");
        button.setOnAction(event -> lessonPlayer.replay(fix));
        return button;
    }
}
