package dtlab.window.lesson;

import dtlab.core.lesson.Choice;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.TextSpan;
import dtlab.core.player.lecture.BandWords;
import dtlab.core.player.lecture.Lecture;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.player.state.Observable;
import dtlab.window.model.WindowContext;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/**
 * The words above the lanes on a projector: the question, then the answer, then the fix. All three take their room
 * from the start, so that the lanes stay where they are.
 */
public final class PresenterBand extends VBox {
    private final WindowContext context;
    private final Lecture lecture;
    private final Label title = new Label();
    private final Label position = new Label();
    private final StackPane cards = new StackPane();

    public PresenterBand(WindowContext context) {
        this.context = context;
        lecture = context.files().lecture();
        setId("band");
        setMinHeight(USE_PREF_SIZE);
        title.getStyleClass().add("heading");
        title.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(title, Priority.ALWAYS);
        position.setId("band-position");
        position.getStyleClass().add("muted");
        position.setMinWidth(USE_PREF_SIZE);
        cards.setAlignment(Pos.TOP_LEFT);
        var head = new HBox(title, position);
        head.getStyleClass().add("row");
        getChildren().addAll(head, cards);
        LessonPlayer lessonPlayer = context.lessonPlayer();
        Observable.watch(
                () -> {
                    if (lessonPlayer.presenting().get()) {
                        lessonPlayer.position().get().ifPresent(this::show);
                    }
                },
                lessonPlayer.position(),
                lessonPlayer.task().standing(),
                lecture.shown(),
                lecture.talk(),
                lessonPlayer.presenting(),
                context.words().lang());
    }

    private void show(LessonPosition at) {
        LessonStep step = at.step();
        title.setText(step.title());
        position.setText(context.words().now(lecture.progress(at)));
        BandWords words = BandWords.of(step);
        var question = new VBox(prose(words.question()), choices(at, false));
        var answer = new VBox(choices(at, true), prose(words.answer()));
        var fix = new VBox(prose(words.fix()));
        Node shown = switch (words.cardAt(at)) {
            case QUESTION -> question;
            case ANSWER -> answer;
            case FIX -> fix;
        };
        question.setId("band-question");
        answer.setId("band-answer");
        fix.setId("band-fix");
        cards.getChildren().setAll(question, answer, fix);
        cards.getChildren().forEach(card -> {
            card.getStyleClass().add("card");
            card.setVisible(card.equals(shown));
        });
    }

    private Node prose(List<TextBlock> blocks) {
        return new ProseView(blocks, context.words().lang().get(), context.lessonPlayer()::follow);
    }

    private Node choices(LessonPosition at, boolean revealed) {
        var row = new FlowPane();
        row.getStyleClass().add("votes");
        List<Choice> choices = at.step().choices();
        for (int i = 0; i < choices.size(); i++) {
            if (!revealed || choices.get(i).right()) {
                var letter = new Label(Choice.letter(i));
                letter.getStyleClass().add("letter");
                List<TextSpan> words = choices.get(i).words();
                var label = words.stream().anyMatch(TextSpan::isFormula)
                        ? new Label("", new HBox(letter, new Group(prose(List.of(new TextBlock.Paragraph(words))))))
                        : new Label(TextSpan.plain(words), letter);
                label.getStyleClass().addAll("choice", revealed ? "right" : at.choice() == i ? "chosen" : "open");
                row.getChildren().add(label);
            }
        }
        row.setManaged(!choices.isEmpty());
        return row;
    }
}
