package dtlab.core.draw.stage;

import dtlab.core.draw.ExactPath;
import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.finding.Finding;
import dtlab.core.draw.finding.Leap;
import dtlab.core.draw.surface.BlockSprite;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.LaneMarker;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Polyline;
import dtlab.core.loop.LoopKind;
import dtlab.core.scene.Viewpoint;
import java.util.List;

/** Draws what a lane's finding speaks of: the gap to the ghost, the height that a jump missed, and each leap. */
record ErrorPainter(Pen pen, StageGeometry geometry) {
    /** A run with more leaps than this, such as a long capture, has arrows for its latest. */
    private static final int MOST_LEAPS = 6;

    private static final int ARC_POINTS = 10;
    private static final int AREA_POINTS = 600;

    /** How strongly a band is coloured. */
    private static final double WASH = 0.13;

    /** The error as an area, which everything else is drawn over. */
    void paintBehind(LaneMoment moment) {
        HeightGap.of(moment)
                .filter(gap -> gap.finding().tone() != Finding.Tone.GOOD)
                .ifPresent(this::heightBand);
        moment.finding().filter(found -> found.tone() != Finding.Tone.GOOD).ifPresent(finding -> {
            if (geometry.flat() && finding.topic() == Finding.Topic.SPEED && finding.tone() == Finding.Tone.FAULT) {
                distanceBand(moment);
            } else if (moment.track().view().across() == Viewpoint.TIME
                    && finding.topic() != Finding.Topic.LEAP
                    && finding.topic() != Finding.Topic.SPEED) {
                areaBetweenCurves(moment, finding);
            }
        });
    }

    private void heightBand(HeightGap gap) {
        double reached = geometry.y(gap.reached());
        double wanted = geometry.y(gap.wanted());
        Box air = geometry.air();
        int colour = gap.finding().colour(pen.palette());
        pen.fill(
                new Box(air.x(), Math.min(reached, wanted), air.width(), Math.abs(reached - wanted)),
                pen.palette().onSky(colour, WASH));
        double x = air.right() - geometry.size() * 0.55;
        if (Math.abs(reached - wanted) >= 2 * Magnifier.TOO_SMALL) {
            pen.arrow(new double[] {x, wanted, x, reached}, Math.max(3, geometry.size() / 7), colour);
        }
    }

    /** From the ghost's front to the block's, as high as the stage, with an arrow above them. */
    private void distanceBand(LaneMoment moment) {
        Box air = geometry.air().below(geometry.headroom());
        double block = onStage(geometry.x(moment.track().across(moment.frame())) + geometry.size() / 2);
        double ghost = onStage(geometry.x(moment.track().ghostAt(moment.time())[0]) + geometry.size() / 2);
        pen.fill(
                new Box(Math.min(block, ghost), air.y(), Math.abs(block - ghost), air.height()),
                pen.palette().onSky(pen.palette().bad(), WASH));
        double free = air.height() - geometry.size();
        double y = air.y() + free / 2;
        if (Math.abs(block - ghost) >= Magnifier.TOO_SMALL) {
            pen.arrow(
                    new double[] {ghost, y, block, y},
                    Math.max(2, Math.min(8, free / 6)),
                    pen.palette().bad());
        }
    }

    private double onStage(double x) {
        return Math.max(geometry.air().x(), Math.min(geometry.air().right(), x));
    }

    private void areaBetweenCurves(LaneMoment moment, Finding finding) {
        LaneTrack track = moment.track();
        ExactPath exact = track.exactPath();
        var outline = new Polyline();
        int stride = 1 + moment.frame() / AREA_POINTS;
        for (int frame = moment.frame() % stride; frame <= moment.frame(); frame += stride) {
            outline.add(geometry.x(track.across(frame)), geometry.y(track.up(frame)));
        }
        double[] ghost = track.ghostAt(track.across(moment.frame()));
        outline.add(geometry.x(ghost[0]), geometry.y(ghost[1]));
        for (int i = exact.size() - 1; i >= 0; i--) {
            if (exact.across(i) <= ghost[0]) {
                outline.add(geometry.x(exact.across(i)), geometry.y(exact.up(i)));
            }
        }
        if (outline.length() <= 2 * geometry.longestLine()) {
            pen.surface().fillPolygon(outline.points(), pen.palette().onSky(finding.colour(pen.palette()), 2 * WASH));
        }
    }

