package dtlab.window.lesson;

import dtlab.core.experiment.Experiment;
import dtlab.core.player.Opening;
import dtlab.core.player.lesson.Homework;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Nodes;
import java.util.List;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Offers, on the opening screen, the lesson that the student was last in. It is looked for after the first frame. */
public final class ContinueButton extends Button {
    public ContinueButton(WindowContext context) {
        super("", new FontIcon(Feather.BOOKMARK));
        setId("continue");
        getStyleClass().add("flat");
        Nodes.showIf(this, false);
        if (isAtOpening(context)) {
            context.launch().add(() -> new MyWork(context).homework().findBookmark(found -> offer(context, found)));
        }
    }

    private static boolean isAtOpening(WindowContext context) {
        Lang lang = context.words().lang().get();
        return !context.lessonPlayer().presenting().get()
                && context.session()
                        .experiment()
                        .title()
                        .in(lang)
                        .equals(Opening.experiment().title().in(lang));
    }

    private void offer(WindowContext context, Homework.Bookmark bookmark) {
        Text title = lang -> Names.quote(bookmark.title().in(lang));
        context.words().on(this, Message.of("work.continue", title));
        context.words().explain(this, Message.of("work.continue.help"));
        setOnAction(event -> context.lessonPlayer().open(List.of(bookmark.source())));
        Observable.watch(
                () -> Nodes.showIf(this, isAtOpening(context)),
                context.session().document().experiment().map(Experiment::presentation),
                context.lessonPlayer().presenting());
    }
}
