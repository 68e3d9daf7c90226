package dtlab.window;

import dtlab.core.lesson.talk.TalkPlan;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.io.store.PropertiesFile;
import dtlab.window.model.LaunchOptions;
import dtlab.window.model.WindowContext;
import dtlab.window.shell.MainWindow;
import dtlab.window.widgets.Dialogs;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Starts JavaFX, or explains why it cannot. */
public final class Launcher {
    /** Held so that its filter is not collected with it. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    /** Opens the window and returns when it has been closed. */
    public static void open(LaunchOptions options) {
        Optional<Message> mismatch = NativePlatform.mismatch(
                System.getProperty("os.name", ""),
                System.getProperty("os.arch", ""),
                name -> Launcher.class.getResourceAsStream("/" + name));
        if (mismatch.isPresent()) {
            throw new InputError("ui.error.display", mismatch.get());
        }
        if (lacksDisplay()) {
            throw new InputError("ui.error.display", Message.of("ui.error.noDisplay"));
        }
        WarmUp.start(options.lang() == null ? Lang.ofSystem() : options.lang());
        // JavaFX on the class path is what lets one jar run everywhere; its warning about that is of no use to anyone.
        JAVAFX_LOG.setFilter(entry -> !String.valueOf(entry.getMessage()).contains("Unsupported JavaFX configuration"));
        hushUnsafeWarning();
        // Coloured fringes on text look wrong on projectors and in screenshots.
        System.setProperty("prism.lcdtext", "false");
        var closed = new CompletableFuture<Boolean>();
        try {
            Platform.startup(() -> {
                try {
                    var stage = new Stage();
                    stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> closed.complete(true));
                    WindowContext context = WindowContext.open(stage, options, PropertiesFile.home(), Dialogs::new);
                    FaultHandler.install(context.session(), FaultHandler::trace);
                    context.launch().hold();
                    new MainWindow(context).show();
                    FirstFrame.watch(stage, context.launch());
                    context.launch().add(WarmUp::rehearseSliders);
                    TalkPlan talk = options.talk();
                    if (talk == null) {
                        context.lessonPlayer().presenting().set(options.present());
                    } else {
                        context.launch()
                                .add(() -> context.files().talks().open(talk, options.file(), options.present()));
                    }
                    if (!options.lessons().isEmpty()) {
                        context.lessonPlayer().open(options.lessons());
                    }
                    if (options.later() != null) {
                        context.files().open(options.later());
                    }
                } catch (RuntimeException error) {
                    closed.completeExceptionally(error);
                }
            });
        } catch (RuntimeException | LinkageError error) {
            throw new InputError("ui.error.display", String.valueOf(error.getMessage()));
        }
        try {
            closed.join();
        } catch (CompletionException error) {
            throw error.getCause() instanceof InputError refused ? refused : error;
        } finally {
            Platform.exit();
        }
    }

    /**
     * From JDK 24, the first use of Unsafe prints four lines addressed to JavaFX's maintainers. The flag against that
     * cannot go in a jar's manifest, so the warning is marked as given.
     */
    private static void hushUnsafeWarning() {
        if (Runtime.version().feature() >= 24) {
            try {
                java.lang.reflect.Field warned =
                        Class.forName("sun.misc.Unsafe").getDeclaredField("memoryAccessWarned");
                warned.setAccessible(true);
                warned.setBoolean(null, true);
            } catch (ReflectiveOperationException | RuntimeException ignored) {
                // A JDK that keeps this elsewhere prints its warning, and no harm is done.
            }
        }
    }

    private static boolean lacksDisplay() {
        return System.getProperty("os.name", "").equals("Linux")
                && System.getProperty("glass.platform") == null
                && Objects.requireNonNullElse(System.getenv("DISPLAY"), "").isBlank();
    }
}
