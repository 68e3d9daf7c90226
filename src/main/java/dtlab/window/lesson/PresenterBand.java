package dtlab.window.lesson;

import dtlab.core.lesson.Choice;
import dtlab.core.lesson.Goal;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.TextSpan;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.player.lesson.LessonPosition.Phase;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.window.model.WindowContext;
import java.util.List;
import javafx.geometry.Pos;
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
    private final Label title = new Label();
    private final Label position = new Label();
    private final StackPane cards = new StackPane();

    public PresenterBand(WindowContext context) {
        this.context = context;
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
                lessonPlayer.presenting(),
                context.words().lang());
    }

    private void show(LessonPosition at) {
        LessonStep step = at.step();
        title.setText(step.title());
        List<Goal.Outcome> outcomes =
                context.lessonPlayer().task().standing().get().outcomes();
        Text state = outcomes.isEmpty()
                ? Message.of("course.phase." + Names.of(at.phase()))
                : Message.of(
                        "course.goals",
                        outcomes.stream().filter(Goal.Outcome::met).count(),
                        outcomes.size());
        position.setText(context.words()
                .now("course.position", state, at.index() + 1, at.page().steps().size()));
        List<TextBlock> opening = paragraphs(step.opening());
        var question =
                new VBox(prose(opening.subList(Math.max(0, opening.size() - 1), opening.size())), choices(at, false));
        var answer = new VBox(choices(at, true), prose(first(step.explanation())));
        var fix = new VBox(prose(first(step.closing())));
        Node shown = at.phase() == Phase.FIX && !first(step.closing()).isEmpty()
                ? fix
                : at.isRevealed() && (step.asks() || !first(step.explanation()).isEmpty()) ? answer : question;
        question.setId("band-question");
        answer.setId("band-answer");
        fix.setId("band-fix");
        cards.getChildren().setAll(question, answer, fix);
        cards.getChildren().forEach(card -> {
            card.getStyleClass().add("card");
            card.setVisible(card.equals(shown));
        });
    }

    private static List<TextBlock> paragraphs(List<TextBlock> blocks) {
        return blocks.stream().filter(TextBlock.Paragraph.class::isInstance).toList();
    }

    private static List<TextBlock> first(List<TextBlock> blocks) {
        return paragraphs(blocks).stream().limit(1).toList();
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
                var label = new Label(TextSpan.plain(choices.get(i).words()), letter);
                label.getStyleClass().addAll("choice", revealed ? "right" : at.choice() == i ? "chosen" : "open");
                row.getChildren().add(label);
            }
        }
        row.setManaged(!choices.isEmpty());
        return row;
    }
}
