package dtlab.window.lesson;

import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Nodes;
import java.util.List;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Offers the lesson that the student was last in. It appears once that has been found, and goes when a lesson opens. */
public final class ContinueButton extends Button {
    public ContinueButton(WindowContext context) {
        super("", new FontIcon(Feather.BOOKMARK));
        LessonPlayer player = context.lessonPlayer();
        setId("continue");
        getStyleClass().addAll("flat", "accent");
        Nodes.showIf(this, false);
        player.position().onChange((was, now) -> Nodes.showIf(this, false));
        context.launch()
                .add(() -> new MyWork(context).homework().findBookmark(bookmark -> {
                    context.words()
                            .on(
                                    this,
                                    lang -> Message.of(
                                                    "work.continue",
                                                    Names.quote(bookmark.title().in(lang)))
                                            .in(lang));
                    context.words().explain(this, Message.of("work.continue.help"));
                    setOnAction(event -> player.open(List.of(bookmark.source())));
                    Nodes.showIf(this, player.position().get().isEmpty());
                }));
    }
}
