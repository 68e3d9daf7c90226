package dtlab.core.draw.view.area;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.Part;
import dtlab.core.draw.finding.Finding;
import dtlab.core.draw.surface.BlockSprite;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Camera;
import dtlab.core.draw.surface.LabelPlacer;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.draw.surface.Ticks;
import dtlab.core.scene.Slot;
import dtlab.core.text.Numbers;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;

/** Lays out the area view, and paints what is around its plot: the block on the bars' sum, and the words. */
record AreaPainter(Pen pen, AreaMoment area, AreaScale scale, Set<Part> parts) {
    private static final double MARGIN = 8;
    private static final double AXIS_ROW = 20;
    private static final double AXIS_GUTTER = 32;
    private static final double SMALLEST_BLOCK = 10;
    private static final double LARGEST_BLOCK = 46;
    private static final double LARGEST_WORDS = 22;

    /** Words and numbers are left out where they would leave the plot lower than this. */
    private static final double LOWEST_PLOT = 44;

    void paint(Box box, double headroom) {
        pen.surface().clip(box);
        Box free = box.below(headroom);
        if (area.exact.isRise()) {
            paintRise(free);
        } else {
            paintRun(free);
        }
        pen.surface().unclip();
    }

    /** The plot, with a column on its right and two lines of words below. */
    private void paintRise(Box free) {
        TextStyle style = TextStyle.STRONG.sized(
                Math.floor(AreaScale.within(Math.min(free.width() / 16, free.height() / 18), 14, LARGEST_WORDS)));
        double wordsHeight = 2 * style.leading() + 4;
        boolean words = parts.contains(Part.VERDICT) && free.height() >= wordsHeight + 2 * (AXIS_ROW + LOWEST_PLOT);
        Box picture = free.inset(0, 0, 0, words ? wordsHeight : 0);
        boolean ruler = parts.contains(Part.RULER) && picture.height() >= 2 * AXIS_ROW + LOWEST_PLOT;
        double size = blockSize(Math.min(picture.width() / 8.5, picture.height() / 7));
        double row = ruler ? AXIS_ROW : MARGIN;
        Box column = picture.rightPart(1.5 * size + MARGIN).inset(0, size + row, MARGIN, row);
        Box plot = picture.inset(ruler ? AXIS_GUTTER : MARGIN, row + MARGIN, column.width() + 2 * MARGIN, row);
        var camera = new Camera(plot, scale.plot());
        var labels = new LabelPlacer(pen, picture);
        new BarsPainter(pen, area, camera).paint();
        column(column, size, ruler ? Optional.of(labels) : Optional.empty());
        if (ruler) {
            axes(camera, labels);
            barAreas(camera, labels);
        }
        if (words && !area.bars.isEmpty()) {
            caption(free.bottomPart(wordsHeight).inset(4, 0), style);
        }
    }

    /** The plot, with a track below it. One row above holds the axis's name and the words. */
    private void paintRun(Box free) {
        double size = blockSize(free.height() / 6);
        boolean roomy = free.height() - size - MARGIN >= 2 * AXIS_ROW + LOWEST_PLOT;
        boolean ruler = roomy && parts.contains(Part.RULER);
        boolean words = parts.contains(Part.VERDICT) && free.height() - size - MARGIN >= AXIS_ROW + LOWEST_PLOT / 2;
        Box inside = free.inset(Math.max(size + 4, ruler ? AXIS_GUTTER + 6 : MARGIN), 0, 2 * MARGIN, 4);
        Box plot = inside.inset(0, ruler || words ? AXIS_ROW + 4 : MARGIN, 0, size + (ruler ? AXIS_ROW : 5));
        var camera = new Camera(plot, scale.plot());
        var labels = new LabelPlacer(pen, free);
        new BarsPainter(pen, area, camera).paint();
        track(inside.bottomPart(size), size);
        if (words && !area.bars.isEmpty()) {
            Finding error = area.errorWords();
            double y = free.y() + AXIS_ROW / 2;
            String said = pen.say(error.words());
            labels.text(said, plot.right(), y, Pen.RIGHT, TextStyle.STRONG, error.colour(pen.palette()));
            double before = plot.right() - pen.width(said, TextStyle.STRONG) - 2 * MARGIN;
            labels.text(
                    pen.say(area.sumWords()),
                    before,
                    y,
                    Pen.RIGHT,
                    TextStyle.STRONG,
                    pen.palette().ink());
            gaps(camera, labels);
        }
        if (ruler) {
            axes(camera, labels);
            barAreas(camera, labels);
        }
    }

