package dtlab.core.draw.script;

import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.stage.StagePainter;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.draw.view.View;
import dtlab.core.experiment.script.Role;
import dtlab.core.experiment.script.Subject;
import dtlab.core.scene.Viewpoint;
import java.util.List;
import java.util.Set;

/**
 * The stage of lanes that all run a script. The variable that they are about decides the picture: a place is a race, an
 * angle a dial, and anything else a large block or a gauge above its curve.
 *
 * @param withCurve whether a race and a dial always have the curve too
 */
public record ScriptView(boolean withCurve) implements View {
    private static final double OBJECT_SHARE = 0.5;

    /** A gauge takes this much of the height. */
    private static final double GAUGE_SHARE = 0.26;

    /** The object and the curve stand side by side in a box that is this many times as wide as it is high. */
    private static final double WIDE = 1.9;

    /** A turn smaller than this share of a whole one is hard to see on a dial. */
    private static final double SMALL_TURN = 0.1;

    @Override
    public Painter prepare(PreparedRun prepared, Set<Part> parts) {
        var ranges = new Ranges(prepared);
        return (pen, moment, box, headroom) -> {
            Subject subject = moment.lane().setup().subject().orElseThrow();
            var actor = new Actor(pen, moment, subject, ranges, parts);
            Box free = box.below(headroom);
            if (subject.focus().isEmpty()) {
                nothingMoves(pen, parts, free);
            } else if (hasCurve(subject, ranges)) {
                boolean beside = free.width() >= WIDE * free.height();
                double share = subject.role() == Role.NUMBER ? GAUGE_SHARE : OBJECT_SHARE;
                Box first = beside
                        ? free.leftPart(Math.rint(free.width() * share))
                        : free.topPart(Math.rint(free.height() * share));
                paintObject(actor, first);
                PreparedRun framed =
                        prepared.framed(ranges.graph(moment.lane().setup().watched()));
                new StagePainter(
                                pen,
                                framed,
                                parts,
                                beside ? free.inset(first.width(), 0, 0, 0) : free.below(first.height()),
                                0)
                        .paint(List.of(moment));
            } else {
                paintObject(actor, free);
            }
        };
    }

    private boolean hasCurve(Subject subject, Ranges ranges) {
        return withCurve
                || switch (subject.role()) {
                    case POSITION -> ranges.partsAndMeets(subject.focus());
                    case ANGLE ->
                        !ranges.isLive()
                                && ranges.of(subject.angle()).span() < SMALL_TURN * Math.abs(subject.fullTurn());
                    case SCALE, ALPHA, NUMBER -> true;
                };
    }

    private static void paintObject(Actor actor, Box box) {
        actor.pen().surface().clip(box);
        switch (actor.subject().role()) {
            case POSITION -> new RacePainter(actor, box).paint();
            case ANGLE -> new DialPainter(actor, box).paint();
            case SCALE, ALPHA -> CloseUpPainter.paintBlock(actor, box);
            case NUMBER -> CloseUpPainter.paintGauge(actor, box);
        }
        actor.pen().surface().unclip();
    }

    private static void nothingMoves(Pen pen, Set<Part> parts, Box box) {
        if (parts.contains(Part.VERDICT) && box.height() >= TextStyle.SMALL.leading()) {
            pen.text(
                    pen.say("lanescript.nothing"),
                    box,
                    Pen.CENTRE,
                    TextStyle.SMALL,
                    pen.palette().muted());
        }
    }

    @Override
    public boolean suits(LaneTrack track) {
        return track.isAmongScripts();
    }

    /** Rows for a race along the screen, and else columns, in which a curve has its height. */
    @Override
    public Viewpoint.Shape shape(PreparedRun prepared) {
        Subject subject = prepared.tracks().get(0).lane().setup().subject().orElseThrow();
        var ranges = new Ranges(prepared);
        if (hasCurve(subject, ranges)) {
            return Viewpoint.Shape.TALL;
        }
        double across = ranges.of(subject.across()).span();
        double up = ranges.of(subject.up()).span();
        boolean races = subject.role() == Role.POSITION
                && (subject.focus().equals(subject.across()) ? across >= up : across > 3 * up);
        return races
                        || (subject.role() == Role.POSITION
                                && ranges.isLive()
                                && !subject.focus().equals(subject.up()))
                ? Viewpoint.Shape.WIDE
                : Viewpoint.Shape.TALL;
    }
}
