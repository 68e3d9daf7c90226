package dtlab.core.draw.stage;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.experiment.run.FrameTiming;
import dtlab.core.text.Numbers;
import java.util.stream.Stream;

/** Paints the accumulator: cells of one step each, pale where this frame spent them and solid where time is still owed. */
final class GaugePainter {
    static final double WIDTH = 290;
    static final double HEIGHT = 18;

    private static final int MOST_CELLS = 8;

    private GaugePainter() {}

    static void paint(Pen pen, LaneMoment moment, Box box, boolean withNumbers) {
        FrameTiming timing = moment.lane().timing();
        int steps = timing.steps(moment.frame());
        double owed = moment.frame() == 0 ? 0 : timing.alpha(moment.frame());
        int colour = pen.palette().lane(moment.track().index());
        Box bar = box.rightPart(96).inset(0, 2);
        int cells = (int) Math.min(MOST_CELLS, Math.max(2, steps + Math.ceil(owed)));
        double cell = bar.width() / cells;
        double left = Math.max(0, Math.min(cells, owed));
        pen.fill(bar, pen.palette().panel());
        pen.fill(
                bar.leftPart(Math.min(cells, left + steps) * cell),
                pen.palette().tint(colour, 0.3));
        pen.fill(bar.leftPart(left * cell), colour);
        for (int i = 1; i < cells; i++) {
            pen.verticalLine(
                    bar.x() + i * cell, bar.y(), bar.bottom(), 1, pen.palette().ink());
        }
        pen.frame(bar, 1, pen.palette().ink());
        Box room = box.inset(0, 0, bar.width() + 6, 0);
        String debt = Numbers.fixed(owed, owed < 10 ? 2 : 0);
        Stream.of(
                        pen.say("draw.gauge.full", moment.lane().stepsBy(moment.frame()), steps, debt),
                        pen.say("draw.gauge.brief", steps, debt))
                .filter(words -> withNumbers && pen.width(words, TextStyle.SMALL) <= room.width())
                .findFirst()
                .ifPresent(words -> pen.text(
                        words, room, Pen.RIGHT, TextStyle.SMALL, pen.palette().ink()));
    }
}
