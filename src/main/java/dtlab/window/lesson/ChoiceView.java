package dtlab.window.lesson;

import dtlab.core.lesson.Choice;
import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.TextSpan;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.player.lesson.LessonPosition.Phase;
import dtlab.core.text.Lang;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One choice of a question. Once the run has been seen, the right one is marked, and the student's own has its reason. */
final class ChoiceView extends VBox {
    ChoiceView(WindowContext context, LessonPosition at, int index) {
        Localizer words = context.words();
        LessonPlayer lessonPlayer = context.lessonPlayer();
        Choice choice = at.step().choices().get(index);
        boolean chosen = at.choice() == index;
        var letter = new Label(Choice.letter(index));
        letter.getStyleClass().add("letter");
        letter.setMinWidth(USE_PREF_SIZE);
        Button button = button(choice, letter, at.lang());
        button.setId("choice-" + index);
        button.setOnAction(event -> lessonPlayer.choose(index));
        button.setFocusTraversable(at.phase() == Phase.QUESTION);
        button.setMouseTransparent(at.phase() != Phase.QUESTION);
        getStyleClass().add("form");
        getChildren().add(button);
        if (at.isRevealed() && (chosen || choice.right())) {
            button.getStyleClass().add(choice.right() ? "right" : "wrong");
            letter.setText("");
            letter.setGraphic(new FontIcon(choice.right() ? Feather.CHECK : Feather.X));
            button.setAccessibleText(
                    words.now(choice.right() ? "course.right" : "course.wrong", TextSpan.plain(choice.words())));
            if (!choice.reason().isEmpty()) {
                var reason = new ProseView(choice.reason(), at.lang(), lessonPlayer::follow);
                reason.setId("reason-" + index);
                reason.getStyleClass().add("aside");
                getChildren().add(reason);
            }
        } else if (chosen) {
            button.getStyleClass().add("chosen");
        }
    }

    /** A button's own text cannot hold a formula, so a choice that has one is set as prose inside the button. */
    private static Button button(Choice choice, Label letter, Lang lang) {
        String plain = TextSpan.unbroken(TextSpan.plain(choice.words()));
        Button button;
        if (choice.words().stream().anyMatch(TextSpan::isFormula)) {
            var prose = new ProseView(List.of(new TextBlock.Paragraph(choice.words())), lang, link -> {});
            HBox.setHgrow(prose, Priority.ALWAYS);
            var row = new HBox(letter, prose);
            row.getStyleClass().add("row");
            row.setMouseTransparent(true);
            button = new WrappingButton(row);
            button.setAccessibleText(plain);
        } else {
            button = new Button(plain, letter);
        }
        button.setMnemonicParsing(false);
        button.getStyleClass().add("choice");
        button.setWrapText(true);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setMinHeight(USE_PREF_SIZE);
        return button;
    }

    /** Gives its content its own width, and takes the height that the content needs at that width. */
    private static final class WrappingButton extends Button {
        private final Region content;

        WrappingButton(Region content) {
            super("", content);
            this.content = content;
            setMinWidth(0);
        }

        @Override
        protected double computePrefHeight(double width) {
            double inner = width < 0 ? -1 : width - snappedLeftInset() - snappedRightInset();
            return snappedTopInset() + content.prefHeight(inner) + snappedBottomInset();
        }

        @Override
        protected void layoutChildren() {
            super.layoutChildren();
            content.resizeRelocate(
                    snappedLeftInset(),
                    snappedTopInset(),
                    getWidth() - snappedLeftInset() - snappedRightInset(),
                    getHeight() - snappedTopInset() - snappedBottomInset());
        }
    }
}
