package dtlab.ui;

import dtlab.text.Message;
import dtlab.text.Names;
import dtlab.text.Text;
import dtlab.ui.model.Recovery;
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
    RecoveryBar(Desk desk) {
        setId("recovery");
        setMinHeight(USE_PREF_SIZE);
        Desk.watch(
                () -> {
                    Optional<Recovery.Offer> offer = desk.recovery().offer().get();
                    MainWindow.showIf(
                            this,
                            offer.isPresent() && !desk.course().presenting().get());
                    getChildren().setAll(offer.map(it -> line(desk, it)).orElse(List.of()));
                },
                desk.recovery().offer(),
                desk.course().presenting());
    }

    private static List<Region> line(Desk desk, Recovery.Offer offer) {
        String when = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT)
                .format(offer.written().atZone(ZoneId.systemDefault()));
        Text name = offer.file()
                .map(file -> Text.of(String.valueOf(file.getFileName())))
                .orElse(offer.experiment().title());
        Label text = desk.words()
                .on(
                        new Label(),
                        lang -> Message.of("ui.recovery", Names.quote(name.in(lang)), when)
                                .in(lang));
        text.setId("recovery-text");
        text.setWrapText(true);
        text.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(text, Priority.ALWAYS);
        Button restore = button(desk, "recover", desk.recovery()::restore);
        restore.getStyleClass().add("accent");
        return List.of(text, restore, button(desk, "discard", desk.recovery()::discard));
    }

    private static Button button(Desk desk, String id, Runnable answer) {
        return Command.of(id, null, () -> {
                    answer.run();
                    desk.focusLanes();
                })
                .button(desk.words());
    }
}
