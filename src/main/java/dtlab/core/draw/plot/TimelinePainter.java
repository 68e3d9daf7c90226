package dtlab.core.draw.plot;

import dtlab.core.draw.FoldedTime;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.LabelPlacer;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.draw.surface.Ticks;
import dtlab.core.experiment.run.FrameTiming;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.text.Numbers;
import dtlab.core.time.Schedule;
import dtlab.core.time.Stall;
import java.util.List;
import java.util.stream.Stream;

/**
 * Paints one lane's frames along real time: a bar for each, as high as its raw dt, with the part that the clamp cut off
 * in the warning colour, and a handle on each stall.
 */
public record TimelinePainter(PreparedRun prepared, Recording lane, Box box) {
    private static final double AXIS = 17;
    private static final double HANDLE = 18;

    private Box bars() {
        return box.inset(8, 2, 8, AXIS);
    }

    public double xOf(double real) {
        return bars().x() + prepared.time().watch(real) / prepared.time().watchLength() * bars().width();
    }

    public double realAt(double x) {
        return prepared.time().real((x - bars().x()) * secondsPerUnit());
    }

    /** Seconds for each unit along the timeline, outside the folds. */
    public double secondsPerUnit() {
        return prepared.time().watchLength() / Math.max(1, bars().width());
    }

    /** Where a stall can be grabbed. Its right end is the button that removes it. */
    public Box handle(Stall stall) {
        double left = xOf(Math.min(stall.at(), prepared.run().duration()));
        double width = Math.max(
                2 * HANDLE,
                xOf(Math.min(stall.at() + stall.length(), prepared.run().duration())) - left);
        return new Box(Math.min(left, box.right() - width), bars().y(), width, HANDLE);
    }

    public Box removeButton(Stall stall) {
        return handle(stall).rightPart(HANDLE);
    }

    /** {@code chosenStall} is an index among the lane's stalls, or -1. */
    public void paint(Pen pen, int chosenStall) {
        paintFrames(pen, chosenStall);
        for (Stall stall : lane.setup().get(Keys.STALLS)) {
            Box cross = removeButton(stall).inset(6, 6);
            pen.stroke(
                    new double[] {cross.x(), cross.y(), cross.right(), cross.bottom()},
                    2,
                    false,
                    pen.palette().panel());
            pen.stroke(
                    new double[] {cross.x(), cross.bottom(), cross.right(), cross.y()},
                    2,
                    false,
                    pen.palette().panel());
        }
    }

    /** With the playhead, and without the buttons. */
    public void paintForPrint(Pen pen, double real) {
        paintFrames(pen, -1);
        pen.verticalLine(
                xOf(real),
                bars().y() + HANDLE,
                bars().bottom(),
                2.5,
                pen.palette().ink());
    }

    private void paintFrames(Pen pen, int chosenStall) {
        pen.fill(box, pen.palette().panel());
        frames(pen);
        var labels = new LabelPlacer(pen, box);
        List<Stall> stalls = lane.setup().get(Keys.STALLS);
        for (int i = 0; i < stalls.size(); i++) {
            stall(pen, stalls.get(i), i == chosenStall, labels);
        }
        pen.horizontalLine(
                bars().x(), bars().right(), bars().bottom(), 1, pen.palette().solid());
        FoldedTime time = prepared.time();
        double most = bars().width() / 70 * prepared.run().duration() / time.watchLength();
        for (double tick : Ticks.between(0, prepared.run().duration(), Math.min(150, most))) {
            if (!time.isFolded(tick)) {
                pen.verticalLine(
                        xOf(tick),
                        bars().bottom(),
                        bars().bottom() + 4,
                        1,
                        pen.palette().solid());
                labels.text(
                        Numbers.brief(tick) + " s",
                        xOf(tick),
                        box.bottom() - 8,
                        Pen.CENTRE,
                        TextStyle.SMALL,
                        pen.palette().muted());
            }
        }
    }

    private void frames(Pen pen) {
        FrameTiming timing = lane.timing();
        Schedule clamp = clamp();
        int frame = 1;
        while (frame <= timing.frames()) {
            // Frames narrower than a unit share a bar, which shows the longest of them.
            double left = xOf(timing.end(frame - 1));
            int last = Math.max(frame, timing.frameAt(realAt(left + 1)));
            int longest = frame;
            for (int other = frame + 1; other <= last; other++) {
                longest = Math.abs(timing.rawDt(other)) > Math.abs(timing.rawDt(longest)) ? other : longest;
            }
            double width = xOf(timing.end(last)) - left;
            double raw = timing.rawDt(longest);
            double kept = Math.min(raw, clamp.at(timing.end(longest - 1)));
            Palette palette = pen.palette();
            if (kept < raw || raw < 0) {
                bar(pen, left, width, Math.abs(raw), raw < 0 ? palette.bad() : palette.soft(palette.bad()));
            }
            if (raw >= 0) {
                if (kept < raw) {
                    // Without colour, this gap is what shows where the clamp cut.
                    pen.horizontalLine(left, left + width, bars().bottom() - barHeight(kept), 4, palette.panel());
                }
                bar(pen, left, width, kept, palette.soft(palette.accent()));
            }
            frame = last + 1;
        }
    }

    /** The lane's own clamp; for a lane with none, that of the first lane that has one, so the slider's effect is seen. */
    private Schedule clamp() {
        Schedule off = Settings.NONE.get(Keys.CLAMP);
        return Stream.concat(Stream.of(lane), prepared.run().lanes().stream())
                .map(Recording::setup)
                .filter(setup ->
                        setup.reads(Keys.CLAMP) && !setup.get(Keys.CLAMP).equals(off))
                .findFirst()
                .map(setup -> setup.get(Keys.CLAMP))
                .orElse(off);
    }

    /** The square root lets 4 ms and 250 ms both be read in a low strip. */
    private double barHeight(double seconds) {
        return Math.max(1, bars().height() * Math.min(1, Math.sqrt(seconds / 0.2)));
    }

    private void bar(Pen pen, double left, double width, double seconds, int colour) {
        double height = barHeight(seconds);
        pen.fill(
                new Box(
                        left,
                        bars().bottom() - height,
                        width >= 12 ? width - 3 : width >= 2.5 ? width - 1 : Math.max(1, width),
                        height),
                colour);
    }

    private void stall(Pen pen, Stall stall, boolean chosen, LabelPlacer labels) {
        Palette palette = pen.palette();
        Box handle = handle(stall);
        int frame = Math.min(lane.timing().frames(), lane.timing().frameAt(stall.at()) + 1);
        double lost = lane.timing().rawDt(frame) - clamp().at(stall.at());
        pen.fill(handle, lost > 0 ? palette.bad() : palette.muted());
        if (chosen) {
            pen.frame(handle.inset(-1, -1), 2, palette.ink());
        }
        Box room = handle.inset(4, 0, HANDLE, 0);
        String length = Numbers.span(stall.length());
        String key = stall.length() > FoldedTime.LONGEST_WATCH ? "draw.stall.folded" : "draw.stall.plain";
        String plain = pen.say(key, length);
        Stream.of(lost > 0 ? pen.say("draw.stall.clamped", plain, Numbers.span(lost)) : plain, plain, length, "=")
                .filter(words -> pen.width(words, TextStyle.STRONG) + 6 <= room.width() + 4)
                .findFirst()
                .ifPresent(words -> labels.text(
                        words, room.centreX(), room.centreY(), Pen.CENTRE, TextStyle.STRONG, palette.panel()));
    }
}