    private static double blockSize(double wanted) {
        return Math.floor(AreaScale.within(wanted, SMALLEST_BLOCK, LARGEST_BLOCK));
    }

    /** The bars' areas, one on top of another, with the block on them. */
    private void column(Box box, double size, Optional<LabelPlacer> labels) {
        Palette palette = pen.palette();
        DoubleUnaryOperator y = distance -> box.bottom() - share(distance) * box.height();
        double left = box.centreX() - size / 2;
        slices((from, to, colour) -> pen.fill(
                new Box(left, y.applyAsDouble(to), size, y.applyAsDouble(from) - y.applyAsDouble(to)), colour));
        pen.fill(new Box(box.x(), box.bottom() - 1, box.width(), 5), palette.ground());
        double top = y.applyAsDouble(area.sum);
        double height = area.exact.distance(area.exact.stop());
        double level = y.applyAsDouble(height);
        // The missing height is drawn wider than the block, which would otherwise hide it.
        if (area.error() < 0) {
            double wanted = y.applyAsDouble(area.exact.distance(area.reached));
            pen.fill(
                    new Box(box.x(), wanted, box.width(), top - wanted),
                    palette.onSky(palette.bad(), BarsPainter.LEFT_OUT));
        }
        pen.horizontalDashes(box.x() - MARGIN, box.right() + 4, level, 2.5, palette.ink());
        if (area.lags()) {
            new BlockSprite(box.centreX(), y.applyAsDouble(area.exact.distance(area.due)) - size / 2, size)
                    .paintGhost(pen);
        }
        block(new BlockSprite(box.centreX(), top - size / 2, size));
        labels.ifPresent(placer -> {
            if (!area.lags()) {
                placer.text(
                        AreaMoment.pixels(area.sum),
                        box.centreX(),
                        Math.min(top - size, area.error() < 0 && top - level < size + 22 ? level : top) - 11,
                        Pen.CENTRE,
                        TextStyle.STRONG,
                        palette.ink());
            }
            placer.text(AreaMoment.pixels(height), box.x() - MARGIN, level, Pen.RIGHT, TextStyle.SMALL, palette.ink());
        });
    }

    /** The same laid end to end, with the ghost where the block ought to be. */
    private void track(Box box, double size) {
        Palette palette = pen.palette();
        DoubleUnaryOperator x = distance -> box.x() + share(distance) * box.width();
        slices((from, to, colour) -> pen.fill(
                new Box(x.applyAsDouble(from), box.centreY(), x.applyAsDouble(to) - x.applyAsDouble(from), size / 2),
                colour));
        double wanted = x.applyAsDouble(area.exact.distance(area.reached)) - size;
        double front = x.applyAsDouble(area.sum);
        if (wanted > front + MARGIN) {
            pen.arrow(
                    new double[] {wanted - 3, box.centreY(), front + 2, box.centreY()},
                    Math.max(2, size / 10),
                    area.lostTimeColour(palette));
        }
        pen.horizontalLine(box.x() - size, box.right(), box.bottom() + 1, 2, palette.ground());
        if (area.exact.stop() < scale.plot().right()) {
            double wall = x.applyAsDouble(area.exact.distance(area.exact.stop()));
            pen.fill(new Box(wall, box.y() - 2, 6, size + 2), palette.ground());
        }
        new BlockSprite(x.applyAsDouble(area.exact.distance(area.due)) - size / 2, box.centreY(), size).paintGhost(pen);
        block(new BlockSprite(x.applyAsDouble(area.sum) - size / 2, box.centreY(), size));
    }

    /** Paints the part of a column or track between two distances. */
    private interface Slice {
        void paint(double from, double to, int colour);
    }

    /** A slice for each bar, and over them whatever is beyond the exact distance. */
    private void slices(Slice slice) {
        Palette palette = pen.palette();
        slice.paint(0, area.sum, BarsPainter.shade(palette, area.moment, 0));
        for (int i = 1; i < area.bars.size(); i += 2) {
            double from = area.bars.get(i - 1).sum();
            double to = Math.min(area.sum, area.bars.get(i).sum());
            if (share(to) - share(from) > 0.004) {
                slice.paint(from, to, BarsPainter.shade(palette, area.moment, i));
            }
        }
        slice.paint(area.exact.distance(area.reached), area.sum, palette.bad());
    }

    private double share(double distance) {
        return AreaScale.within(distance / scale.distance(), 0, 1);
    }

