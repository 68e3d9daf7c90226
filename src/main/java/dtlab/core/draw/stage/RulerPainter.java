package dtlab.core.draw.stage;

import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Camera;
import dtlab.core.draw.surface.LabelPlacer;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.draw.surface.Ticks;
import dtlab.core.scene.Slot;
import dtlab.core.scene.Viewpoint;
import dtlab.core.text.Numbers;

/** Writes a scale along the ground, and up the side of a graph. */
final class RulerPainter {
    /** Room for one number along the ground and up the side. */
    private static final double ALONG = 72;

    private static final double UP = 56;

    /** A jump's column narrower than this has no ruler: the numbers would crowd it, and its height is what matters. */
    private static final double NARROWEST = 300;

    private RulerPainter() {}

    static void paint(Pen pen, PreparedRun prepared, StageGeometry geometry, Box box, LabelPlacer labels) {
        Viewpoint view = prepared.tracks().get(0).view();
        Camera camera = geometry.camera();
        Palette palette = pen.palette();
        if (view.up() == Slot.WATCHED) {
            for (double level : Ticks.between(
                    prepared.framing().bottom(),
                    prepared.framing().top(),
                    Math.max(2, camera.area().height() / UP))) {
                pen.horizontalLine(camera.area().x(), camera.area().right(), camera.y(level), 1, palette.grid());
                labels.text(
                        Numbers.significant(level, 3),
                        camera.area().x() - 2,
                        camera.y(level),
                        Pen.RIGHT,
                        TextStyle.SMALL,
                        palette.muted());
            }
        }
        Box ground = box.below(geometry.air().height());
        if (ground.height() < StageGeometry.RULER
                || (view.shape() == Viewpoint.Shape.TALL && box.width() < NARROWEST)) {
            return;
        }
        int colour = view.stance() == Viewpoint.Stance.CENTRED ? palette.muted() : palette.onGround();
        double[] ticks = Ticks.between(
                camera.seen().left(), camera.seen().right(), camera.area().width() / ALONG);
        for (int i = ticks.length - 1; i >= 0; i--) {
            String unit = i < ticks.length - 1 ? "" : view.across() == Viewpoint.TIME ? " s" : " px";
            labels.text(
                    Numbers.brief(ticks[i]) + unit,
                    camera.x(ticks[i]),
                    ground.centreY(),
                    Pen.CENTRE,
                    TextStyle.SMALL,
                    colour);
        }
    }
}
