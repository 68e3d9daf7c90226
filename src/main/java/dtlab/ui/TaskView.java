package dtlab.ui;

import dtlab.lesson.Goal;
import dtlab.lesson.Task;
import dtlab.ui.model.Course;
import dtlab.ui.model.Place;
import dtlab.ui.model.TaskRunner;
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
    private final Desk desk;
    private final Course course;
    private final VBox goals = new VBox();
    private final VBox help = new VBox();
    private final Button more = new Button();

    TaskView(Desk desk) {
        this.desk = desk;
        course = desk.course();
        setId("task");
        goals.getStyleClass().add("form");
        help.getStyleClass().add("prose");
        more.setId("task-help");
        getChildren().addAll(goals, help, more);
        Desk.watch(
                () -> course.place().get().ifPresent(at -> at.step().task().ifPresent(task -> show(at, task))),
                course.place(),
                course.task().standing(),
                course.task().hints());
    }

    private void show(Place at, Task task) {
        TaskRunner.Standing standing = course.task().standing().get();
        Words words = desk.words();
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
        int hints = course.task().hints().get();
        if (standing.isDone()) {
            Label done = line(words.now("course.done"), "verdict", "independent");
            done.setId("task-done");
            help.getChildren().addAll(done, new ProseView(at.step().closing(), course::follow));
        } else {
            task.hints().stream().limit(hints).forEach(hint -> {
                var view = new ProseView(hint, course::follow);
                view.getStyleClass().add("aside");
                help.getChildren().add(view);
            });
        }
        boolean hinting = hints < task.hints().size();
        MainWindow.showIf(more, !standing.isDone());
        more.setText(hinting ? words.now("course.hint", hints + 1, task.hints().size()) : words.now("course.solution"));
        more.setOnAction(event -> {
            if (hinting) {
                course.task().hints().set(hints + 1);
            } else {
                course.showSolution();
            }
        });
    }

    private Node goal(Goal goal, Optional<Goal.Outcome> outcome) {
        boolean met = outcome.filter(Goal.Outcome::met).isPresent();
        Label name = line(goal.words(), "heading");
        name.setAccessibleText(desk.words().now(met ? "course.met" : "course.unmet", goal.words()));
        var column = new VBox(
                name,
                line(
                        outcome.map(it -> desk.words().now("course.now", it.found()))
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
