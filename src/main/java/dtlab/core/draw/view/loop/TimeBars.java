package dtlab.core.draw.view.loop;

import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.loop.listing.FrameNumbers;
import dtlab.core.loop.listing.ListingLine.Action;

/** Paints a frame's lengths of time as bars to one scale. What is still to come at the stop is pale. */
record TimeBars(Pen pen, FrameWalk walk, FrameWalk.Stop stop, TimeAxis axis, int colour) {
    /** Steps narrower than this are not told apart. */
    private static final double NARROWEST_STEP = 4;

    /** The frame's length after a line, with what the line did to it. */
    void length(Box bar, int line) {
        Action action = walk.listing().action(line);
        double before = walk.lengthBefore(line);
        double after = action == Action.FACTOR ? before : walk.value(line);
        if (line > stop.line()) {
            fill(bar, 0, after, pale());
            breakMark(bar, after);
            return;
        }
        boolean cut = action == Action.CLAMP && before - after > FrameNumbers.NEGLIGIBLE;
        if (cut) {
            lost(bar, after, before);
        }
        // A line that passes dt on as it is stays in the background.
        boolean idle = action != Action.MEASURE && action != Action.FACTOR && axis.width(bar, after - before) < 1;
        int ink = after < 0 ? pen.palette().bad() : colour;
        fill(
                bar,
                0,
                after,
                action == Action.READ
                        ? pen.palette().solid()
                        : idle ? pen.palette().onSky(ink, 0.45) : ink);
        if (action == Action.FACTOR) {
            divide(bar, after, after / walk.value(line), pen.palette().sky());
        } else if (!cut && axis.span(bar, before, after).width() > bar.height() / 2) {
            boolean onBar = after < 0 || after > before;
            double from = axis.x(bar, after < 0 ? 0 : before);
            pen.arrow(
                    new double[] {from, bar.centreY(), axis.x(bar, after), bar.centreY()},
                    Math.max(1.5, bar.height() / 9),
                    onBar ? pen.palette().sky() : colour);
        }
        breakMark(bar, cut ? before : after);
    }

    /** The accumulator: a row of cells of one step each, which fills from the left and is emptied a cell at a time. */
    void tank(Box bar) {
        FrameNumbers numbers = walk.numbers();
        FrameNumbers.Budget budget = numbers.budget();
        double filled = walk.filled(stop);
        double spent = numbers.spent(stop.drained());
        double kept = filled - walk.dropped(stop);
        double capacity = walk.listing().has(Action.FILL) ? axis.high() : budget.total();
        Box tank = axis.span(bar, 0, capacity);
        pen.fill(tank, pen.palette().panel());
        fill(bar, filled, budget.total(), pale());
        fill(bar, spent, kept, kept < 0 ? pen.palette().bad() : colour);
        if (budget.carried() > spent && kept > spent) {
            fill(bar, spent, Math.min(kept, budget.carried()), pen.palette().onSky(colour, 0.55));
        }
        if (kept < filled) {
            lost(bar, kept, filled);
        }
        divide(bar, capacity, budget.period(), pen.palette().ink());
        pen.frame(tank, thickness(bar), pen.palette().ink());
        breakMark(bar, filled);
    }

    /** The game time that the frame's updates have simulated, a piece for each. */
    void steps(Box bar) {
        FrameNumbers numbers = walk.numbers();
        double all = numbers.simulated(numbers.steps());
        double done = numbers.simulated(stop.updated());
        fill(bar, done, all, pale());
        fill(bar, 0, done, done < 0 ? pen.palette().bad() : colour);
        divide(bar, all, numbers.step(), pen.palette().sky());
    }

    private int pale() {
        return pen.palette().onSky(pen.palette().solid(), 0.2);
    }

    private static double thickness(Box bar) {
        return Math.max(1.5, bar.height() / 12);
    }

    /** A time too short for the scale is still a sliver. */
    private void fill(Box bar, double from, double to, int ink) {
        if (Math.abs(to - from) > FrameNumbers.NEGLIGIBLE) {
            Box span = axis.span(bar, from, to);
            pen.fill(span.leftPart(Math.max(2, span.width())), ink);
        }
    }

    /** Time that is thrown away: hatched, behind the cut. */
    private void lost(Box bar, double from, double to) {
        Box span = axis.span(bar, from, to);
        int bad = pen.palette().bad();
        pen.fill(span, pen.palette().onSky(bad, 0.18));
        double slant = Math.max(8, bar.height() / 2);
        for (double x = span.x(); x + slant <= span.right(); x += 1.5 * slant) {
            pen.stroke(new double[] {x, span.bottom(), x + slant, span.y()}, 1.5, false, bad);
        }
        pen.verticalLine(span.x() + 1, bar.y() - 2, bar.bottom() + 2, 2 * thickness(bar), bad);
    }

    /** Marks every multiple of {@code each} below {@code end}. */
    private void divide(Box bar, double end, double each, int ink) {
        double width = axis.width(bar, each);
        if (each > 0 && width >= NARROWEST_STEP) {
            for (int i = 1; i * each < Math.min(end, axis.high()) - FrameNumbers.NEGLIGIBLE; i++) {
                pen.verticalLine(
                        axis.x(bar, i * each), bar.y(), bar.bottom(), Math.min(thickness(bar), width / 8), ink);
            }
        }
    }

    /** The slanted gap in a bar that is longer than the scale. */
    private void breakMark(Box bar, double seconds) {
        if (seconds > axis.high()) {
            double slant = bar.height() / 3;
            double x = bar.right() - Math.min(bar.width() / 8, 4 * slant);
            double top = bar.y() - 1;
            double bottom = bar.bottom() + 1;
            pen.surface()
                    .fillPolygon(
                            new double[] {x, bottom, x + slant, top, x + 2 * slant, top, x + slant, bottom},
                            pen.palette().sky());
            for (int edge = 0; edge < 2; edge++) {
                pen.stroke(
                        new double[] {x + edge * slant, bottom, x + (edge + 1) * slant, top},
                        1.5,
                        false,
                        pen.palette().ink());
            }
        }
    }
}
