package dtlab.core.draw.surface;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A surface that remembers what was drawn on it. Two such pictures can be compared, so that only the part that has
 * changed is painted again: from one frame to the next that is seldom more than the block and its surroundings.
 */
public final class DisplayList implements Surface {
    /** Rounding to pixels, smoothed edges and a glyph's overhang reach at most this far past a shape. */
    private static final double FRINGE = 3;

    private enum Kind {
        RECTANGLE,
        POLYGON,
        LINE,
        DASHES,
        TEXT
    }

    /** {@code points} are a rectangle's corner and size, a path, or the start of some text. */
    private static final class Shape {
        private final Key key;
        private final double[] points;
        private final Box bounds;

        Shape(Key key, double[] points, Box bounds) {
            this.key = key;
            this.points = points;
            this.bounds = bounds;
        }
    }

    /** Shapes with one key are the same shape, but for how their points go on after the first. */
    private record Key(
            Kind kind,
            double x,
            double y,
            double width,
            int colour,
            String words,
            TextStyle type,
            @Nullable Box clip) {
        /** The place and colour tell nearly all shapes apart, at a fraction of the cost of hashing everything. */
        @Override
        public int hashCode() {
            return (Double.hashCode(x) * 31 + Double.hashCode(y)) * 31 + colour;
        }
    }

    private final ToDoubleBiFunction<String, TextStyle> widths;
    private final List<Shape> shapes = new ArrayList<>();
    private @Nullable Box clip;

    public DisplayList(ToDoubleBiFunction<String, TextStyle> widths) {
        this.widths = widths;
    }

    @Override
    public void fillRect(double x, double y, double width, double height, int colour) {
        add(Kind.RECTANGLE, new double[] {x, y, width, height}, 0, colour, new Box(x, y, width, height));
    }

    @Override
    public void fillPolygon(double[] points, int colour) {
        add(Kind.POLYGON, points.clone(), 0, colour, around(points, 0, 0));
    }

    @Override
    public void stroke(double[] points, double width, boolean dashed, int colour) {
        add(dashed ? Kind.DASHES : Kind.LINE, points.clone(), width, colour, around(points, 0, width));
    }

    private void add(Kind kind, double[] points, double width, int colour, Box bounds) {
        // What a clip hides changes nothing, such as the part of a scrolling level that is off its stage.
        Box seen = clip == null ? bounds : bounds.intersection(clip);
        shapes.add(
                new Shape(new Key(kind, points[0], points[1], width, colour, "", TextStyle.SMALL, clip), points, seen));
    }

    @Override
    public void text(String words, double x, double baseline, TextStyle type, int colour) {
        double size = type.size();
        shapes.add(new Shape(
                new Key(Kind.TEXT, x, baseline, 0, colour, words, type, clip),
                new double[] {x, baseline},
                new Box(x - size / 4, baseline - 1.2 * size, width(words, type) + size / 2, 1.6 * size)));
    }

    @Override
    public double width(String words, TextStyle type) {
        return widths.applyAsDouble(words, type);
    }

    @Override
    public void clip(Box box) {
        clip = box;
    }

    @Override
    public void unclip() {
        clip = null;
    }

    /** The box around a path from one of its coordinates on. */
    private static Box around(double[] points, int from, double margin) {
        double left = points[from];
        double right = left;
        double top = points[from + 1];
        double bottom = top;
        for (int i = from + 2; i < points.length; i += 2) {
            left = Math.min(left, points[i]);
            right = Math.max(right, points[i]);
            top = Math.min(top, points[i + 1]);
            bottom = Math.max(bottom, points[i + 1]);
        }
        return new Box(left, top, right - left, bottom - top).inset(-margin, -margin);
    }

