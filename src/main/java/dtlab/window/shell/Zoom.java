package dtlab.window.shell;

import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.window.model.FxValues;
import dtlab.window.model.Preferences;
import dtlab.window.model.WindowContext;
import java.util.Comparator;
import javafx.css.PseudoClass;

/**
 * How large everything is drawn. That follows the window's size and the user's text size, but never leaves the layout
 * less room than it needs. A layout that is short of room is marked {@code :narrow} or {@code :low} for the style sheet.
 */
public final class Zoom {
    static final double WIDTH = 1280;
    static final double HEIGHT = 720;

    /** The least room that the layout works in, in drawing units. */
    private static final double LEAST_WIDTH = 800;

    private static final double LEAST_HEIGHT = 450;
    private static final double NARROW = 1100;
    private static final double LOW = 560;

    private Zoom() {}

    static void attach(WindowContext context, javafx.scene.Scene scene) {
        Observable.watch(
                () -> {
                    double zoom = context.lessonPlayer().presenting().get()
                            ? projected(scene.getWidth(), scene.getHeight())
                            : of(
                                    scene.getWidth(),
                                    scene.getHeight(),
                                    context.preferences().textSize().get());
                    context.zoom().set(zoom);
                    scene.getRoot()
                            .pseudoClassStateChanged(
                                    PseudoClass.getPseudoClass("narrow"), scene.getWidth() / zoom < NARROW);
                    scene.getRoot()
                            .pseudoClassStateChanged(PseudoClass.getPseudoClass("low"), scene.getHeight() / zoom < LOW);
                },
                FxValues.of(scene.widthProperty()),
                FxValues.of(scene.heightProperty()),
                context.lessonPlayer().presenting(),
                context.preferences().textSize());
    }

    /** A larger window is seen from further away, so everything grows with it, in steps of an eighth. */
    public static double of(double width, double height, int percent) {
        double usual = Math.max(1, eighths(1 + (Math.min(width / WIDTH, height / HEIGHT) - 1) * 0.8));
        double most = Math.min(width / LEAST_WIDTH, height / LEAST_HEIGHT);
        return Math.max(1, eighths(Math.min(most, usual * percent / 100)));
    }

    private static double projected(double width, double height) {
        return WindowContext.PROJECTED_ZOOM * Math.max(0.75, eighths(Math.min(width / WIDTH, height / HEIGHT)));
    }

    private static double eighths(double value) {
        return Math.floor(value * 8 + 0.01) / 8;
    }

    /** Goes to the nearest larger (1) or smaller (-1) text size that makes a difference in this window. */
    static void step(WindowContext context, int direction) {
        javafx.scene.Scene scene = context.stage().getScene();
        Value<Integer> size = context.preferences().textSize();
        Preferences.TEXT_SIZES.stream()
                .filter(percent -> direction
                                * (of(scene.getWidth(), scene.getHeight(), percent)
                                        - context.zoom().get())
                        > 0)
                .min(Comparator.comparingInt(percent -> Math.abs(percent - size.get())))
                .ifPresentOrElse(
                        size::set,
                        () -> context.session().tell(direction > 0 ? "ui.text.largest" : "ui.text.smallest"));
    }
}
