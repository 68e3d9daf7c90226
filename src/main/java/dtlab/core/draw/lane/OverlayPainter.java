package dtlab.core.draw.lane;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.LaneMarker;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import java.util.List;

/** Paints all lanes on one stage, beside a legend with their numbers. */
final class OverlayPainter {
    /** Below this width the legend stands above the stage, in entries of this height. */
    private static final double NARROW = 520;

    private static final double ENTRY = 44;

    private OverlayPainter() {}

    static double naturalHeight(int lanes, double width) {
        return width < NARROW + 24 ? Math.max(200 + lanes * ENTRY, lanes * ENTRY * 1.7) : Math.max(260, lanes * 66.0);
    }

    static void paint(Pen pen, PreparedRun prepared, List<LaneMoment> moments, Box box, boolean blank) {
        pen.fill(box, pen.palette().panel());
        Box inner = box.inset(12, 6);
        if (inner.width() < NARROW && inner.height() > moments.size() * ENTRY * 1.6) {
            for (int i = 0; i < moments.size(); i++) {
                entry(pen, moments.get(i), inner.below(i * ENTRY).topPart(ENTRY), blank);
            }
            stage(new StagePainter(pen, prepared, inner.below(moments.size() * ENTRY + 4)), moments, blank);
            return;
        }
        boolean engines = moments.stream()
                .anyMatch(moment -> moment.lane().setup().engine().isPresent());
        double legendWidth = Math.min(engines ? 310 : 250, inner.width() * 0.38);
        double row = Math.min(120, inner.height() / moments.size());
        Box rest = inner.leftPart(legendWidth);
        for (LaneMoment moment : moments) {
            entry(pen, moment, rest.topPart(row), blank);
            rest = rest.below(row);
        }
        stage(new StagePainter(pen, prepared, inner.inset(legendWidth + 16, 0, 0, 0)), moments, blank);
    }

    private static void stage(StagePainter stage, List<LaneMoment> moments, boolean blank) {
        if (blank) {
            stage.paintBlank(moments);
        } else {
            stage.paint(moments);
        }
    }

    private static void entry(Pen pen, LaneMoment moment, Box box, boolean blank) {
        if (box.height() < TextStyle.SMALL.size() + 2) {
            return;
        }
        Box heading = box.topPart(Math.min(box.height() >= 44 ? 22 : 17, box.height()));
        LaneMarker.fill(pen, moment.track().index(), box.x() + 8, heading.centreY(), 14);
        TextStyle type = box.height() >= 60 ? TextStyle.HEADING : TextStyle.STRONG;
        String title = pen.say(moment.lane().lane().title());
        double used = pen.text(
                title, heading.inset(24, 0, 0, 0), Pen.LEFT, type, pen.palette().ink());
        moment.lane()
                .setup()
                .engine()
                .ifPresent(engine -> pen.text(
                        pen.say(engine.briefCaption(title)),
                        heading.inset(32 + used, 0, 0, 0),
                        Pen.LEFT,
                        TextStyle.SMALL,
                        pen.palette().muted()));
        if (blank) {
            if (box.height() >= 44) {
                ReadoutPainter.blanks(pen, moment, box.inset(24, 22, 0, 0));
            }
        } else if (box.height() >= 44) {
            ReadoutPainter.paint(pen, moment, box.inset(24, 22, 0, box.height() >= 60 ? 10 : 0));
        } else if (box.height() >= 34 && !moment.readings().isEmpty()) {
            ReadoutPainter.reading(
                    pen, moment.readings().get(0), box.inset(24, 17, 0, 0).topPart(17), 14);
        }
    }
}
