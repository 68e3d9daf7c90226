package dtlab.ui;

import dtlab.draw.Look;
import dtlab.file.Examples;
import dtlab.ui.model.Bookmarks;
import dtlab.ui.model.Course;
import dtlab.ui.model.FileActions;
import dtlab.ui.model.Preferences;
import dtlab.ui.model.Prompts;
import dtlab.ui.model.Recovery;
import dtlab.ui.model.Session;
import dtlab.ui.model.Store;
import dtlab.ui.model.Threads;
import java.nio.file.Path;
import java.util.function.BiFunction;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.stage.Stage;

/** What every view works with: the window's stage, its view models and its words. */
public record Desk(
        Stage stage,
        Session session,
        Preferences preferences,
        Words words,
        Prompts prompts,
        FileActions files,
        Recovery recovery,
        DoubleProperty zoom) {
    /** The zoom at which the smallest text, 14 units, is 24 pixels. */
    static final double PROJECTED_ZOOM = 24 / 14.0;

    /** Three pixels at that zoom. */
    private static final double PROJECTED_LINE = 3 / PROJECTED_ZOOM;

    /** {@code home} is the folder of the user's settings. */
    public static Desk open(
            Stage stage, LaunchOptions options, Path home, BiFunction<Stage, Words, Prompts> prompting) {
        var preferences =
                new Preferences(new Store(home.resolve("settings.properties")), options.lang(), options.dark());
        var words = new Words(preferences.lang());
        var session = new Session(Examples.load(Examples.OPENING), Threads.forWindow());
        session.playback().calm().bind(preferences.reducedMotion());
        session.begin();
        if (options.experiment() != null) {
            session.open(options.experiment(), options.file());
        }
        Prompts prompts = prompting.apply(stage, words);
        var files = new FileActions(
                session, prompts, new Bookmarks(new Store(home.resolve("progress.properties"))), preferences.lang());
        return new Desk(
                stage,
                session,
                preferences,
                words,
                prompts,
                files,
                new Recovery(session, files, home),
                new SimpleDoubleProperty(1));
    }

    Look look() {
        return new Look(
                preferences.palette(),
                preferences.lang().get(),
                course().presenting().get() ? PROJECTED_LINE : 1);
    }

    Course course() {
        return files.course();
    }

    void focusLanes() {
        stage.getScene().lookup("#lanes").requestFocus();
    }

    /** Runs an action now, and again whenever one of the sources changes. */
    static void watch(Runnable action, ObservableValue<?>... sources) {
        for (ObservableValue<?> source : sources) {
            source.addListener((property, was, now) -> action.run());
        }
        action.run();
    }
}
