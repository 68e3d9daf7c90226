package dtlab.core.draw.stage;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Camera;
import dtlab.core.draw.surface.LabelPlacer;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Sprites;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.scene.Prop;
import dtlab.core.scene.Viewpoint;
import java.util.Arrays;
import java.util.Optional;

/** Paints a scene's scenery. */
final class PropPainter {
    private PropPainter() {}

    private static void coil(Pen pen, double x, double from, double to) {
        int turns = 10;
        double[] points = new double[2 * (turns + 1)];
        for (int i = 0; i <= turns; i++) {
            points[2 * i] = x + (i == 0 || i == turns ? 0 : i % 2 == 0 ? 6 : -6);
            points[2 * i + 1] = from + (to - from) * i / turns;
        }
        pen.stroke(points, 1.5, false, pen.palette().muted());
    }

    static void paint(Pen pen, Prop prop, LaneMoment moment, StageGeometry geometry, Optional<LabelPlacer> labels) {

        Camera camera = geometry.camera();
        Box stage = geometry.air().below(geometry.headroom());
        Palette palette = pen.palette();
        if (prop instanceof Prop.Solid solid) {
            double left = Math.max(stage.x(), camera.x(solid.left()));
            double right = Math.min(stage.right(), Math.max(left + 3, camera.x(solid.right())));
            double top = Math.max(stage.y(), camera.y(solid.top()));
            var box = new Box(left, top, right - left, Math.min(stage.bottom(), camera.y(solid.bottom())) + 1 - top);
            if (moment.lane().world().keys().isEmpty()) {
                pen.fill(box, palette.ground());
            } else {
                Sprites.ground(pen, box);
            }
        } else if (prop instanceof Prop.Outline outline) {
            double[] points = new double[outline.points().size()];
            Arrays.setAll(
                    points,
                    i -> i % 2 == 0
                            ? camera.x(outline.points().get(i))
                            : camera.y(outline.points().get(i)));
            pen.outline(points, 2, palette.ink());
        } else if (prop instanceof Prop.Coil) {
            pen.horizontalLine(camera.area().x(), camera.area().right(), camera.y(0), 1, palette.grid());
            coil(
                    pen,
                    camera.x(moment.track().across(moment.frame())),
                    camera.y(0),
                    camera.y(moment.track().up(moment.frame())));
        } else if (prop instanceof Prop.Level level) {
            double y = geometry.y(level.y());
            boolean isLedge = moment.track().view().across() != Viewpoint.TIME;
            if (isLedge) {
                Sprites.ground(pen, new Box(stage.x(), y - 2, stage.width(), 8));
            } else {
                pen.horizontalLine(stage.x(), stage.right(), y, 1, palette.solid());
            }
            labels.ifPresent(placer ->
                    placer.text(pen.say(level.label()), stage.x(), y - 12, Pen.LEFT, TextStyle.SMALL, palette.muted()));
        }
    }
}