    private void block(BlockSprite sprite) {
        LaneMoment moment = area.moment;
        sprite.paint(
                pen,
                moment.frozen()
                        ? pen.palette().solid()
                        : pen.palette().lane(moment.track().index()),
                moment.frozen() ? BlockSprite.Face.ASLEEP : BlockSprite.Face.RIGHT);
    }

    private void axes(Camera camera, LabelPlacer labels) {
        Box plot = camera.area();
        ExactMotion exact = area.exact;
        int muted = pen.palette().muted();
        double below = plot.bottom() + AXIS_ROW / 2 + 1;
        String name = Slot.BLOCK.get(exact.velocitySlot()) + " (px/s)";
        labels.text(name, plot.x(), plot.y() - AXIS_ROW / 2 - 4, Pen.LEFT, TextStyle.SMALL, muted);
        double speed = exact.startVelocity();
        labels.text(AreaMoment.pixels(speed), plot.x() - 1, camera.y(speed), Pen.RIGHT, TextStyle.SMALL, muted);
        double[] times = exact.isRise()
                ? new double[] {exact.stop(), 0}
                : Ticks.between(0, camera.seen().right(), plot.width() / 110);
        for (double time : times) {
            String words = time == 0 ? "0" : Numbers.significant(time, 3) + " s";
            labels.text(words, camera.x(time), below, Pen.CENTRE, TextStyle.SMALL, muted);
        }
        if (exact.isRise()) {
            labels.text(
                    pen.say("view.area.gameTime"),
                    camera.x(exact.stop() / 2) - 6,
                    below,
                    Pen.CENTRE,
                    TextStyle.SMALL,
                    muted);
        }
    }

    /** Each bar's area in pixels, at its foot, where it is wide enough. */
    private void barAreas(Camera camera, LabelPlacer labels) {
        for (Bar bar : area.bars) {
            double left = camera.x(bar.start());
            double width = camera.x(Math.min(bar.end(), camera.seen().right())) - left;
            if (width >= AXIS_ROW && camera.area().height() >= LOWEST_PLOT) {
                String words = AreaMoment.pixels(bar.area());
                TextStyle style = TextStyle.SMALL.sized(Math.floor(
                        AreaScale.within(Math.min(width / 4, camera.area().height() / 14), 14, LARGEST_WORDS)));
                if (pen.width(words, style) + 6 <= width) {
                    boolean onRed = bar.overshoots(area.exact) && left + width / 2 > camera.x(area.exact.stop());
                    int colour = onRed ? pen.palette().panel() : pen.palette().ink();
                    // The exact line comes down through the middle of a rise's last bar, so that number keeps left.
                    boolean crossed =
                            area.exact.isRise() && !onRed && bar.end() >= area.exact.stop() - StepBars.ROUNDING;
                    double x = left + (crossed ? pen.width(words, style) / 2 + 3 : width / 2);
                    labels.text(words, x, camera.y(0) - style.size() * 0.8, Pen.CENTRE, style, colour);
                }
            }
        }
    }

    /** How long each gap is, where the words fit in it. */
    private void gaps(Camera camera, LabelPlacer labels) {
        for (Bar bar : area.bars) {
            double left = camera.x(bar.end());
            double width = camera.x(bar.end() + bar.skipped()) - left;
            if (width >= AXIS_GUTTER) {
                String words = pen.say("view.area.skipped", Numbers.span(bar.skipped()));
                if (pen.width(words, TextStyle.STRONG) + 6 <= width) {
                    double y = camera.y(area.exact.startVelocity() / 2);
                    labels.text(
                            words,
                            left + width / 2,
                            y,
                            Pen.CENTRE,
                            TextStyle.STRONG,
                            pen.palette().ink());
                }
            }
        }
    }

    /** The sum and the error, a line each. In a narrow lane the error takes both lines, since the column has the sum. */
    private void caption(Box box, TextStyle largest) {
        Finding error = area.errorWords();
        String sum = pen.say(area.sumWords());
        String wrong = pen.say(error.words());
        String longer = pen.width(sum, largest) > pen.width(wrong, largest) ? sum : wrong;
        TextStyle style = pen.shrunkToFit(longer, largest, box.width());
        boolean both = pen.width(longer, style) <= box.width();
        List<String> lines = both ? List.of(sum, wrong) : pen.wrap(wrong, style, box.width(), 2);
        for (int i = 0; i < lines.size(); i++) {
            int colour = both && i == 0 ? pen.palette().ink() : error.colour(pen.palette());
            pen.text(lines.get(i), box.centreX(), box.y() + (i + 0.5) * largest.leading(), Pen.CENTRE, style, colour);
        }
    }
}
