package dtlab.core.draw.script;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.Part;
import dtlab.core.draw.finding.Finding;
import dtlab.core.draw.surface.BlockSprite;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Camera;
import dtlab.core.draw.surface.Pen;
import dtlab.core.experiment.script.Role;
import dtlab.core.experiment.script.Subject;
import dtlab.core.scene.Extent;
import java.util.Set;

/** A script's object and its ghost at one moment. It paints either as the block, turned, stretched and faded as the script has it. */
final class Actor {
    /** A block that has shrunk away keeps this share of its size, so that it can still be found. */
    private static final double LEAST_SCALE = 0.02;

    private final Pen pen;
    private final LaneMoment moment;
    private final Subject subject;
    private final Ranges ranges;
    private final Set<Part> parts;
    private final double[] own;
    private final double[] ghost;

    Actor(Pen pen, LaneMoment moment, Subject subject, Ranges ranges, Set<Part> parts) {
        this.pen = pen;
        this.moment = moment;
        this.subject = subject;
        this.ranges = ranges;
        this.parts = parts;
        own = moment.lane().state(moment.frame());
        ghost = moment.lane().ghost(moment.time());
    }

    Pen pen() {
        return pen;
    }

    LaneMoment moment() {
        return moment;
    }

    Subject subject() {
        return subject;
    }

    Ranges ranges() {
        return ranges;
    }

    boolean shows(Part part) {
        return parts.contains(part);
    }

    int colour() {
        return pen.palette().lane(moment.track().index());
    }

    boolean isAtFault() {
        return moment.finding()
                .filter(found -> found.tone() == Finding.Tone.FAULT)
                .isPresent();
    }

    /** 0 for a variable that the lane lacks. */
    double value(String name, boolean ofGhost) {
        int slot = moment.lane().slotOf(name);
        return slot < 0 ? 0 : (ofGhost ? ghost : own)[slot];
    }

    /** Whole turns clockwise on the screen, from where it started. */
    double turns(boolean ofGhost) {
        return (value(subject.angle(), ofGhost) - startAngle()) / subject.fullTurn();
    }

    double startAngle() {
        return subject.angle().isEmpty() ? 0 : moment.lane().variable(subject.angle(), 0);
    }

    /** A size as a share of the largest in any lane. A sign only mirrors a sprite. */
    private double scale(String name, boolean ofGhost) {
        double largest = ranges.of(name).largest();
        return largest == 0 ? 1 : Math.max(LEAST_SCALE, Math.min(1, Math.abs(value(name, ofGhost)) / largest));
    }

    /** From 0 to 1. Some engines count to 255. */
    double opacity(boolean ofGhost) {
        return subject.alpha().isEmpty()
                ? 1
                : Math.max(
                        0,
                        Math.min(
                                1,
                                value(subject.alpha(), ofGhost)
                                        / Math.max(1, ranges.of(subject.alpha()).largest())));
    }

    /** {@code size} is the side that it has at its largest. */
    void paintBlock(double x, double y, double size, BlockSprite.Face face) {
        int colour = moment.frozen() ? pen.palette().solid() : colour();
        var block = new BlockSprite(0, 0, size);
        Pen placed = placed(x, y, false);
        block.paint(
                placed, pen.palette().onSky(colour, opacity(false)), moment.frozen() ? BlockSprite.Face.ASLEEP : face);
        if (opacity(false) < 1 && subject.role() != Role.ALPHA) {
            block.paintOutline(placed, colour);
        }
    }

    void paintGhost(double x, double y, double size) {
        new BlockSprite(0, 0, size).paintGhost(placed(x, y, true));
    }

    private Pen placed(double x, double y, boolean ofGhost) {
        // Where the angle is the point, every dial starts upright.
        double turns = turns(ofGhost) + (subject.role() == Role.ANGLE ? 0 : startAngle() / subject.fullTurn());
        return new Pen(
                new PlacedSurface(
                        pen.surface(),
                        x,
                        y,
                        2 * Math.PI * (turns % 1),
                        scale(subject.width(), ofGhost),
                        scale(subject.height(), ofGhost)),
                pen.style());
    }

    /** Shows all places of the object in an area, with up as its engine has it. The axes have one scale, unless that would hide the one that the lane is about. */
    Camera camera(Box area) {
        double least = !ranges.isLive() ? 1e-6 : subject.inPixels() ? 300 : 6;
        Ranges.Range across = ranges.of(subject.across()).atLeast(least);
        Ranges.Range up = ranges.of(subject.up()).atLeast(least / 4);
        var wanted = subject.yUp()
                ? new Extent(across.low(), up.low(), across.high(), up.high())
                : new Extent(across.low(), -up.high(), across.high(), -up.low());
        Camera even = Camera.of(area, wanted, true);
        boolean upwards = subject.focus().equals(subject.up());
        double used = upwards
                ? wanted.height() / even.seen().height()
                : wanted.width() / even.seen().width();
        if (used >= 0.6 || subject.role() != Role.POSITION || ranges.isLive()) {
            return even;
        }
        return new Camera(
                area,
                upwards
                        ? new Extent(
                                even.seen().left(), wanted.bottom(), even.seen().right(), wanted.top())
                        : new Extent(
                                wanted.left(),
                                even.seen().bottom(),
                                wanted.right(),
                                even.seen().top()));
    }

    /** A value of {@link Subject#up} as a camera takes it. */
    double upwards(double value) {
        return subject.yUp() ? value : -value;
    }
}
