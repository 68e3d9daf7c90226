package dtlab.ui;

import dtlab.cli.Main;
import dtlab.text.Lang;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Stage;
import javax.imageio.ImageIO;

/** Rebuilds the pictures of the README and the manual: figures by {@code dtlab render}, and the real window. */
public final class DocPictures {
    private static final Path FOLDER = Path.of("docs", "images");

    private DocPictures() {}

    public static void main(String[] args) throws IOException {
        render(
                "spring.gif",
                "spring-energy",
                "--width=900",
                "--set=duration=6s",
                "--set=fps=25",
                "--plots=none",
                "--hold=1s");
        render("tab-switch.png", "tab-switch", "--preset=page", "--width=1215");
        render("error-orders.png", "error-orders", "--preset=page", "--width=1215", "--lanes=none");
        Fx.start();
        window("window.png", Lang.EN);
        window("window-zh.png", Lang.ZH);
        Platform.exit();
    }

    private static void render(String name, String... arguments) {
        Stream<String> command =
                Stream.of("render", "--lang=en", "-o", FOLDER.resolve(name).toString());
        if (Main.run(Stream.concat(command, Arrays.stream(arguments)).toArray(String[]::new), System.out, System.err)
                != 0) {
            throw new IllegalStateException("could not render " + name);
        }
    }

    private static void window(String name, Lang lang) throws IOException {
        Path home = Files.createTempDirectory("dtlab");
        Desk desk = Fx.call(() -> Desk.open(new Stage(), LaunchOptions.plain(lang, false), home, Dialogs::new));
        Fx.run(() -> {
            new MainWindow(desk).show();
            desk.session().playback().playing().set(false);
            desk.session().playback().seek(3.4);
        });
        Fx.pulseRate(0, 1);
        ImageIO.write(
                Fx.call(() -> Screenshot.of(desk.stage().getScene().snapshot(null))),
                "png",
                FOLDER.resolve(name).toFile());
        Fx.run(desk.stage()::close);
    }
}
