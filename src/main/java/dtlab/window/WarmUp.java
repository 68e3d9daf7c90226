package dtlab.window;

import dtlab.core.format.ExperimentWriter;
import dtlab.core.player.Opening;
import dtlab.core.player.Session;
import dtlab.core.player.SliderRehearsal;
import dtlab.core.player.SliderSetting;
import dtlab.core.text.Lang;
import dtlab.core.text.Resources;
import dtlab.core.text.Strings;
import dtlab.window.model.Threads;
import dtlab.window.widgets.Fonts;
import java.util.List;

/**
 * Does on a second thread what a launch will soon need, while JavaFX starts. Most of a launch is the loading of
 * classes. JavaFX's are only loaded and linked here: initialising them on two threads at once could deadlock.
 */
public final class WarmUp {
    /** Set to true, this property leaves the list unused, so that a launch can show what belongs in it. */
    public static final String WITHOUT_LIST = "dtlab.noClassList";

    /** The classes that the first frame needs, in the order in which it does. A stale name only costs a little time. */
    public static final String CLASS_LIST = "window/launch-classes.txt";

    /** From this class on the window paints, so its painters must be warm by then. */
    private static final String FIRST_TO_PAINT = "javafx.scene.canvas.Canvas";

    /**
     * The FPS slider's stops are quick, and enough to have the code compiled. Every stop of the others would take seconds
     * on a slow machine, and so get in the way of the very move that it prepares for.
     */
    private static final int REHEARSAL_STRIDE = 12;

    private WarmUp() {}

    static void start(Lang lang) {
        inBackground(() -> prepareFirstFrame(lang));
    }

    /** Takes each slider through its stops in a session that nobody sees, to shorten its first real moves. */
    public static void rehearseSliders() {
        inBackground(() -> {
            var session = new Session(Opening.experiment(), Threads.DIRECT);
            // The first move leaves unsaved work, of which a copy is written within a second.
            var unused = ExperimentWriter.yaml(session.experiment());
            var rehearsal = new SliderRehearsal(session);
            for (SliderSetting slider : SliderSetting.values()) {
                List<Double> stops = slider.stops();
                int stride = slider == SliderSetting.FPS ? 1 : REHEARSAL_STRIDE;
                for (int i = 0; i < stops.size(); i += stride) {
                    rehearsal.move(slider, stops.get(i));
                }
                session.reset();
            }
        });
    }

    private static void inBackground(Runnable work) {
        var thread = new Thread(work, "dtlab-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    private static void prepareFirstFrame(Lang lang) {
        var opening = new SliderRehearsal(new Session(Opening.experiment(), Threads.DIRECT));
        Fonts.unpack();
        List<String> classes = Boolean.getBoolean(WITHOUT_LIST)
                ? List.of()
                : Strings.lines(Resources.text(CLASS_LIST)).toList();
        int painting = Math.max(0, classes.indexOf(FIRST_TO_PAINT));
        link(classes.subList(0, painting));
        opening.paint(lang);
        link(classes.subList(painting, classes.size()));
    }

    private static void link(List<String> names) {
        for (String name : names) {
            try {
                // Reflection links a class without initialising it.
                var unused = Class.forName(name, false, WarmUp.class.getClassLoader())
                        .getDeclaredConstructors();
            } catch (ClassNotFoundException | LinkageError renamed) {
                // Then the launch is only a little slower.
            }
        }
    }
}
