package dtlab.window.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dtlab.core.draw.surface.Palette;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Numbers;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.CanvasSurface;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Styles the window: the light or dark theme, and the painter's colours handed to the style sheet by role. */
final class Theme {
    private static final double BASE_FONT_PIXELS = 14;

    private Theme() {}

    /** Comes before the first control is made, which would otherwise load the standard theme in vain. */
    static void choose(WindowContext context) {
        Observable<Boolean> dark = context.preferences().dark();
        Observable.watch(
                () -> Application.setUserAgentStylesheet(
                        (dark.get() ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS()),
                dark);
    }

    static void apply(WindowContext context, javafx.scene.Scene scene) {
        List<String> sheets = scene.getStylesheets();
        sheets.add(address("window.css"));
        // The opening screen needs none of these. They stand before the generated sheet, which is the last.
        context.launch()
                .addFirst(() -> sheets.addAll(
                        1,
                        Stream.of("lesson.css", "prose.css", "lecture.css", "gallery.css", "game.css")
                                .map(Theme::address)
                                .toList()));
        Observable<Boolean> dark = context.preferences().dark();
        // Every frame begins by clearing to the fill, so a background on the root would cover the window a second time.
        scene.getRoot().getStyleClass().add("unfilled");
        Observable.watch(
                () -> scene.setFill(
                        CanvasSurface.colour(context.preferences().palette().page())),
                dark);
        sheets.add(sheet(context));
        for (Observable<?> source : List.of(dark, context.zoom())) {
            source.onChange((was, now) -> {
                sheets.set(sheets.size() - 1, sheet(context));
                // A menu that opened before the next pulse would find no colours on its owner. Dialogs follow the
                // sheets too.
                scene.getRoot().applyCss();
                List.copyOf(Window.getWindows()).stream()
                        .filter(window -> window instanceof Stage && !window.equals(scene.getWindow()))
                        .forEach(window -> window.getScene().getRoot().applyCss());
            });
        }
    }

    private static String address(String sheet) {
        return Objects.requireNonNull(Theme.class.getResource("/dtlab/window/" + sheet))
                .toExternalForm();
    }

    /** A sheet, unlike a style on the root, also reaches menus and tooltips. Icons and edges take whole pixels. */
    private static String sheet(WindowContext context) {
        Palette palette = context.preferences().palette();
        double zoom = context.zoom().get();
        String css = ".root { -fx-font-size: " + Numbers.brief(BASE_FONT_PIXELS * zoom) + "px;"
                + palette.roles().entrySet().stream()
                        .map(role -> role(role.getKey(), role.getValue()))
                        .collect(Collectors.joining())
                + "} .root.unfilled { -fx-background-color: null; }"
                + " .ikonli-font-icon { -fx-icon-size: " + Math.round(17 * zoom) + "px; }"
                + " .button, .menu-button, .choice-box, .text-input, .check-box > .box { -fx-background-insets: 0, "
                + (int) Math.max(1, zoom) + "px; }"
                + " .tooltip, .context-menu, .text-input .context-menu { -fx-font-size: "
                + Numbers.brief(BASE_FONT_PIXELS * zoom) + "px; }";
        return "data:text/css;base64," + Base64.getEncoder().encodeToString(css.getBytes(StandardCharsets.UTF_8));
    }

    private static String role(String name, int argb) {
        return "-dt-" + name + ": #" + HexFormat.of().toHexDigits(argb).substring(2) + ";";
    }
}