    /** In a race, a bar for the time that a cure has cost; in a replay, a ring where it left the other. */
    void paintGap(LaneMoment moment) {
        LaneTrack track = moment.track();
        int parted = track.findings().partedAt(track.index());
        Finding finding = moment.finding().orElse(null);
        if (parted >= 0
                && moment.frame() >= parted
                && finding != null
                && finding.tone() == Finding.Tone.FAULT
                && finding.topic() != Finding.Topic.VALUE) {
            BlockSprite at = geometry.sprite(track, parted);
            pen.outline(
                    LaneMarker.circle(at.x(), at.y(), at.size() * 0.8),
                    4,
                    pen.palette().bad());
        }
        if (finding == null || !geometry.flat() || finding.tone() != Finding.Tone.PRICE) {
            return;
        }
        double block = onStage(geometry.x(track.across(moment.frame())));
        double ghost = onStage(geometry.x(track.ghostAt(moment.time())[0]));
        double size = geometry.size();
        double left = Math.min(block, ghost);
        double right = Math.max(block, ghost);
        int colour = finding.colour(pen.palette());
        if (right - left > 1.5 * size) {
            pen.horizontalLine(
                    left + size / 2 + 4, right - size / 2 - 4, geometry.y(0) - size / 4, Math.max(3, size / 8), colour);
        } else if (right - left > 3) {
            // The two overlap, so the bar goes above them, from front to front.
            pen.horizontalLine(
                    left + size / 2, right + size / 2, geometry.y(0) - size * 0.66, Math.max(3, size / 6), colour);
        }
    }

    /** An arrow from where the block froze to where it landed. A lane that ignores dt makes no leap. */
    void paintLeaps(LaneMoment moment) {
        LaneTrack track = moment.track();
        if (track.lane().setup().loop().timeBasis() == LoopKind.TimeBasis.FRAME) {
            return;
        }
        List<Leap> made = track.leapsBy(moment.frame());
        for (Leap leap : made.subList(Math.max(0, made.size() - MOST_LEAPS), made.size())) {
            BlockSprite from = geometry.sprite(track, leap.first() - 1);
            BlockSprite to = geometry.sprite(track, Math.min(leap.last(), moment.frame()));
            if (geometry.shows(from)) {
                from.paintOutline(pen, pen.palette().solid());
                pen.arrow(
                        geometry.flat() ? arc(from, to) : straight(from, to),
                        Math.max(3, geometry.size() / 8),
                        pen.palette().ink());
            }
        }
    }

    /** An arrow to a block far off the stage ends at the edge, in the same direction. */
    private double[] straight(BlockSprite from, BlockSprite to) {
        Box air = geometry.air().inset(4, 4);
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double share = Math.min(
                1,
                Math.min(
                        dx == 0 ? 1 : ((dx > 0 ? air.right() : air.x()) - from.x()) / dx,
                        dy == 0 ? 1 : ((dy > 0 ? air.bottom() : air.y()) - from.y()) / dy));
        return new double[] {from.x(), from.y(), from.x() + dx * Math.max(0, share), from.y() + dy * Math.max(0, share)
        };
    }

    /** In a race the arrow hops over the ground, so that it is not taken for the trail. */
    private double[] arc(BlockSprite from, BlockSprite to) {
        double end = straight(from, to)[2];
        double base = from.y() - from.size() / 4;
        double rise = Math.min(
                Math.abs(end - from.x()) / 5,
                Math.min(from.size() * 0.75, base - geometry.air().y() - 4));
        int pieces = Math.abs(end - from.x()) < 4 * from.size() ? 1 : ARC_POINTS;
        double[] points = new double[2 * (pieces + 1)];
        for (int i = 0; i <= pieces; i++) {
            double share = (double) i / pieces;
            points[2 * i] = from.x() + (end - from.x()) * share;
            points[2 * i + 1] = base - 4 * rise * share * (1 - share);
        }
        return points;
    }
}
