package dtlab.core.draw.figure;

import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.surface.BlockSprite;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.loop.LoopKind;
import dtlab.core.text.Names;
import java.util.ArrayList;
import java.util.List;

/** Names the shapes on a figure's stages, and no others. The other views label their own. */
final class FigureLegend {
    private static final double SYMBOL = 22;
    private static final double SYMBOL_GAP = 5;
    private static final double ENTRY_GAP = 14;
    private static final double ROW = 19;
    private static final double BLOCK = 12;

    private enum Entry {
        BLOCK,
        GHOST,
        REFERENCE,
        EXACT,
        REFERENCE_PATH,
        FRAMES,
        LEAP
    }

    private final boolean race;
    private final List<Entry> entries = new ArrayList<>();

    /** {@code staged} are the lanes that are shown on a stage, up to the real time {@code end}. */
    FigureLegend(PreparedRun prepared, List<LaneTrack> staged, boolean overlaid, double end) {
        race = prepared.isFlat();
        // Scenery and an arcade screen are recognised without a key.
        if (staged.isEmpty()
                || staged.get(0).view().isWrappingField()
                || (!overlaid && staged.get(0).scenery().isSet())) {
            return;
        }
        LaneTrack first = staged.get(0);
        boolean exact =
                staged.stream().allMatch(track -> track.lane().ghostCaveat().isEmpty());
        boolean markers = overlaid && staged.size() > 1 && !prepared.isFlat();
        if (!markers) {
            entries.add(Entry.BLOCK);
        }
        entries.add(exact || first.lane().hasTarget() ? Entry.GHOST : Entry.REFERENCE);
        if (first.isAmongScripts() && !overlaid) {
            return;
        }
        if (!prepared.isFlat() && first.exactPath().size() > 1) {
            entries.add(exact ? Entry.EXACT : Entry.REFERENCE_PATH);
        }
        if (!markers && staged.stream().anyMatch(track -> track.lane().frameAt(end) > 0)) {
            entries.add(Entry.FRAMES);
        }
        if (staged.stream().anyMatch(track -> leapsBy(track, end))) {
            entries.add(Entry.LEAP);
        }
    }

    private static boolean leapsBy(LaneTrack track, double real) {
        return track.lane().setup().loop().timeBasis() != LoopKind.TimeBasis.FRAME
                && track.leaps().stream()
                        .anyMatch(leap -> leap.first() <= track.lane().frameAt(real));
    }

    double height(Pen pen, double width) {
        return places(pen, new Box(0, 0, width, 0)).stream()
                .mapToDouble(Box::bottom)
                .max()
                .orElse(0);
    }

    void paint(Pen pen, Box box) {
        List<Box> places = places(pen, box);
        for (int i = 0; i < entries.size(); i++) {
            Box place = places.get(i);
            symbol(pen, entries.get(i), place.leftPart(SYMBOL));
            pen.text(
                    words(pen, entries.get(i)),
                    place.x() + SYMBOL + SYMBOL_GAP,
                    place.centreY(),
                    Pen.LEFT,
                    TextStyle.SMALL,
                    pen.palette().ink());
        }
    }

    /** The entries flow into as many rows as they need. */
    private List<Box> places(Pen pen, Box box) {
        var places = new ArrayList<Box>();
        double x = box.x();
        double y = box.y();
        for (Entry entry : entries) {
            double width = SYMBOL + SYMBOL_GAP + pen.width(words(pen, entry), TextStyle.SMALL);
            if (x + width > box.right()) {
                x = box.x();
                y += ROW;
            }
            places.add(new Box(x, y, width, ROW));
            x += width + ENTRY_GAP;
        }
        return places;
    }

    private static String words(Pen pen, Entry entry) {
        return pen.say("figure.key." + Names.of(entry));
    }

    private void symbol(Pen pen, Entry entry, Box box) {
        Palette palette = pen.palette();
        double y = box.centreY();
        double[] line = {box.x(), y, box.right(), y};
        switch (entry) {
            case BLOCK ->
                new BlockSprite(box.centreX(), y, BLOCK + 3).paint(pen, palette.muted(), BlockSprite.Face.RIGHT);
            case GHOST, REFERENCE -> new BlockSprite(box.centreX(), y, BLOCK - 1).paintGhost(pen);
            case EXACT, REFERENCE_PATH -> pen.stroke(line, 1.75, true, palette.ink());
            case FRAMES -> {
                // Frames are copies, which become marks in a race and a line elsewhere when they get dense.
                if (race) {
                    pen.verticalLine(box.x() + 1, y - 4, y + 4, 1.5, palette.solid());
                    pen.verticalLine(box.x() + 6, y - 4, y + 4, 1.5, palette.solid());
                } else {
                    pen.horizontalLine(box.x(), box.centreX(), y, 2, palette.muted());
                }
                new BlockSprite(box.right() - BLOCK / 2, y, BLOCK).paintCopy(pen, palette.tint(palette.muted(), 0.4));
            }
            case LEAP -> pen.arrow(line, 2, palette.ink());
        }
    }
}
