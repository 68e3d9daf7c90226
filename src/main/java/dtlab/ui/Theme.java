package dtlab.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dtlab.draw.Palette;
import dtlab.text.Numbers;
import java.util.HexFormat;
import java.util.Objects;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;

/** Dresses the window: the light or dark theme, and the painter's colours handed to the style sheet by role. */
final class Theme {
    private static final double BASE_FONT_PIXELS = 14;

    private Theme() {}

    static void apply(Desk desk, javafx.scene.Scene scene) {
        scene.getStylesheets()
                .add(Objects.requireNonNull(Theme.class.getResource("window.css"))
                        .toExternalForm());
        BooleanProperty dark = desk.preferences().dark();
        Desk.watch(
                () -> Application.setUserAgentStylesheet(
                        (dark.get() ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS()),
                dark);
        Desk.watch(
                () -> {
                    Palette palette = desk.preferences().palette();
                    scene.getRoot()
                            .setStyle("-fx-font-size: "
                                    + Numbers.brief(
                                            BASE_FONT_PIXELS * desk.zoom().get()) + "px;"
                                    + role("page", palette.page()) + role("panel", palette.panel())
                                    + role("ink", palette.ink())
                                    + role("muted", palette.muted()) + role("accent", palette.accent())
                                    + role("bad", palette.bad()));
                },
                dark,
                desk.zoom());
    }

    private static String role(String name, int argb) {
        return "-dt-" + name + ": #" + HexFormat.of().toHexDigits(argb).substring(2) + ";";
    }
}
