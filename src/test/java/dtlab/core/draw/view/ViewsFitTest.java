package dtlab.core.draw.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.draw.surface.InkSurface;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.view.area.AreaView;
import dtlab.core.draw.view.phase.PhaseView;
import dtlab.core.draw.view.player.PlayerView;
import dtlab.core.experiment.run.Experiments;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.run.Yaml;
import dtlab.core.format.Examples;
import dtlab.core.text.Lang;
import dtlab.core.time.ClockKind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the area, phase and player views owe to any run. */
class ViewsFitTest {
    private static final List<View> VIEWS = List.of(new AreaView(), new PhaseView(), new PlayerView());
    private static final List<Box> BOXES = List.of(
            new Box(0, 0, 1272, 500),
            new Box(0, 0, 250, 420),
            new Box(0, 0, 900, 110),
            new Box(0, 0, 118, 60),
            new Box(0, 0, 3, 2));

    /** Text stays in its box and apart, coordinates are finite, and with no parts there is no text and little work. */
    private static void check(String name, Run run) {
        PreparedRun prepared = PreparedRun.of(run);
        for (View view : VIEWS) {
            for (LaneTrack track :
                    prepared.tracks().stream().filter(view::suits).toList()) {
                String where = name + ", " + view.getClass().getSimpleName() + ", lane " + track.index();
                View.Painter painter = view.prepare(prepared, Part.ALL);
                for (double share : new double[] {0, 0.3, 1}) {
                    for (Box box : BOXES) {
                        var ink = new InkSurface();
                        var pen = new Pen(ink, DrawStyle.of(Palette.LIGHT, share < 1 ? Lang.ZH : Lang.EN));
                        painter.paint(
                                pen, view.momentAt(track, share * run.duration()), box, Math.min(20, box.height()));
                        assertEquals(List.of(), ink.faults(box), where + ", " + box);
                    }
                }
                int shapes = ShapeSurface.of(view, prepared, track.index(), run.duration())
                        .shapes
                        .size();
                assertTrue(shapes > 0 && shapes < 3000, where + ": " + shapes);
            }
        }
    }

    @Test
    void everyExample() {
        Examples.names().forEach(name -> check(name, Yaml.example(name)));
    }

    @Test
    void extremeRuns() {
        for (String scene : List.of("run", "wall", "jump", "spring", "orbit", "bounce", "dash")) {
            check(scene + " paused", Experiments.scene(scene).timeScale(0).run());
            check(
                    scene + " with no frames",
                    Experiments.scene(scene).fps(1).seconds(0.5).run());
            check(
                    scene + " set back",
                    Experiments.scene(scene)
                            .clock(ClockKind.WALL)
                            .clockJump(0.1, -5)
                            .run());
            check(
                    scene + " at 1000 FPS",
                    Experiments.scene(scene).fps(1000).seconds(20).run());
        }
        check(
                "diverged",
                Experiments.scene("spring")
                        .param("period", 0.01)
                        .fps(10)
                        .seconds(60)
                        .run());
    }

    @Test
    void eachViewSuitsItsScenes() {
        var suited = new ArrayList<String>();
        for (View view : VIEWS) {
            suited.add(Stream.of("run", "wall", "jump", "spring", "orbit", "bounce", "dash", "blaster")
                    .filter(scene -> view.suits(
                            PreparedRun.of(Experiments.scene(scene).seconds(0.1).run())
                                    .tracks()
                                    .get(0)))
                    .collect(Collectors.joining(" ")));
        }
        assertEquals(List.of("run wall jump", "jump spring orbit bounce", "run wall jump dash"), suited);
    }
}
