package dtlab.core.draw.view.loop;

import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.loop.listing.ListingLine.Action;
import dtlab.core.text.Names;
import java.util.List;
import java.util.Optional;

/**
 * Paints a loop's listing with the running line lit, and arrows in the margin for the way back to the top of the frame
 * and of the {@code while}. Where there is room, the lane's update follows.
 *
 * @param update the lines that the lane runs in each step
 */
record CodeColumn(Pen pen, LaneListing listing, List<String> update, Box box, TextStyle style, int colour) {
    static final double LEAST_PITCH = 15;

    /** The margin for the arrows, and the most from one line to the next, in font sizes. */
    private static final double MARGIN = 1.1;

    private static final double WIDEST_PITCH = 1.75;

    static double width(Pen pen, LaneListing listing, TextStyle style) {
        double widest = 0;
        for (int line = 0; line < listing.size(); line++) {
            widest = Math.max(widest, pen.width(listing.text(line), style));
        }
        return widest + (MARGIN + 0.4) * style.size();
    }

    /** Returns the box that is lit. A column too low for all the lines shows those around the running one. */
    Optional<Box> paint(Optional<FrameWalk.Stop> running) {
        int shown = Math.min(listing.size(), (int) (box.height() / LEAST_PITCH + 0.01));
        if (shown == 0) {
            return Optional.empty();
        }
        int current = running.map(FrameWalk.Stop::line).orElse(-1);
        int first = Math.max(0, Math.min(listing.size() - shown, current - shown / 2));
        TextStyle small = style.sized(LoopLayout.size(0.8 * style.size()));
        double updateHeight = (update.size() + 0.8) * small.leading();
        boolean withUpdate = box.height() - updateHeight >= listing.size() * style.leading();
        double pitch = Math.min(WIDEST_PITCH * style.size(), (box.height() - (withUpdate ? updateHeight : 0)) / shown);
        double top = box.y() + (box.height() - shown * pitch - (withUpdate ? updateHeight : 0)) / 2;
        double margin = MARGIN * style.size();

        pen.fill(box, pen.palette().panel());
        Optional<Box> lit = running.map(stop -> {
            int end = Math.min(first + shown, (stop.folded() ? listing.find(Action.END) : current) + 1);
            return new Box(box.x(), top + (current - first) * pitch, box.width(), (end - current) * pitch);
        });
        lit.ifPresent(area -> pen.fill(area, LoopPainter.lit(pen, colour)));
        for (int i = 0; i < shown; i++) {
            pen.text(
                    listing.text(first + i),
                    new Box(box.x() + margin, top + i * pitch, box.width() - margin, pitch),
                    Pen.LEFT,
                    style,
                    first + i == current ? pen.palette().ink() : pen.palette().muted());
        }
        if (shown == listing.size()) {
            wayBack(
                    top + (shown - 0.5) * pitch,
                    top + (listing.find(Action.READ) + 0.5) * pitch,
                    0.15,
                    pen.palette().solid());
            if (listing.has(Action.WHILE)) {
                wayBack(
                        top + (listing.find(Action.END) + 0.5) * pitch,
                        top + (listing.find(Action.WHILE) + 0.5) * pitch,
                        0.42,
                        colour);
            }
        }
        if (withUpdate) {
            boolean runs = running.filter(stop -> stop.folded() || listing.action(stop.line()) == Action.UPDATE)
                    .isPresent();
            paintUpdate(
                    new Box(
                            box.x(),
                            top + shown * pitch + 0.6 * small.leading(),
                            box.width(),
                            update.size() * small.leading()),
                    small,
                    runs);
        }
        return lit;
    }

    /** {@code indent} is the arrow's distance from the edge, as a share of the margin. */
    private void wayBack(double from, double to, double indent, int ink) {
        double margin = MARGIN * style.size();
        double x = box.x() + indent * margin;
        double tip = box.x() + 0.95 * margin;
        pen.arrow(new double[] {tip - 2, from, x, from, x, to, tip, to}, style.size() / 12, ink);
    }

    private void paintUpdate(Box area, TextStyle small, boolean runs) {
        if (runs) {
            pen.fill(area, LoopPainter.lit(pen, colour));
        }
        Box lines = area.inset(MARGIN * style.size(), 0, 2, 0);
        pen.horizontalLine(
                lines.x(),
                lines.right() - style.size(),
                area.y() - 0.3 * small.leading(),
                1,
                pen.palette().grid());
        for (int i = 0; i < update.size(); i++) {
            pen.text(
                    Names.oneLine(update.get(i)),
                    lines.below(i * small.leading()).topPart(small.leading()),
                    Pen.LEFT,
                    small,
                    runs ? pen.palette().ink() : pen.palette().muted());
        }
    }
}
