package dtlab.window;

import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.lane.LaneOptions;
import dtlab.core.draw.lane.LanesPainter;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.DisplayList;
import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.draw.surface.MeasuringSurface;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.experiment.run.Run;
import dtlab.core.format.ExperimentWriter;
import dtlab.core.player.Opening;
import dtlab.core.player.Session;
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
            var shown = new DisplayList(WarmUp::roughWidth);
            for (SliderSetting slider : SliderSetting.values()) {
                List<Double> stops = slider.stops();
                int stride = slider == SliderSetting.FPS ? 1 : REHEARSAL_STRIDE;
                for (int i = 0; i < stops.size(); i += stride) {
                    slider.write(session, stops.get(i));
                    shown = paintOver(shown, session.prepared().get(), Lang.EN);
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

    private static DisplayList paintOver(DisplayList earlier, PreparedRun run, Lang lang) {
        var picture = new DisplayList(WarmUp::roughWidth);
        var pen = new Pen(picture, DrawStyle.of(Palette.LIGHT, lang));
        new LanesPainter(pen, run, LaneOptions.of(run.experiment().presentation()), new Box(0, 0, 1272, 545))
                .paint(pen, run.run().duration());
        picture.paintOver(earlier, new MeasuringSurface(WarmUp::roughWidth));
        return picture;
    }

    /** The real widths belong to the JavaFX thread. */
    private static double roughWidth(String words, TextStyle style) {
        return words.length() * style.size() / 2;
    }

    private static void prepareFirstFrame(Lang lang) {
        PreparedRun opening = PreparedRun.of(Run.of(Opening.experiment()));
        Fonts.unpack();
        List<String> classes = Boolean.getBoolean(WITHOUT_LIST)
                ? List.of()
                : Strings.lines(Resources.text(CLASS_LIST)).toList();
        int painting = Math.max(0, classes.indexOf(FIRST_TO_PAINT));
        link(classes.subList(0, painting));
        paintOver(new DisplayList(WarmUp::roughWidth), opening, lang);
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