    /** A box outside which this picture is the same as an earlier one; empty if they are the same everywhere. */
    Optional<Box> changeSince(DisplayList earlier) {
        var places = new HashMap<Key, ArrayDeque<Integer>>();
        for (int i = 0; i < earlier.shapes.size(); i++) {
            places.computeIfAbsent(earlier.shapes.get(i).key, key -> new ArrayDeque<>(1))
                    .add(i);
        }
        var changes = new ArrayList<Box>();
        // Shapes are paired in order, since one that has moved in front of another changes the picture too.
        int next = 0;
        for (Shape shape : shapes) {
            ArrayDeque<Integer> candidates = places.get(shape.key);
            while (candidates != null && !candidates.isEmpty() && candidates.getFirst() < next) {
                candidates.removeFirst();
            }
            if (candidates == null || candidates.isEmpty()) {
                changes.add(shape.bounds);
                continue;
            }
            for (int place = candidates.removeFirst(); next < place; next++) {
                changes.add(earlier.shapes.get(next).bounds);
            }
            addDifference(earlier.shapes.get(next++), shape, changes);
        }
        earlier.shapes.subList(next, earlier.shapes.size()).forEach(shape -> changes.add(shape.bounds));
        return changes.stream().reduce(Box::union).map(box -> box.inset(-FRINGE, -FRINGE));
    }

    private static void addDifference(Shape before, Shape now, List<Box> changes) {
        int same = 0;
        while (same < Math.min(before.points.length, now.points.length) && before.points[same] == now.points[same]) {
            same++;
        }
        if (same == before.points.length && same == now.points.length) {
            return;
        }
        // A line that has grown differs only from the last point that the two have in common.
        boolean line = now.key.kind == Kind.LINE || now.key.kind == Kind.DASHES;
        int from = Math.max(0, same / 2 * 2 - 2);
        changes.add(line ? around(before.points, from, now.key.width) : before.bounds);
        changes.add(line ? around(now.points, from, now.key.width) : now.bounds);
    }

    /** Draws the whole picture. */
    public void paint(Surface surface) {
        replay(surface, null);
    }

    /** Draws the picture over an earlier one that is on a surface, where the two differ. */
    public void paintOver(DisplayList earlier, Surface surface) {
        changeSince(earlier).ifPresent(area -> replay(surface, area));
    }

    private void replay(Surface surface, @Nullable Box area) {
        Box reach = area == null ? null : area.inset(-2 * FRINGE, -2 * FRINGE);
        Box inForce = null;
        for (int i = 0; i < shapes.size(); i++) {
            Shape shape = shapes.get(i);
            Key key = shape.key;
            if (reach != null && !shape.bounds.overlaps(reach)) {
                continue;
            }
            Box wanted = area == null ? key.clip : key.clip == null ? area : area.intersection(key.clip);
            if (wanted != null && (wanted.width() == 0 || wanted.height() == 0)) {
                continue;
            }
            if (!Objects.equals(wanted, inForce)) {
                if (inForce != null) {
                    surface.unclip();
                }
                inForce = wanted;
                if (wanted != null) {
                    surface.clip(wanted);
                }
            }
            switch (key.kind) {
                case RECTANGLE -> fillUncovered(surface, shape, shapes.get(Math.min(i + 1, shapes.size() - 1)));
                case POLYGON -> surface.fillPolygon(shape.points, key.colour);
                case LINE, DASHES -> surface.stroke(shape.points, key.width, key.kind == Kind.DASHES, key.colour);
                case TEXT -> surface.text(key.words, key.x, key.y, key.type, key.colour);
            }
        }
        if (inForce != null) {
            surface.unclip();
        }
    }

    /**
     * Fills a rectangle, but for a band that the next shape hides. A lane begins with its panel, its sky and perhaps a
     * game's field on top of each other, and large fills are slow without a GPU.
     */
    private static void fillUncovered(Surface surface, Shape shape, Shape next) {
        double[] own = shape.points;
        double[] cover = next.points;
        boolean banded = !next.equals(shape)
                && next.key.kind == Kind.RECTANGLE
                && next.key.colour >>> 24 == 0xFF
                && next.key.clip == null
                && cover[0] == own[0]
                && cover[2] == own[2]
                && cover[3] > 4 * FRINGE
                && cover[1] >= own[1]
                && cover[1] + cover[3] <= own[1] + own[3];
        if (banded) {
            // Both strips reach under the cover, so that rounding leaves no seam.
            double below = Math.floor(cover[1] + cover[3] - own[1] - FRINGE);
            surface.fillRect(own[0], own[1], own[2], cover[1] - own[1] + FRINGE, shape.key.colour);
            surface.fillRect(own[0], own[1] + below, own[2], own[3] - below, shape.key.colour);
        } else {
            surface.fillRect(own[0], own[1], own[2], own[3], shape.key.colour);
        }
    }
}
