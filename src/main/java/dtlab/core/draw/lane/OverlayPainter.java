package dtlab.core.draw.lane;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.Part;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.finding.Finding;
import dtlab.core.draw.stage.StagePainter;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.LaneMarker;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Paints all lanes on one stage, with a legend that gives each one's name and finding. */
final class OverlayPainter {
    private static final double MARKER = 26;
    private static final double WIDEST_LEGEND = 290;

    /** In a narrower box the legend stands above the stage, with a line for each lane. */
    private static final double BESIDE_FROM = 520;

    private OverlayPainter() {}

    /** Where the stage is. */
    static Box stage(Box box, int lanes, Set<Part> parts) {
        if (!parts.contains(Part.TITLE) && !parts.contains(Part.VERDICT)) {
            return box;
        }
        return box.width() >= BESIDE_FROM
                ? box.inset(Math.min(WIDEST_LEGEND, box.width() * 0.32), 0, 0, 0)
                : box.below(Math.min(box.height() * 0.4, lanes * (TextStyle.SMALL.leading() + 2)));
    }

    static void paint(Pen pen, PreparedRun prepared, LaneOptions options, List<LaneMoment> moments, Box box) {
        int lanes = prepared.tracks().size();
        Box stage = stage(box, lanes, options.parts());
        pen.fill(box, pen.palette().panel());
        pen.fill(stage, pen.palette().sky());
        if (moments.isEmpty()) {
            return;
        }
        boolean blank = options.detail() == LaneOptions.Detail.BLANK;
        var painter = new StagePainter(pen, prepared, options.parts(), stage, 0);
        if (blank) {
            painter.paintStart(moments);
        } else {
            painter.paint(moments);
        }
        Box legend = (stage.x() > box.x() ? box.leftPart(stage.x() - box.x()) : box.topPart(stage.y() - box.y()))
                .inset(LaneLayout.PADDING, 0);
        double height = prepared.isFlat() ? legend.height() / lanes : Math.min(96, legend.height() / lanes);
        for (LaneMoment moment : moments) {
            if (height >= TextStyle.SMALL.size() + 1) {
                entry(
                        pen,
                        moment,
                        options,
                        blank ? Optional.empty() : moment.finding(),
                        legend.below(moment.track().index() * height).topPart(height));
            }
        }
    }

    private static void entry(Pen pen, LaneMoment moment, LaneOptions options, Optional<Finding> finding, Box box) {
        TextStyle style = TextStyle.STRONG.sized(Math.floor(Math.max(
                14, Math.min(Math.min(20, box.width() / 13), box.height() / 3.2))));
        boolean numbered = options.parts().contains(Part.NUMBERS)
                && box.height() >= 2 * style.leading() + TextStyle.SMALL.leading();
        boolean twoLines = box.height() >= 2 * style.leading();
        Box words = box.inset(
                MARKER,
                twoLines ? (box.height() - 2 * style.leading() - (numbered ? TextStyle.SMALL.leading() : 0)) / 2 : 0,
                0,
                0);
        Box first = twoLines ? words.topPart(style.leading()) : words;
        int index = moment.track().index();
        LaneMarker.fill(pen, index, box.x() + 9, first.centreY(), Math.min(16, first.height() - 4));
        String title = options.parts().contains(Part.TITLE) ? LanePainter.title(pen, moment.track()) : "";
        double used = pen.text(
                title,
                first,
                Pen.LEFT,
                pen.shrunkToFit(title, style, first.width()),
                pen.palette().lane(index));
        Box beside = first.inset(used + LaneLayout.PADDING, 0, 0, 0);
        String caption = LanePainter.caption(pen, moment.track(), true);
        if (twoLines && !title.isEmpty() && pen.width(caption, TextStyle.SMALL) <= beside.width()) {
            pen.text(caption, beside, Pen.LEFT, TextStyle.SMALL, pen.palette().muted());
        }
        Box second = twoLines ? words.below(style.leading()).topPart(style.leading()) : beside;
        finding.filter(found -> options.parts().contains(Part.VERDICT)).ifPresent(found -> {
            String text = pen.say(found.words());
            pen.text(text, second, Pen.LEFT, pen.shrunkToFit(text, style, second.width()), found.colour(pen.palette()));
        });
        if (numbered) {
            NumbersPainter.paint(
                    pen, moment, words.below(2 * style.leading()).topPart(TextStyle.SMALL.leading()), options.detail());
        }
    }
}
