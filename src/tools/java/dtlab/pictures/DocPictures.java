package dtlab.pictures;

import dtlab.cli.Main;
import dtlab.core.lesson.Lessons;
import dtlab.core.text.Lang;
import dtlab.window.Fx;
import dtlab.window.export.Screenshot;
import dtlab.window.model.LaunchOptions;
import dtlab.window.model.WindowContext;
import dtlab.window.shell.MainWindow;
import dtlab.window.widgets.Dialogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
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
                "view-area.png",
                "one-jump",
                "--view=area",
                "--lanes=explicit,semi-implicit",
                "--width=1280",
                "--hide=legend,caption");
        render(
                "view-phase.png",
                "spring-energy",
                "--view=phase",
                "--plots=none",
                "--width=1280",
                "--hide=legend,caption");
        render(
                "view-loop.png",
                "accumulator",
                "--view=loop",
                "--lanes=short",
                "--at=0.38s",
                "--width=1280",
                "--hide=legend,caption");
        render("view-player.gif", "judder", "--view=player", "--speed=1/4", "--width=800", "--hide=legend,caption");
        render("tab-switch.png", "tab-switch", "--preset=page", "--width=1215");
        render("error-orders.png", "error-orders", "--preset=page", "--width=1215", "--lanes=none");
        render("geo-blaster.png", "geo-blaster", "--at=8s", "--width=1280", "--hide=legend,caption");
        render("scenery-bullet.png", "tunnelling", "--width=1000", "--hide=legend,caption");
        scenery("camera", "lerp-times-dt");
        scenery("turret", "cooldown-reset");
        scenery("pointer", "mouse-times-dt");
        scenery("presses", "input-lost");
        scenery("bar", "fuel-per-frame");
        scenery("curve", "jump-height", "--view=curve", "--lanes=fixed");
        System.setProperty("headless.geometry", "1280x720-32");
        Fx.start();
        for (Lang lang : Lang.values()) {
            WindowContext context = open(lang);
            OpeningMovie.write(context, FOLDER.resolve("opening-" + lang.code() + ".gif"));
            Fx.run(context.stage()::close);
        }
        window("window.png", Lang.EN, DocPictures::opening);
        window("lesson.png", Lang.EN, context -> lesson(context, false));
        window("presenter.png", Lang.EN, context -> lesson(context, true));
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

    private static void scenery(String thing, String... arguments) {
        render(
                "scenery-" + thing + ".png",
                Stream.concat(
                                Arrays.stream(arguments),
                                Stream.of("--preset=slide", "--width=800", "--hide=title,code,legend,caption"))
                        .toArray(String[]::new));
    }

    private static void opening(WindowContext context) {
        Fx.run(() -> {
            context.session().playback().playing().set(false);
            context.session().playback().seek(context.session().playback().duration());
        });
    }

    private static void lesson(WindowContext context, boolean presenting) {
        Fx.run(() -> context.lessonPlayer().presenting().set(presenting));
        Fx.run(() -> context.lessonPlayer().open(Lessons.bundled().get(0)));
        Fx.pulseRate(0, 2);
        Fx.run(() -> context.lessonPlayer().goTo(1));
        Fx.run(() -> context.lessonPlayer().choose(0));
        Fx.pulseRate(0, 3);
        if (presenting) {
            Fx.run(() -> context.files().lecture().next());
        }
    }

    private static WindowContext open(Lang lang) throws IOException {
        Path home = Files.createTempDirectory("dtlab");
        WindowContext context =
                Fx.call(() -> WindowContext.open(new Stage(), LaunchOptions.plain(lang, false), home, Dialogs::new));
        Fx.run(() -> new MainWindow(context).show());
        return context;
    }

    private static void window(String name, Lang lang, Consumer<WindowContext> arrange) throws IOException {
        WindowContext context = open(lang);
        arrange.accept(context);
        Fx.pulseRate(0, 1);
        ImageIO.write(
                Fx.call(() -> Screenshot.of(context.stage().getScene().snapshot(null))),
                "png",
                FOLDER.resolve(name).toFile());
        Fx.run(context.stage()::close);
    }
}
