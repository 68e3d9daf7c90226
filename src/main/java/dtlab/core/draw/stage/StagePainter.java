package dtlab.core.draw.stage;

import dtlab.core.draw.ExactPath;
import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.surface.BlockSprite;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Camera;
import dtlab.core.draw.surface.LabelPlacer;
import dtlab.core.draw.surface.LaneMarker;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Polyline;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.experiment.settings.DisplayMode;
import dtlab.core.scene.Prop;
import dtlab.core.scene.Slot;
import dtlab.core.scene.Viewpoint;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Paints a stage from back to front: the error, the scenery, the frames so far, the exact path, the ghost and the block. */
public final class StagePainter {
    private static final double LABEL_GUTTER = 44;

    private final Pen pen;
    private final Palette palette;
    private final PreparedRun prepared;
    private final Set<Part> parts;
    private final Box box;
    private final double headroom;
    private final Viewpoint view;
    private final StageGeometry geometry;
    private final LabelPlacer labels;

    /** The top {@code headroom} of the box is kept free for words. */
    public StagePainter(Pen pen, PreparedRun prepared, Set<Part> parts, Box box, double headroom) {
        this.pen = pen;
        this.prepared = prepared;
        this.parts = parts;
        this.box = box;
        this.headroom = headroom;
        palette = pen.palette();
        view = prepared.tracks().get(0).view();
        boolean graph = view.across() == Viewpoint.TIME && parts.contains(Part.RULER);
        geometry = StageGeometry.of(prepared, box, headroom, graph ? Math.min(LABEL_GUTTER, box.width() / 4) : 0);
        labels = new LabelPlacer(pen, box.below(headroom));
    }

    /** The start alone, before a prediction. The scene's exact path is given; a ruler or a reference run would be a hint. */
    public void paintStart(List<LaneMoment> starts) {
        pen.surface().clip(box);
        ground();
        props(starts.get(0));
        if (starts.get(0).lane().ghostCaveat().isEmpty()) {
            exactPath(starts.get(0).track());
        }
        starts.forEach(start -> block(start, starts));
        pen.surface().unclip();
    }

    /** One lane, or several on one stage. */
    public void paint(List<LaneMoment> moments) {
        LaneMoment first = moments.get(0);
        boolean alone = moments.size() == 1;
        pen.surface().clip(box);
        var errors = new ErrorPainter(pen, geometry);
        if (alone) {
            errors.paintBehind(first);
        }
        ground();
        if (!geometry.flat()) {
            props(first);
        }
        if (parts.contains(Part.RULER)) {
            RulerPainter.paint(pen, prepared, geometry, box, labels);
        }
        for (LaneMoment moment : moments) {
            StageGeometry own = geometryOf(moment, moments);
            if (!own.equals(geometry)) {
                pen.horizontalLine(box.x(), box.right(), own.camera().y(0) + 1, 2, palette.solid());
            }
            new TrailPainter(pen, own).paint(moment, alone);
        }
        if (geometry.flat()) {
            // A wall stands in front of the trail that has passed through it.
            props(first);
        }
        exactPath(first.track());
        double[] ghost = first.track().ghostAt(first.time());
        geometry.sprite(ghost[0], ghost[1]).paintGhost(pen);
        moments.forEach(moment -> block(moment, moments));
        moments.forEach(moment -> new ErrorPainter(pen, geometryOf(moment, moments)).paintLeaps(moment));
        if (alone) {
            errors.paintGap(first);
            annotate(first);
        }
        pen.surface().unclip();
        if (alone) {
            Magnifier.paint(pen, first, geometry, parts.contains(Part.VERDICT), labels);
        }
    }

    /** Lanes that share a flat stage each run at a height of their own. */
    private StageGeometry geometryOf(LaneMoment moment, List<LaneMoment> all) {
        if (!geometry.flat() || all.size() == 1) {
            return geometry;
        }
        double row = (geometry.air().height() - headroom) / all.size();
        double lift = row * (all.size() - 1 - all.indexOf(moment));
        Box area = geometry.camera().area();
        var raised = new Camera(
                new Box(area.x(), area.y() - lift, area.width(), area.height()),
                geometry.camera().seen());
        return new StageGeometry(
                geometry.air(), headroom, raised, Math.min(geometry.size(), row * 0.8), geometry.stance(), true);
    }

    private void ground() {
        Box ground = box.below(geometry.air().height());
        pen.fill(
                ground,
                view.stance() == Viewpoint.Stance.CENTRED ? palette.onSky(palette.grid(), 0.6) : palette.ground());
    }

    private void props(LaneMoment moment) {
        for (Prop prop : moment.lane().world().props(moment.lane().state(moment.frame()))) {
            PropPainter.paint(
                    pen, prop, moment, geometry, parts.contains(Part.RULER) ? Optional.of(labels) : Optional.empty());
        }
    }

