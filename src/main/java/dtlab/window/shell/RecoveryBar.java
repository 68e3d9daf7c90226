package dtlab.window.shell;

import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.io.store.RecoveryCopy;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Command;
import dtlab.window.widgets.Nodes;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The line that offers an experiment left unsaved. It waits while a presenter has the screen. */
final class RecoveryBar extends HBox {
    RecoveryBar(WindowContext context) {
        setId("recovery");
        setMinHeight(USE_PREF_SIZE);
        Observable.watch(
                () -> {
                    Optional<RecoveryCopy> offer = context.recovery().offer().get();
                    Nodes.showIf(
                            this,
                            offer.isPresent()
                                    && !context.lessonPlayer().presenting().get());
                    getChildren().setAll(offer.map(it -> line(context, it)).orElse(List.of()));
                },
                context.recovery().offer(),
                context.lessonPlayer().presenting());
    }

    private static List<Region> line(WindowContext context, RecoveryCopy offer) {
        String when = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT)
                .format(offer.written().atZone(ZoneId.systemDefault()));
        Text name = offer.file()
                .map(file -> Text.of(String.valueOf(file.path().getFileName())))
                .orElse(offer.experiment().title());
        Label text = context.words()
                .on(
                        new Label(),
                        lang -> Message.of("ui.recovery", Names.quote(name.in(lang)), when)
                                .in(lang));
        text.setId("recovery-text");
        text.setWrapText(true);
        text.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(text, Priority.ALWAYS);
        Button restore = button(context, "recover", context.recovery()::restore);
        restore.getStyleClass().add("accent");
        return List.of(text, restore, button(context, "discard", context.recovery()::discard));
    }

    private static Button button(WindowContext context, String id, Runnable answer) {
        return Command.of(id, null, () -> {
                    answer.run();
                    context.focusLanes();
                })
                .button(context.words());
    }
}
