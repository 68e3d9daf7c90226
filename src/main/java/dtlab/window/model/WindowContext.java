package dtlab.window.model;

import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.player.Opening;
import dtlab.core.player.Session;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonProgress;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.io.KnownFile;
import dtlab.io.store.PropertiesFile;
import java.nio.file.Path;
import java.util.function.BiFunction;
import javafx.stage.Stage;

/** What every view works with: the window's stage, its view models and its words. */
public record WindowContext(
        Stage stage,
        Session session,
        Preferences preferences,
        Localizer words,
        Prompts prompts,
        FileActions files,
        Recovery recovery,
        LaunchQueue launch,
        Value<Double> zoom) {
    /** The zoom at which the smallest text, 14 units, is 24 pixels. */
    public static final double PROJECTED_ZOOM = 24 / 14.0;

    /** Three pixels at that zoom. */
    private static final double PROJECTED_LINE = 3 / PROJECTED_ZOOM;

    /** {@code home} is the folder of the user's settings. */
    public static WindowContext open(
            Stage stage, LaunchOptions options, Path home, BiFunction<Stage, Localizer, Prompts> prompting) {
        var preferences = new Preferences(
                new PropertiesFile(home.resolve("settings.properties")), options.lang(), options.dark());
        var words = new Localizer(preferences.lang());
        Threads threads = Threads.forWindow();
        var session = new Session(Opening.experiment(), threads);
        Observable.watch(
                () -> session.playback()
                        .reducedMotion()
                        .set(preferences.reducedMotion().get()),
                preferences.reducedMotion());
        // The first picture is the finished jump, which rests there while the window is completed, and then replays.
        session.begin();
        session.playback().seek(session.playback().duration());
        if (options.experiment() != null) {
            session.open(options.experiment(), DiskFile.orNull(options.file()));
        }
        Prompts prompts = prompting.apply(stage, words);
        var files = new FileActions(
                session,
                prompts,
                new LessonProgress(new PropertiesFile(home.resolve("progress.properties"))),
                preferences.lang(),
                options.outside());
        KnownFile opened = options.experiment() == null ? null : options.file();
        files.scriptWatcher().opened(opened == null ? null : opened.path());
        return new WindowContext(
                stage,
                session,
                preferences,
                words,
                prompts,
                files,
                new Recovery(session, files, threads, home),
                new LaunchQueue(),
                new Value<>(1.0));
    }

    public DrawStyle drawStyle() {
        return new DrawStyle(
                preferences.palette(),
                preferences.lang().get(),
                lessonPlayer().presenting().get() ? PROJECTED_LINE : 1);
    }

    public LessonPlayer lessonPlayer() {
        return files.lessonPlayer();
    }

    public void focusLanes() {
        stage.getScene().lookup("#lanes").requestFocus();
    }
}
