package dtlab.core.draw.lane;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.draw.finding.Finding;
import dtlab.core.draw.lane.RowBudget.Row;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.LaneMarker;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.draw.view.View;
import java.util.List;
import java.util.Optional;

/** Paints one lane's panel: its name, its picture with the finding on it, its code and its numbers. */
record LanePainter(Pen pen, LaneLayout layout, LaneOptions options, Box panel) {
    private static final double MARKER = 20;

    static String title(Pen pen, LaneTrack track) {
        return pen.say(track.lane().lane().title());
    }

    /** What an engine lane's model rests on; empty for any other lane. */
    static String caption(Pen pen, LaneTrack track, boolean brief) {
        String title = title(pen, track);
        return track.lane()
                .setup()
                .engine()
                .map(engine -> pen.say(brief ? engine.briefCaption(title) : engine.caption(title)))
                .orElse("");
    }

    /** {@code marked} says that a plot needs the lane's marker to be known. */
    void paint(LaneMoment moment, View.Painter picture, Optional<Finding> finding, boolean marked) {
        pen.fill(panel, pen.palette().panel());
        Box stage = placed(layout.stage());
        pen.fill(stage, pen.palette().sky());
        picture.paint(pen, moment, stage, layout.headroom());
        if (layout.rows().isEmpty()) {
            // With no words around it, a stage needs an edge to be told from its neighbours.
            pen.frame(
                    panel,
                    2,
                    pen.palette().onSky(pen.palette().lane(moment.track().index()), 0.5));
        }
        row(Row.TITLE).ifPresent(box -> heading(moment.track(), box, marked));
        row(Row.CAPTION).ifPresent(box -> caption(moment.track(), box, layout.beside() ? Pen.LEFT : Pen.CENTRE));
        if (options.parts().contains(Part.VERDICT)) {
            finding.ifPresent(found -> finding(
                    found,
                    row(Row.FINDING).orElse(stage.topPart(layout.headroom()).inset(LaneLayout.PADDING, 0))));
        }
        row(Row.CODE).ifPresent(box -> CodePainter.paint(pen, moment, box, layout.code(), options.detail()));
        row(Row.NOTE).ifPresent(box -> note(moment.track(), box));
        row(Row.NUMBERS).ifPresent(box -> NumbersPainter.paint(pen, moment, box, options.detail()));
    }

    private Box placed(Box box) {
        return new Box(panel.x() + box.x(), panel.y() + box.y(), box.width(), box.height());
    }

    private Optional<Box> row(Row row) {
        return layout.row(row).map(this::placed);
    }

    private void heading(LaneTrack track, Box box, boolean marked) {
        TextStyle style = layout.title();
        String title = title(pen, track);
        int colour = pen.palette().lane(track.index());
        double width = pen.width(title, style);
        boolean captioned =
                row(Row.CAPTION).isEmpty() && track.lane().setup().engine().isPresent();
        if (width > box.width()) {
            lines(title, box, style, layout.beside() ? Pen.LEFT : Pen.CENTRE, colour);
            return;
        }
        double marker = marked && !captioned && width + MARKER <= box.width() ? MARKER : 0;
        double x = layout.beside() || captioned ? box.x() : box.centreX() - (width + marker) / 2;
        if (marker > 0) {
            LaneMarker.fill(pen, track.index(), x + 7, box.centreY(), 12);
        }
        pen.text(title, x + marker, box.centreY(), Pen.LEFT, style, colour);
        if (captioned) {
            caption(track, box.inset(width + LaneLayout.PADDING, 0, 0, 0), Pen.LEFT);
        }
    }

    private void caption(LaneTrack track, Box box, double align) {
        String whole = caption(pen, track, false);
        pen.text(
                pen.width(whole, TextStyle.SMALL) <= box.width() ? whole : caption(pen, track, true),
                box,
                align,
                TextStyle.SMALL,
                pen.palette().muted());
    }

    private void finding(Finding finding, Box box) {
        String words = pen.say(finding.words());
        boolean twoLines = box.height() >= 2 * layout.finding().leading();
        TextStyle style = twoLines ? layout.finding() : pen.shrunkToFit(words, layout.finding(), box.width());
        lines(words, box, style, layout.beside() ? Pen.LEFT : Pen.CENTRE, finding.colour(pen.palette()));
    }

    /** Wraps words into a box, and centres them from top to bottom. */
    private void lines(String words, Box box, TextStyle style, double align, int colour) {
        List<String> lines = pen.wrap(words, style, box.width(), (int) (box.height() / style.leading()));
        for (int i = 0; i < lines.size(); i++) {
            pen.text(
                    lines.get(i),
                    box.x() + box.width() * align,
                    box.centreY() + (i - (lines.size() - 1) / 2.0) * style.leading(),
                    align,
                    style,
                    colour);
        }
    }

    /** A note is an aside: better none than half of one. */
    private void note(LaneTrack track, Box box) {
        String words = pen.say(track.lane().lane().note());
        if (pen.wrap(words, TextStyle.SMALL, box.width(), 9).size() * TextStyle.SMALL.leading() <= box.height()) {
            pen.paragraph(words, box, TextStyle.SMALL, pen.palette().muted());
        }
    }
}
