package dtlab.window;

import dtlab.core.draw.PreparedRun;
import dtlab.core.experiment.run.Run;
import dtlab.core.format.Examples;
import dtlab.window.widgets.Fonts;

/**
 * Does on a second thread what a launch will soon need, while JavaFX starts. Most of a launch is the loading of
 * classes. JavaFX's are only loaded and linked here: initialising them on two threads at once could deadlock.
 */
final class WarmUp {
    private static final String VIEWS =
            "model.WindowContext model.Localizer shell.MainWindow shell.WindowCommands shell.Presenter shell.WindowFrame"
                    + " shell.HintBar shell.TopBar shell.Theme widgets.Commands widgets.Command widgets.Pulse widgets.CanvasPane"
                    + " widgets.CanvasSurface settings.SliderBar settings.SliderView lanes.LanesView lanes.CaptureView"
                    + " lanes.TransportBar lanes.TimelineView plots.PlotsView lesson.StepControls";
    private static final String CONTROLS =
            "Button Label ToggleButton MenuButton ChoiceBox Slider TextField ScrollPane ScrollBar ContextMenu";
    private static final String PAINTERS =
            "surface.Pen lane.LanesPainter lane.LaneLayout lane.LanePainter lane.CodePainter stage.StagePainter"
                    + " stage.TrailPainter stage.ErrorPainter plot.TimelinePainter";

    private WarmUp() {}

    static void start() {
        var thread = new Thread(WarmUp::run, "dtlab-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    private static void run() {
        PreparedRun.of(Run.of(Examples.load(Examples.OPENING)));
        Fonts.unpack();
        link("dtlab.window.", VIEWS, "");
        link("javafx.scene.control.", CONTROLS, "");
        link("javafx.css.", "CssParser CssLexer", "");
        link("javafx.scene.control.skin.", CONTROLS, "Skin");
        link(
                "com.sun.javafx.scene.control.behavior.",
                "Button ToggleButton MenuButton ChoiceBox Slider TextField ScrollPane ScrollBar",
                "Behavior");
        link("dtlab.core.draw.", PAINTERS, "");
        link("com.sun.javafx.sg.prism.", "NGCanvas NGRegion NGText NGPath", "");
        link("com.sun.marlin.", "Renderer Stroker Dasher RendererContext", "");
    }

    private static void link(String prefix, String names, String suffix) {
        for (String name : names.split(" ", -1)) {
            try {
                // Reflection links a class without initialising it.
                var unused = Class.forName(prefix + name + suffix, false, WarmUp.class.getClassLoader())
                        .getDeclaredConstructors();
            } catch (ClassNotFoundException | LinkageError renamed) {
                // Then the launch is only a little slower.
            }
        }
    }
}
