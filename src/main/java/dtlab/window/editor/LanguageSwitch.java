package dtlab.window.editor;

import dtlab.core.lesson.CourseEngine;
import dtlab.core.player.editor.RuleDraft;
import dtlab.core.player.lesson.AnswerLanguage;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Nodes;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;

/** The buttons that turn a step's rule into each engine's language and back. */
final class LanguageSwitch extends SegmentedButton {
    LanguageSwitch(WindowContext context, RuleDraft draft) {
        setId("answer-language");
        context.words().name(this, Message.of("editor.language"));
        AnswerLanguage answers = context.lessonPlayer().answerLanguage();
        List<Optional<CourseEngine>> languages = AnswerLanguage.choices();
        Runnable refresh = () -> {
            Nodes.showIf(this, answers.isOffered());
            getButtons().get(languages.indexOf(answers.current())).setSelected(true);
        };
        for (Optional<CourseEngine> language : languages) {
            var button = new ToggleButton(language.map(CourseEngine::title).orElse("dtlab"));
            button.setId("answer-in-" + language.map(Names::of).orElse("dtlab"));
            context.words().explain(button, AnswerLanguage.help(language));
            button.setOnAction(event -> {
                draft.switchTo(answers, language);
                refresh.run();
            });
            getButtons().add(button);
        }
        Observable.watch(
                refresh,
                context.lessonPlayer().position(),
                context.session().document().experiment(),
                context.session().chosenLane());
    }
}
