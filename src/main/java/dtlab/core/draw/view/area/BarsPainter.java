package dtlab.core.draw.view.area;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Camera;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Polyline;

/** Paints the plot: the bars, the error between them and the exact line, the line itself and the playhead. */
record BarsPainter(Pen pen, AreaMoment area, Camera camera) {
    /** Bars at least this wide are parted by a line. Thinner ones are told apart by their shades. */
    private static final double PARTED = 7;

    /** A shape that is thinner than this cannot be seen. */
    private static final double VISIBLE = 0.05;

    /** The share of its colour that an area which was left out is filled with. */
    static final double LEFT_OUT = 0.6;

    /** The same for time that was never simulated. */
    private static final double HOLLOW = 0.08;

    /** Bars alternate between two shades, as their slices of the column do. */
    static int shade(Palette palette, LaneMoment moment, int index) {
        return palette.onSky(palette.lane(moment.track().index()), index % 2 == 0 ? 0.3 : 0.4);
    }

    void paint() {
        Palette palette = pen.palette();
        ExactMotion exact = area.exact;
        if (!area.complete) {
            underLine(
                    area.reached,
                    area.due,
                    area.lags()
                            ? palette.onSky(area.lostTimeColour(palette), HOLLOW)
                            : palette.onSky(palette.solid(), 0.25));
        }
        for (int i = 0; i < area.bars.size(); i++) {
            Bar bar = area.bars.get(i);
            band(bar.start(), bar.end(), 0, 0, bar.left(), bar.right(), shade(palette, area.moment, i));
            gap(bar);
            double stop = AreaScale.within(exact.stop(), bar.start(), bar.end());
            error(bar, bar.start(), stop, exact.velocity(bar.start()), exact.velocity(stop));
            if (bar.overshoots(exact)) {
                error(bar, stop, bar.end(), 0, 0);
            }
        }
        area.bars.forEach(this::edges);
        Box plot = camera.area();
        pen.horizontalLine(plot.x(), plot.right(), camera.y(0), 2, palette.ground());
        pen.verticalLine(plot.x() - 1, plot.y() - 6, plot.bottom() + 1, 2, palette.ground());
        exactLine();
        if (area.due > 0 && area.due < camera.seen().right() - StepBars.ROUNDING) {
            pen.verticalLine(camera.x(area.due), plot.y() - 6, plot.bottom(), 2, palette.accent());
        }
        if (area.lags() || (area.coversWrongTime() && !area.complete)) {
            // From the time that is due to the time that the bars have reached.
            double y = plot.y() + plot.height() * 0.7;
            double reached = Math.min(plot.right(), camera.x(area.reached));
            pen.verticalLine(reached, y - 10, plot.bottom(), 1.5, area.lostTimeColour(palette));
            pen.arrow(
                    new double[] {Math.min(plot.right(), camera.x(area.due)), y, reached, y},
                    4,
                    area.lostTimeColour(palette));
        }
    }

    /** Time that was never simulated is left hollow, so that it is not taken for a bar. */
    private void gap(Bar bar) {
        double left = camera.x(bar.end());
        double width = camera.x(bar.end() + bar.skipped()) - left;
        if (width < VISIBLE) {
            return;
        }
        int colour = area.lostTimeColour(pen.palette());
        double top = y(area.exact.startVelocity());
        var hollow = new Box(left, top, width, y(0) - top);
        if (width >= 2 * PARTED) {
            underLine(bar.end(), bar.end() + bar.skipped(), pen.palette().onSky(colour, HOLLOW));
            pen.frame(hollow, 2, colour);
        } else {
            pen.fill(hollow.topPart(Math.min(5, hollow.height())), colour);
        }
    }

    private void exactLine() {
        ExactMotion exact = area.exact;
        double right = camera.seen().right();
        double stop = Math.min(exact.stop(), right);
        var line = new Polyline();
        line.add(camera.x(0), camera.y(exact.startVelocity()));
        line.add(camera.x(stop), camera.y(exact.velocity(stop)));
        if (stop < right && !exact.isRise()) {
            line.add(camera.x(stop), camera.y(0));
        }
        pen.stroke(line.points(), 2.5, true, pen.palette().ink());
    }

    /** The line that parts a bar from the next, and a point on a bar that is too tall for the plot. */
    private void edges(Bar bar) {
        double left = camera.x(bar.start());
        double right = camera.x(bar.end());
        double top = y(bar.right());
        if (right - left >= PARTED && bar.end() < camera.seen().right()) {
            pen.verticalLine(
                    right,
                    Math.min(top, y(0)),
                    Math.max(top, y(0)),
                    1.5,
                    pen.palette().sky());
        }
        if (bar.left() > camera.seen().top() * 1.001) {
            double middle = (left + right) / 2;
            pen.surface()
                    .fillPolygon(
                            new double[] {middle - 5, top, middle, top - 7, middle + 5, top},
                            pen.palette().bad());
        }
    }

    /** Fills what lies between a bar's top and a straight piece of the exact line. */
    private void error(Bar bar, double from, double to, double exactFrom, double exactTo) {
        if (to <= from) {
            return;
        }
        double overFrom = bar.heightAt(from) - exactFrom;
        double overTo = bar.heightAt(to) - exactTo;
        double share = overFrom * overTo < 0 ? overFrom / (overFrom - overTo) : 1;
        double cross = from + (to - from) * share;
        double exactCross = exactFrom + (exactTo - exactFrom) * share;
        int first = errorColour(share < 1 ? overFrom : overFrom + overTo);
        band(from, cross, exactFrom, exactCross, bar.heightAt(from), bar.heightAt(cross), first);
        band(cross, to, exactCross, exactTo, bar.heightAt(cross), bar.heightAt(to), errorColour(overTo));
    }

    private int errorColour(double excess) {
        Palette palette = pen.palette();
        return palette.onSky(
                area.exact.isRise() ? palette.bad() : area.lostTimeColour(palette), excess > 0 ? 1 : LEFT_OUT);
    }

    private void underLine(double from, double until, int colour) {
        double to = Math.min(until, area.exact.stop());
        band(from, to, 0, 0, area.exact.velocity(from), area.exact.velocity(to), colour);
    }

    /** Fills the shape between two straight lines, each given by its velocities at two times. */
    private void band(
            double from, double to, double oneFrom, double oneTo, double otherFrom, double otherTo, int colour) {
        double end = Math.min(to, camera.seen().right());
        double left = camera.x(from);
        double right = camera.x(end);
        if (right - left < VISIBLE) {
            return;
        }
        double share = (end - from) / (to - from);
        double[] ys = {
            y(oneFrom),
            y(oneFrom + (oneTo - oneFrom) * share),
            y(otherFrom + (otherTo - otherFrom) * share),
            y(otherFrom)
        };
        if (Math.abs(ys[0] - ys[3]) + Math.abs(ys[1] - ys[2]) < VISIBLE) {
            return;
        }
        if (ys[0] == ys[1] && ys[2] == ys[3]) {
            pen.fill(new Box(left, Math.min(ys[0], ys[3]), right - left, Math.abs(ys[0] - ys[3])), colour);
        } else {
            pen.surface().fillPolygon(new double[] {left, ys[0], right, ys[1], right, ys[2], left, ys[3]}, colour);
        }
    }

    private double y(double velocity) {
        return AreaScale.within(
                camera.y(velocity), camera.area().y(), camera.area().bottom());
    }
}
