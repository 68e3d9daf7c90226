package dtlab.core.draw.stage;

import dtlab.core.draw.ExactPath;
import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.finding.Finding;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.LabelPlacer;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.text.Numbers;

/** An enlarged view of the top of a jump, for where every lane's error is too small to see at the stage's scale. */
final class Magnifier {
    /** A gap of fewer units than this cannot be seen from the back of a room. */
    static final double TOO_SMALL = 9;

    /** The worst lane's gap fills this share of the magnifier's height. */
    private static final double FILL = 0.36;

    private static final double LARGEST = 120;

    /** Room under the magnifier for its label. */
    private static final double CAPTION = 24;

    private static final double SMALLEST = 60;
    private static final double MOST_ZOOM = 200;

    private Magnifier() {}

    static void paint(Pen pen, LaneMoment moment, StageGeometry geometry, boolean labelled, LabelPlacer labels) {
        LaneTrack track = moment.track();
        Box stage = geometry.air().below(geometry.headroom());
        double side = Math.floor(Math.min(LARGEST, Math.min(stage.width() * 0.38, stage.height() * 0.36)));
        HeightGap.of(moment).filter(gap -> side >= SMALLEST).ifPresent(gap -> {
            double worst = Math.abs(geometry.y(
                            gap.toLedge()
                                    ? track.findings().furthestApexFrom(gap.wanted())
                                    : track.findings().worstHeightError())
                    - geometry.y(0));
            // A ledge is made or missed by whatever margin, so its magnifier comes as soon as it would double the gap.
            if (worst >= (gap.toLedge() ? side * FILL / 1.5 : TOO_SMALL) || worst * MOST_ZOOM < TOO_SMALL) {
                return;
            }
            double zoom = Math.min(MOST_ZOOM, Double.parseDouble(Numbers.significant(side * FILL / worst, 1)));
            double peakX = geometry.x(peakOf(track.exactPath(), gap.wanted()));
            double peakY = geometry.y(gap.wanted());
            var glass = new Box(
                    Math.rint(Math.max(stage.x() + 4, peakX - side / 2)),
                    Math.rint(geometry.air().bottom() - side - CAPTION),
                    side,
                    side);
            Palette palette = pen.palette();
            pen.verticalLine(peakX, peakY + 8, glass.y(), 1, palette.grid());
            pen.frame(new Box(peakX - 8, peakY - 8, 16, 16), 1.5, palette.solid());
            pen.fill(glass, palette.panel());
            double reached = glass.centreY() + (geometry.y(gap.reached()) - peakY) * zoom;
            int tone = gap.finding().tone() == Finding.Tone.NEUTRAL
                    ? palette.lane(track.index())
                    : gap.finding().colour(palette);
            pen.fill(
                    new Box(glass.x(), Math.min(reached, glass.centreY()), side, Math.abs(reached - glass.centreY())),
                    palette.tint(tone, 0.3));
            pen.horizontalLine(glass.x(), glass.right(), reached, 4, palette.lane(track.index()));
            if (gap.toLedge()) {
                pen.horizontalLine(glass.x(), glass.right(), glass.centreY(), 6, palette.ground());
            } else {
                pen.horizontalDashes(glass.x(), glass.right(), glass.centreY(), 2.5, palette.ink());
            }
            pen.frame(glass, 1.5, palette.solid());
            if (labelled) {
                String words = pen.say("draw.magnifier", zoom);
                labels.text(
                        pen.width(words, TextStyle.SMALL) <= side + 8 ? words : Numbers.brief(zoom) + "×",
                        glass.centreX(),
                        glass.bottom() + 11,
                        Pen.CENTRE,
                        TextStyle.SMALL,
                        palette.ink());
            }
        });
    }

    /** Where the exact path first comes to its top. */
    private static double peakOf(ExactPath path, double height) {
        int index = 0;
        while (index + 1 < path.size() && (path.up(index + 1) >= path.up(index) || path.up(index) < height / 2)) {
            index++;
        }
        return path.across(index);
    }
}
