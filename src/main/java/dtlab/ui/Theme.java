package dtlab.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dtlab.draw.Palette;
import dtlab.text.Numbers;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;

/** Dresses the window: the light or dark theme, and the painter's colours handed to the style sheet by role. */
final class Theme {
    private static final double BASE_FONT_PIXELS = 14;

    private Theme() {}

    static void apply(Desk desk, javafx.scene.Scene scene) {
        for (String sheet : List.of("window.css", "lesson.css")) {
            scene.getStylesheets()
                    .add(Objects.requireNonNull(Theme.class.getResource(sheet)).toExternalForm());
        }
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
        // Icons take their size in whole pixels only, so the zoom reaches them through a sheet of its own.
        scene.getStylesheets().add(iconSheet(desk.zoom().get()));
        desk.zoom().addListener((property, was, now) -> scene.getStylesheets().set(2, iconSheet(now.doubleValue())));
    }

    private static String iconSheet(double zoom) {
        String css = ".ikonli-font-icon { -fx-icon-size: " + Math.round(17 * zoom) + "px; }";
        return "data:text/css;base64," + Base64.getEncoder().encodeToString(css.getBytes(StandardCharsets.UTF_8));
    }

    private static String role(String name, int argb) {
        return "-dt-" + name + ": #" + HexFormat.of().toHexDigits(argb).substring(2) + ";";
    }
}
