package dtlab.core.draw.view.phase;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.Part;
import dtlab.core.draw.finding.Finding;
import dtlab.core.draw.surface.BlockSprite;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Camera;
import dtlab.core.draw.surface.LabelPlacer;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Polyline;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.experiment.run.Recording;
import dtlab.core.scene.Extent;
import dtlab.core.scene.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Paints one lane's phase plane from back to front: the area that it has gained, the axes, the paths and the block. */
final class PhasePainter {
    /** The lane's path is drawn through at most this many of its latest frames. */
    private static final int MOST_POINTS = 1500;

    /** Frames are passed over as long as a lap keeps this many. */
    private static final int POINTS_PER_LAP = 64;

    /** Frames that are at least this far apart each get a mark. */
    private static final double MARKED = 9;

    /** The share of red in the area that a lane has gained. */
    static final double GAINED = 0.22;

    private final Pen pen;
    private final Palette palette;
    private final LaneMoment moment;
    private final Recording lane;
    private final PhasePlane plane;
    private final Box box;
    private final Camera camera;
    private final double size;
    private final int colour;

    PhasePainter(Pen pen, LaneMoment moment, PhasePlane plane, Extent seen, Box box) {
        this.pen = pen;
        this.moment = moment;
        this.plane = plane;
        this.box = box;
        palette = pen.palette();
        lane = moment.lane();
        colour = palette.lane(moment.track().index());
        size = Math.floor(Math.max(10, Math.min(30, Math.min(box.width(), box.height()) / 13)));
        camera = Camera.of(box.inset(size / 2 + 6, size / 2 + 6), seen, true);
    }

    void paint(double[] exactPath, Set<Part> parts) {
        var exact = new Polyline();
        for (int i = 0; i < exactPath.length; i += 2) {
            exact.add(camera.x(exactPath[i]), camera.y(exactPath[i + 1]));
        }
        double lapStart = lane.gameTime(moment.frame()) - plane.period();
        List<Integer> frames = frames();
        int older = 0;
        while (older + 2 < frames.size() && lane.gameTime(frames.get(older + 1)) <= lapStart + 1e-9) {
            older++;
        }
        List<Integer> lap = frames.subList(older, frames.size());
        boolean gains = moment.finding()
                .filter(found -> found.tone() == Finding.Tone.FAULT
                        && (found.topic() == Finding.Topic.ENERGY || moment.diverged()))
                .isPresent();
        pen.surface().clip(new Box(box.x(), Math.ceil(box.y()), box.width(), Math.floor(box.height())));
        if (plane.ring()) {
            if (gains) {
                swept(frames);
            }
            pen.surface().fillPolygon(exact.points(), palette.onSky(palette.solid(), 0.14));
        }
        axes();
        pen.stroke(line(frames.subList(0, older + 1)), size / 12, false, palette.onSky(colour, 0.65));
        pen.stroke(line(lap), size / 7, false, colour);
        marks(lap);
        pen.stroke(exact.points(), size >= 20 ? 2.5 : 1.75, true, palette.ink());
        double[] ghost = lane.ghost(moment.time());
        new BlockSprite(camera.x(ghost[plane.position()]), camera.y(ghost[plane.velocity()] * plane.stretch()), size)
                .paintGhost(pen);
        block();
        if (parts.contains(Part.RULER)) {
            labels();
        }
        pen.surface().unclip();
    }

    /** The frames that the path goes through, oldest first. Those that are passed over are the same at every moment. */
    private List<Integer> frames() {
        double perLap = lane.frames() * plane.period() / Math.abs(lane.gameTime());
        int stride = perLap > POINTS_PER_LAP ? (int) Math.min(lane.frames(), perLap / POINTS_PER_LAP) : 1;
        var frames = new ArrayList<Integer>();
        for (int i = Math.max(0, moment.frame() / stride - MOST_POINTS); i * stride < moment.frame(); i++) {
            frames.add(i * stride);
        }
        frames.add(moment.frame());
        return frames;
    }

    private double x(int frame) {
        return camera.x(plane.across(lane, frame));
    }

    private double y(int frame) {
        return camera.y(plane.up(lane, frame));
    }

