package dtlab.window.lesson;

import dtlab.core.lesson.Goal;
import dtlab.core.lesson.Task;
import dtlab.core.lesson.TextSpan;
import dtlab.core.lesson.task.FailedCase;
import dtlab.core.lesson.task.TaskResult;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.player.lesson.TaskRunner;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Text;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Nodes;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A task's goals, ticked as they are met, the hidden case that the answer fails, and the hints that were asked for. */
final class TaskView extends VBox {
    private final WindowContext context;
    private final LessonPlayer lessonPlayer;
    private final VBox goals = new VBox();
    private final VBox help = new VBox();
    private final Button more = new Button();
    private final Button hiddenCase = new Button();
    private final Label caseWords = line("", "heading");
    private final HBox helpBar = new HBox(more, hiddenCase);
    private final VBox pinned = new VBox(caseWords, helpBar);

    TaskView(WindowContext context) {
        this.context = context;
        lessonPlayer = context.lessonPlayer();
        setId("task");
        goals.getStyleClass().add("form");
        help.getStyleClass().add("prose");
        more.setId("task-help");
        more.setGraphic(new FontIcon(Feather.HELP_CIRCLE));
        hiddenCase.setId("task-case");
        caseWords.setId("task-failed");
        pinned.setId("task-bar");
        pinned.setMinHeight(USE_PREF_SIZE);
        helpBar.getStyleClass().add("row");
        getChildren().addAll(goals, help);
        Observable.watch(
                () -> {
                    Nodes.showIf(pinned, false);
                    lessonPlayer
                            .position()
                            .get()
                            .ifPresent(at -> at.step().task().ifPresent(task -> show(at, task)));
                },
                lessonPlayer.position(),
                lessonPlayer.task().standing(),
                lessonPlayer.task().shownCase(),
                lessonPlayer.task().hints());
    }

    /** The failed case and the buttons. They stand under the step's text and do not scroll with it, so they are always in sight. */
    Node helpBar() {
        return pinned;
    }

    private void showCase(TaskResult standing) {
        TaskRunner runner = lessonPlayer.task();
        Optional<FailedCase> failed = standing.failedCase();
        Optional<Text> text = runner.caseWords();
        caseWords.setText(TextSpan.unbroken(text.map(context.words()::now).orElse("")));
        caseWords.getStyleClass().remove("failed");
        failed.ifPresent(it -> caseWords.getStyleClass().add("failed"));
        hiddenCase.setText(context.words().now(runner.toggleCaseWords()));
        hiddenCase.setGraphic(new FontIcon(runner.offersCase() ? Feather.PLAY : Feather.CORNER_UP_LEFT));
        hiddenCase.setOnAction(event -> runner.toggleCase());
        Nodes.showIf(caseWords, text.isPresent());
        Nodes.showIf(hiddenCase, text.isPresent());
    }

    private void show(LessonPosition at, Task task) {
        TaskResult standing = lessonPlayer.task().standing().get();
        Localizer words = context.words();
        goals.getChildren().clear();
        for (int i = 0; i < task.goals().size(); i++) {
            goals.getChildren()
                    .add(goal(
                            task.goals().get(i),
                            standing.outcomes().stream().skip(i).findFirst()));
        }
        help.getChildren().clear();
        if (!standing.fair()) {
            help.getChildren().add(line(words.now("course.unfair"), "problem"));
        }
        int hints = lessonPlayer.task().hints().get();
        if (standing.isDone()) {
            Label done = line(words.now("course.done"), "verdict", "independent");
            done.setId("task-done");
            help.getChildren().addAll(done, new ProseView(at.step().closing(), at.lang(), lessonPlayer::follow));
        } else {
            task.hints().stream().limit(hints).forEach(hint -> {
                var view = new ProseView(hint, at.lang(), lessonPlayer::follow);
                view.getStyleClass().add("aside");
                help.getChildren().add(view);
            });
        }

        Nodes.showIf(more, !standing.isDone());
        Nodes.showIf(pinned, !standing.isDone() && !at.aside());
        showCase(standing);
        more.setText(words.now(lessonPlayer.helpWords()));
        more.setOnAction(event -> lessonPlayer.help());
    }

    private Node goal(Goal goal, Optional<Goal.Outcome> outcome) {
        boolean met = outcome.filter(Goal.Outcome::met).isPresent();
        Label name = line(goal.words(), "heading");
        name.setAccessibleText(context.words().now(met ? "course.met" : "course.unmet", goal.words()));
        var column = new VBox(
                name,
                line(
                        outcome.map(it -> context.words().now("course.now", it.found()))
                                .orElse(" "),
                        "muted"));
        HBox.setHgrow(column, Priority.ALWAYS);
        var row = new HBox(new FontIcon(met ? Feather.CHECK_CIRCLE : Feather.CIRCLE), column);
        row.getStyleClass().addAll("goal", met ? "right" : "open");
        return row;
    }

    private static Label line(String text, String... styles) {
        var label = new Label(TextSpan.unbroken(text));
        label.getStyleClass().addAll(styles);
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        label.setMaxWidth(Double.MAX_VALUE);
        return label;
    }
}