    private void exactPath(LaneTrack track) {
        ExactPath path = track.exactPath();
        var line = new Polyline();
        for (int i = 0; i < path.size() && !geometry.flat(); i++) {
            line.add(geometry.x(path.across(i)), geometry.y(path.up(i)));
        }
        if (line.length() <= geometry.longestLine()) {
            pen.stroke(line.points(), geometry.size() >= 24 ? 2.5 : 1.75, true, palette.ink());
        } else {
            pen.dots(line.points(), 1.5, palette.muted());
        }
    }

    private void block(LaneMoment moment, List<LaneMoment> all) {
        StageGeometry own = geometryOf(moment, all);
        LaneTrack track = moment.track();
        int colour = palette.lane(track.index());
        BlockSprite block = own.sprite(track, moment.frame());
        if (!own.shows(block)) {
            offStage(moment, block, colour);
        } else if (all.size() > 1 && !own.flat()) {
            LaneMarker.fill(pen, track.index(), block.x(), block.y(), block.size() * 0.75);
        } else {
            if (moment.lane().setup().display() != DisplayMode.LATEST) {
                double[] simulated = track.simulated(moment.frame());
                own.sprite(simulated[0], simulated[1]).paintCopy(pen, palette.onSky(colour, 0.45));
            }
            boolean leftwards = view.across() != Viewpoint.TIME
                    && moment.frame() > 0
                    && track.across(moment.frame()) < track.across(moment.frame() - 1);
            block.paint(
                    pen,
                    moment.frozen() ? palette.solid() : colour,
                    moment.frozen()
                            ? BlockSprite.Face.ASLEEP
                            : leftwards ? BlockSprite.Face.LEFT : BlockSprite.Face.RIGHT);
        }
    }

    /** An arrow at the edge points to a block that has left, with how far it has gone. */
    private void offStage(LaneMoment moment, BlockSprite block, int colour) {
        double size = block.size();
        Box inside = geometry.air().below(headroom).inset(3, Math.min(3, size / 4));
        double x = Math.max(inside.x(), Math.min(inside.right(), block.x()));
        double y = Math.max(inside.y(), Math.min(inside.bottom(), block.y()));
        boolean sideways = x != block.x();
        double dx = sideways ? Math.signum(block.x() - x) : 0;
        double dy = sideways ? 0 : Math.signum(block.y() - y);
        y = sideways ? Math.max(inside.y() + size / 2, Math.min(inside.bottom() - size / 2, y)) : y;
        for (int chevron = 0; chevron < 2; chevron++) {
            double tipX = x - dx * chevron * size * 0.6;
            double tipY = y - dy * chevron * size * 0.6;
            double backX = tipX - dx * size * 0.7;
            double backY = tipY - dy * size * 0.7;
            pen.surface()
                    .fillPolygon(
                            new double[] {
                                tipX,
                                tipY,
                                backX + dy * size / 2,
                                backY + dx * size / 2,
                                backX - dy * size / 2,
                                backY - dx * size / 2
                            },
                            colour);
        }
        if (parts.contains(Part.VERDICT)) {
            double value = sideways
                    ? moment.track().across(moment.frame())
                    : moment.track().up(moment.frame());
            String distance = Numbers.significant(value, 3) + (view.up() == Slot.WATCHED ? "" : " px");
            boolean above = sideways && y - size / 2 - 24 > inside.y();
            labels.chip(
                    distance,
                    above ? x : x - dx * size * 1.4,
                    above ? y - size / 2 - 16 : y - dy * (size * 1.4 + 12),
                    sideways ? (dx + 1) / 2 : Pen.CENTRE,
                    colour);
        }
    }

    private void annotate(LaneMoment moment) {
        if (geometry.flat()
                && moment.lane().timing().owes()
                && box.width() > 2 * GaugePainter.WIDTH
                && box.height() >= 4 * GaugePainter.HEIGHT) {
            // It stands beside the finding, so its numbers need a wider stage still.
            GaugePainter.paint(
                    pen,
                    moment,
                    box.inset(4, 4).topPart(GaugePainter.HEIGHT).rightPart(GaugePainter.WIDTH),
                    parts.contains(Part.NUMBERS) && box.width() > 3.5 * GaugePainter.WIDTH);
        }
        Text caveat = moment.lane().ghostCaveat();
        if (!caveat.isEmpty() && parts.contains(Part.RULER) && box.height() - headroom >= 100) {
            labels.text(
                    pen.say(caveat),
                    box.x() + (view.across() == Viewpoint.TIME ? LABEL_GUTTER : 4),
                    box.y(),
                    Pen.LEFT,
                    TextStyle.SMALL,
                    palette.muted());
        }
    }
}
