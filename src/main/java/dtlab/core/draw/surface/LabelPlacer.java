package dtlab.core.draw.surface;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Places small labels so that none leaves its box or covers an earlier one. One that cannot be placed is left out. */
public final class LabelPlacer {
    private final Pen pen;
    private final Box bounds;
    private final List<Box> taken = new ArrayList<>();

    public LabelPlacer(Pen pen, Box bounds) {
        this.pen = pen;
        this.bounds = bounds;
    }

    /** Plain text at a point, pushed inside the bounds if need be. */
    public void text(String words, double x, double y, double align, TextStyle type, int colour) {
        claim(pen.width(words, type) + 6, type.size() + 2, x, y, align)
                .ifPresent(box -> pen.text(words, box.centreX(), box.centreY(), Pen.CENTRE, type, colour));
    }

    /** Bold text on a filled background, moved down past earlier labels. */
    public void chip(String words, double x, double y, double align, int colour) {
        String shown = pen.fit(words, TextStyle.STRONG, bounds.width() - 14);
        for (double row = y; row < bounds.bottom() + 11 && !shown.isEmpty(); row += 24) {
            Optional<Box> place = claim(pen.width(shown, TextStyle.STRONG) + 12, 22, x, row, align);
            if (place.isPresent()) {
                pen.fill(place.get(), colour);
                pen.text(
                        shown,
                        place.get(),
                        Pen.CENTRE,
                        TextStyle.STRONG,
                        pen.palette().panel());
                return;
            }
        }
    }

    /** Reserves a box near a point, if it is free. */
    public Optional<Box> claim(double width, double height, double x, double y, double align) {
        var box = new Box(
                Math.max(bounds.x(), Math.min(bounds.right() - width, x - width * align)),
                Math.max(bounds.y(), Math.min(bounds.bottom() - height, y - height / 2)),
                width,
                height);
        if (width > bounds.width() || height > bounds.height() || taken.stream().anyMatch(box::overlaps)) {
            return Optional.empty();
        }
        taken.add(box);
        return Optional.of(box);
    }
}
