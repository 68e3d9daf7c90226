package dtlab.draw;

import dtlab.scene.Prop;

/** Paints a scene's scenery. */
final class PropPainter {
    private PropPainter() {}

    static void paint(Pen pen, Prop prop, Camera camera, Box stage, Labels labels) {
        Palette palette = pen.palette();
        if (prop instanceof Prop.Solid solid) {
            double left = Math.max(stage.x(), camera.x(solid.left()));
            double right = Math.min(stage.right(), Math.max(left + 3, camera.x(solid.right())));
            double top = Math.max(stage.y(), camera.y(solid.top()));
            pen.fill(
                    new Box(left, top, right - left, Math.min(stage.bottom(), camera.y(solid.bottom())) - top),
                    palette.solid());
        } else if (prop instanceof Prop.Shortfall gap) {
            double top = camera.y(Math.max(gap.reached(), gap.wanted()));
            double bottom = camera.y(Math.min(gap.reached(), gap.wanted()));
            if (bottom - top > 0.2) {
                pen.fill(
                        new Box(camera.area().x(), top, camera.area().width(), bottom - top),
                        palette.tint(palette.bad(), 0.22));
                pen.across(camera.area().x(), camera.area().right(), camera.y(gap.reached()), 1.5, palette.bad());
            }
        } else if (prop instanceof Prop.Level level) {
            double y = camera.y(level.y());
            pen.dashesAcross(camera.area().x(), camera.area().right(), y, 1.5, palette.muted());
            labels.text(pen.say(level.label()), stage.x(), y, Pen.LEFT, Type.SMALL, palette.muted());
        }
    }
}
