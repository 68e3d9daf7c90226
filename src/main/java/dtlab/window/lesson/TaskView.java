package dtlab.window.lesson;

import dtlab.core.lesson.Goal;
import dtlab.core.lesson.Task;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.player.lesson.TaskRunner;
import dtlab.core.player.state.Observable;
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

/** A task's goals, ticked as they are met, with its hints and at last its solution. */
final class TaskView extends VBox {
    private final WindowContext context;
    private final LessonPlayer lessonPlayer;
    private final VBox goals = new VBox();
    private final VBox help = new VBox();
    private final Button more = new Button();

    TaskView(WindowContext context) {
        this.context = context;
        lessonPlayer = context.lessonPlayer();
        setId("task");
        goals.getStyleClass().add("form");
        help.getStyleClass().add("prose");
        more.setId("task-help");
        getChildren().addAll(goals, help, more);
        Observable.watch(
                () -> lessonPlayer
                        .position()
                        .get()
                        .ifPresent(at -> at.step().task().ifPresent(task -> show(at, task))),
                lessonPlayer.position(),
                lessonPlayer.task().standing(),
                lessonPlayer.task().hints());
    }

    private void show(LessonPosition at, Task task) {
        TaskRunner.Standing standing = lessonPlayer.task().standing().get();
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
        boolean hinting = hints < task.hints().size();
        Nodes.showIf(more, !standing.isDone());
        more.setText(hinting ? words.now("course.hint", hints + 1, task.hints().size()) : words.now("course.solution"));
        more.setOnAction(event -> {
            if (hinting) {
                lessonPlayer.task().hints().set(hints + 1);
            } else {
                lessonPlayer.showSolution();
            }
        });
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
        var label = new Label(ProseView.unbroken(text));
        label.getStyleClass().addAll(styles);
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        label.setMaxWidth(Double.MAX_VALUE);
        return label;
    }
}
