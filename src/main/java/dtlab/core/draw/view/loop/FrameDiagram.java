package dtlab.core.draw.view.loop;

import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.loop.listing.FrameNumbers;
import dtlab.core.loop.listing.ListingLine.Action;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import java.util.ArrayList;
import java.util.List;

/** One frame from top to bottom: a bar for each line that changes dt, the accumulator, the steps, and the block's track. */
record FrameDiagram(Pen pen, LoopPosition position, boolean labelled, int colour) {
    private static final double LEAST_ROW = 15;

    /** The track is as high as this many rows. */
    private static final double TRACK_ROWS = 2;

    /** The accumulator's row is higher than the others by this share, where there is room. */
    private static final double TANK_EXTRA = 0.6;

    /** A row at least this high has its words above its bar; a lower one has them at its two ends. */
    private static final double TWO_STOREYS = 31;

    private static final double NAME_WIDTH = 88;
    private static final double VALUE_WIDTH = 72;

    static double leastHeight(LaneListing listing) {
        return (rows(listing).size() + TRACK_ROWS) * LEAST_ROW;
    }

    /** For each row above the track, the line that it pictures. */
    private static List<Integer> rows(LaneListing listing) {
        var rows = new ArrayList<Integer>();
        for (int line = 0; line < listing.size(); line++) {
            if (listing.action(line).timesTheFrame() || listing.action(line) == Action.FACTOR) {
                rows.add(line);
            }
        }
        if (listing.has(Action.DRAIN)) {
            rows.add(listing.find(Action.DRAIN));
        }
        rows.add(listing.find(Action.UPDATE));
        return rows;
    }

    /** Returns the row that is lit. */
    Box paint(Box box, StepPath path) {
        FrameWalk walk = position.walk();
        FrameWalk.Stop stop = position.stop();
        List<Integer> rows = rows(walk.listing());
        double shares = rows.size() + TRACK_ROWS;
        double even = box.height() / shares;
        double pitch = walk.listing().has(Action.DRAIN)
                ? Math.max(Math.min(even, TWO_STOREYS), box.height() / (shares + TANK_EXTRA))
                : even;
        var places = new ArrayList<Box>();
        Box track = box;
        for (int line : rows) {
            double height = pitch + (walk.listing().action(line) == Action.DRAIN ? (even - pitch) * shares : 0);
            places.add(track.topPart(height));
            track = track.below(height);
        }
        boolean words = labelled && pitch >= LEAST_ROW - 0.01 && box.width() > 1.5 * (NAME_WIDTH + VALUE_WIDTH);
        boolean above = words && pitch >= TWO_STOREYS;
        TextStyle style = TextStyle.SMALL.sized(above ? LoopLayout.size(Math.min(pitch * 0.36, box.width() / 26)) : 14);
        double storey = above ? style.leading() : 0;

        double overhang = TrackPainter.blockSize(track.height() - storey) * TrackPainter.SCREEN / 2 + 3;
        double left = words && !above ? NAME_WIDTH + 3 : overhang;
        double right = words && !above ? VALUE_WIDTH + 3 : overhang;

        int running = rows.indexOf(picturedLine());
        Box lit = running < 0 ? track : places.get(running);
        pen.fill(lit, LoopPainter.lit(pen, colour));
        TimeAxis axis = TimeAxis.of(walk);
        var bars = new TimeBars(pen, walk, stop, axis, colour);
        for (int i = 0; i < rows.size(); i++) {
            int line = rows.get(i);
            Box row = places.get(i);
            Box bar = row.inset(left, above ? storey : 0.1 * pitch, right, 0.1 * pitch);
            Action action = walk.listing().action(line);
            switch (action) {
                case DRAIN -> bars.tank(bar);
                case UPDATE -> bars.steps(bar);
                default -> bars.length(bar, line);
            }
            if (words) {
                label(
                        above ? row.topPart(storey).inset(left, 0) : row.inset(3, 0),
                        name(action),
                        value(line, above),
                        style,
                        above);
            }
        }
        new TrackPainter(pen, walk, stop, path, colour).paint(track.inset(left, storey, right, 0), axis);
        if (words) {
            boolean drawn = walk.hasRun(Action.DRAW, stop);
            String place = Numbers.significant(drawn ? path.onScreen(true) : path.after(stop.updated()), 5);
            String name = drawn ? pen.say("loopview.row.draw") : pen.fit(path.name(), style, NAME_WIDTH - overhang);
            label(above ? track.topPart(storey).inset(left, 0) : track.inset(3, 0), name, place, style, above);
        }
        return lit;
    }

    /** The line whose row shows what the running line does. It has no row where that is the track. */
    private int picturedLine() {
        LaneListing listing = position.walk().listing();
        int line = position.stop().line();
        return switch (listing.action(line)) {
            case SETUP -> listing.find(Action.MEASURE);
            case PACE, GUARD -> listing.find(Action.READ);
            case SIZE, FILL, WHILE, DROP, ALPHA ->
                listing.find(listing.has(Action.DRAIN) ? Action.DRAIN : Action.UPDATE);
            default -> line;
        };
    }

    private String name(Action action) {
        boolean onlyDt = action == Action.DRAIN && !position.walk().listing().has(Action.FILL);
        return pen.say(onlyDt ? "loopview.row.rest" : "loopview.row." + Names.of(action));
    }

    /** A row's number at this stop; nothing until its line has run. */
    private String value(int line, boolean roomy) {
        FrameWalk walk = position.walk();
        FrameWalk.Stop stop = position.stop();
        FrameNumbers numbers = walk.numbers();
        Action action = walk.listing().action(line);
        if (action == Action.DRAIN) {
            return span(walk.level(stop), roomy);
        } else if (action == Action.UPDATE) {
            int count = stop.updated();
            return roomy && count > 1 && numbers.size(count) == numbers.step()
                    ? count + " × " + span(numbers.step(), true) + " = " + span(numbers.simulated(count), true)
                    : span(numbers.simulated(count), roomy);
        } else if (line > stop.line()) {
            return "";
        }
        return action == Action.FACTOR ? Numbers.significant(walk.value(line), 4) : span(walk.value(line), roomy);
    }

    private static String span(double seconds, boolean roomy) {
        double shown = Math.abs(seconds) < FrameNumbers.NEGLIGIBLE ? 0 : seconds;
        return roomy || shown == 0 ? Numbers.fineSpan(shown) : Numbers.span(shown);
    }

    private void label(Box box, String name, String value, TextStyle style, boolean together) {
        TextStyle strong = TextStyle.STRONG.sized(style.size());
        double used = pen.text(
                name,
                together ? box : box.leftPart(NAME_WIDTH),
                Pen.LEFT,
                style,
                pen.palette().muted());
        pen.text(
                value,
                together ? box.inset(used + 0.6 * style.size(), 0, 0, 0) : box.rightPart(VALUE_WIDTH),
                together ? Pen.LEFT : Pen.RIGHT,
                strong,
                pen.palette().ink());
    }
}
