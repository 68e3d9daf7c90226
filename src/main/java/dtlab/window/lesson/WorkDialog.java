package dtlab.window.lesson;

import dtlab.core.lesson.grade.Grade;
import dtlab.core.lesson.grade.Mark;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.player.lesson.LessonProgress;
import dtlab.core.player.lesson.LessonReview;
import dtlab.core.player.state.Job;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Dialogs;
import dtlab.window.widgets.Forms;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A student's score in every lesson, and what they have got wrong or left out. Each entry leads to its step. */
final class WorkDialog {
    /** In drawing units. */
    private static final double WIDTH = 640;

    private static final double HEIGHT = 460;

    /** What the dialog's frame, name and buttons take of the window's height. */
    private static final double FRAME = 170;

    private final WindowContext context;
    private final Localizer words;
    private final Dialog<ButtonType> dialog;
    private final VBox list = Forms.page();

    private WorkDialog(WindowContext context) {
        this.context = context;
        words = context.words();
        dialog = Dialogs.dialog(context.stage(), words, "work.title");
    }

    static void show(WindowContext context) {
        new WorkDialog(context).show();
    }

    private void show() {
        LessonProgress progress = context.lessonPlayer().progress();
        var name = new TextField(progress.student());
        name.setId("student-name");
        var scroll = new ScrollPane(list);
        scroll.setId("work");
        scroll.setFitToWidth(true);
        scroll.setFocusTraversable(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        words.name(scroll, Message.of("work.title"));
        double zoom = context.zoom().get();
        scroll.setPrefSize(
                Math.min(WIDTH * zoom, context.stage().getScene().getWidth()),
                Math.min(HEIGHT * zoom, context.stage().getScene().getHeight() - FRAME * zoom));
        list.getChildren().add(line(words.now("work.judging"), "muted"));
        var open = new ButtonType(words.now("work.open"), ButtonBar.ButtonData.LEFT);
        var save = new ButtonType(words.now("work.save.item"), ButtonBar.ButtonData.OK_DONE);
        DialogPane pane = dialog.getDialogPane();
        pane.getStylesheets()
                .add(Objects.requireNonNull(WorkDialog.class.getResource("/dtlab/window/work.css"))
                        .toExternalForm());
        pane.setContent(Forms.page(Forms.row(words, Message.of("work.name"), name), scroll));
        pane.getButtonTypes()
                .setAll(open, save, new ButtonType(words.now("ui.close"), ButtonBar.ButtonData.CANCEL_CLOSE));
        pane.lookupButton(save).setId("save-work");
        var work = new MyWork(context);
        Job judging = context.session().scheduler().newJob();
        MyWork.whenAnswered(dialog, answer -> {
            judging.cancel();
            progress.setStudent(name.getText());
            if (answer.equals(save)) {
                work.save(() -> {});
            } else if (answer.equals(open)) {
                work.open();
            }
        });
        scroll.requestFocus();
        work.homework().review(judging, this::fill);
    }

    private void fill(Grade grade) {
        list.getChildren().clear();
        Label total = line(words.now(LessonReview.total(grade)), grade.marks().isEmpty() ? "muted" : "heading");
        total.setId("work-total");
        list.getChildren().add(total);
        LessonReview.of(grade, context.lessonPlayer())
                .forEach(review -> list.getChildren().add(lesson(review)));
        grade.notes().forEach(note -> list.getChildren().add(line(words.now("work.note", note), "muted")));
    }

    private Node lesson(LessonReview review) {
        LessonOutline lesson = review.lesson();
        Label title = line(Names.quote(words.now(lesson.lesson().title())), "heading");
        HBox.setHgrow(title, Priority.ALWAYS);
        Label score = line(words.now(review.score()), "muted");
        score.setMinWidth(Region.USE_PREF_SIZE);
        var head = new HBox(title, score);
        head.getStyleClass().add("row");
        var box = new VBox(head);
        box.getStyleClass().add("work-lesson");
        review.misses().forEach(mark -> box.getChildren().add(miss(mark)));
        if (!review.left().isEmpty()) {
            box.getChildren()
                    .add(link(
                            words.now(review.leftWords()),
                            Feather.CIRCLE,
                            lesson,
                            review.left().get(0)));
        }
        return box;
    }

    private Node miss(Mark mark) {
        Lang lang = words.lang().get();
        Node link = link(words.now(LessonReview.stepOf(mark)), Feather.X_CIRCLE, mark.lesson(), mark.index());
        link.getStyleClass().add("missed");
        var why = new ProseView(LessonReview.explain(mark, lang), lang, figure -> goTo(mark.lesson(), mark.index()));
        why.getStyleClass().add("aside");
        return new VBox(link, why);
    }

    private Node link(String text, Feather icon, LessonOutline lesson, int index) {
        var link = new Hyperlink(text, new FontIcon(icon));
        link.setId("review-" + lesson.name() + "-" + (index + 1));
        link.setMnemonicParsing(false);
        link.setOnAction(event -> goTo(lesson, index));
        return link;
    }

    private void goTo(LessonOutline lesson, int index) {
        dialog.close();
        context.lessonPlayer().open(lesson.lesson(), index);
    }

    private static Label line(String text, String style) {
        var label = new Label(text);
        label.getStyleClass().add(style);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        label.setMaxWidth(Double.MAX_VALUE);
        return label;
    }
}