    private double[] line(List<Integer> frames) {
        var line = new Polyline();
        for (int i = 0; i < frames.size(); i++) {
            int frame = frames.get(i);
            if (!plane.ring() && i > 0 && plane.up(lane, frame) > plane.up(lane, frames.get(i - 1))) {
                // Only the floor raises the velocity. The line goes by way of it, and not across the arcs.
                line.add(camera.x(0), y(frames.get(i - 1)));
            }
            line.add(x(frame), y(frame));
        }
        return line.points();
    }

    /** Fills the path's last turn around the origin. The exact ring is filled over it, which leaves what was gained. */
    private void swept(List<Integer> frames) {
        var outline = new Polyline();
        outline.add(camera.x(0), camera.y(0));
        double turned = 0;
        for (int i = frames.size() - 1; i >= 0; i--) {
            outline.add(x(frames.get(i)), y(frames.get(i)));
            if (i == 0 || turned >= 2 * Math.PI) {
                break;
            }
            double turn = Math.abs(angle(frames.get(i)) - angle(frames.get(i - 1)));
            turned += Math.min(turn, 2 * Math.PI - turn);
        }
        if (outline.points().length >= 6) {
            pen.surface().fillPolygon(outline.points(), palette.onSky(palette.bad(), GAINED));
        }
    }

    private double angle(int frame) {
        return StrictMath.atan2(plane.up(lane, frame), plane.across(lane, frame));
    }

    private void axes() {
        int faint = palette.onSky(palette.solid(), 0.6);
        pen.horizontalLine(plane.ring() ? box.x() : camera.x(0), box.right(), camera.y(0), 1, faint);
        // Where the position is a height, the vertical axis is the floor.
        pen.verticalLine(
                camera.x(0), box.y(), box.bottom(), plane.ring() ? 1 : 4, plane.ring() ? faint : palette.ground());
    }

    private void marks(List<Integer> frames) {
        double mark = size / 3;
        for (int i = 1; i < frames.size() && frames.size() <= POINTS_PER_LAP; i++) {
            int frame = frames.get(i - 1);
            if (StrictMath.hypot(x(frames.get(i)) - x(frame), y(frames.get(i)) - y(frame)) >= MARKED + mark) {
                pen.fill(new Box(x(frame) - mark / 2, y(frame) - mark / 2, mark, mark), colour);
            }
        }
    }

    /** The block, or an arrow at the edge that points to where it has gone. */
    private void block() {
        int frame = moment.frame();
        if (box.contains(x(frame), y(frame))) {
            BlockSprite.Face face = plane.up(lane, frame) < 0 ? BlockSprite.Face.LEFT : BlockSprite.Face.RIGHT;
            new BlockSprite(x(frame), y(frame), size)
                    .paint(
                            pen,
                            moment.frozen() ? palette.solid() : colour,
                            moment.frozen() ? BlockSprite.Face.ASLEEP : face);
            return;
        }
        double dx = x(frame) - box.centreX();
        double dy = y(frame) - box.centreY();
        double beyond = Math.max(
                Math.abs(dx) / Math.max(1, box.width() / 2 - 4), Math.abs(dy) / Math.max(1, box.height() / 2 - 4));
        double tipX = dx / beyond;
        double tipY = dy / beyond;
        pen.arrow(
                new double[] {
                    box.centreX() + tipX * 0.6, box.centreY() + tipY * 0.6, box.centreX() + tipX, box.centreY() + tipY
                },
                size / 4,
                palette.bad());
    }

    private void labels() {
        var labels = new LabelPlacer(pen, box.inset(2, 2));
        String velocity = pen.say("view.phase.velocity", Slot.BLOCK.get(plane.velocity()));
        String position =
                pen.say(plane.ring() ? "view.phase.position" : "view.phase.height", Slot.BLOCK.get(plane.position()));
        labels.text(
                velocity,
                plane.ring() ? box.x() : camera.x(0) + 3,
                box.y(),
                Pen.LEFT,
                TextStyle.SMALL,
                palette.muted());
        labels.text(position, box.right(), box.bottom(), Pen.RIGHT, TextStyle.SMALL, palette.muted());
    }
}
