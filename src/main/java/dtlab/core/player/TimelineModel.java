package dtlab.core.player;

import dtlab.core.draw.plot.PlotDescriptions;
import dtlab.core.draw.plot.TimelinePainter;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.experiment.run.Recording;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.core.time.Stall;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What a front end's timeline does: a drag along it scrubs, a drag of a stall moves it, and its cross removes it. */
public record TimelineModel(Session session, Supplier<Box> box) {
    public TimelinePainter painter() {
        return new TimelinePainter(session.prepared().get(), session.track().lane(), box.get());
    }

    /** While this stays equal, so does the picture without its playhead. */
    public Object subject() {
        Recording lane = session.track().lane();
        return List.of(lane, lane.frames(), session.stalls().chosen().get());
    }

    public void paint(Pen pen) {
        painter().paint(pen, session.stalls().chosen().get());
    }

    public Text description() {
        Playback playback = session.playback();
        return PlotDescriptions.timeline(
                session.track().lane(),
                playback.duration(),
                playback.now(),
                session.stalls().chosen().get());
    }

    /** The playhead's time, for the clock beside the timeline. */
    public String time() {
        return Numbers.fixed(session.playback().now(), 2) + " s";
    }

    public Text timeCaption() {
        return Message.of(
                session.prepared().get().time().isFolded(session.playback().now()) ? "ui.fastForward" : "ui.realTime");
    }

    public void paintClock(Pen pen, Box face) {
        pen.fill(face, pen.palette().panel());
        pen.text(
                time(),
                face.topPart(face.height() * 0.58).inset(4, 0),
                Pen.RIGHT,
                TextStyle.HEADING.sized(19),
                pen.palette().ink());
        pen.text(
                pen.say(timeCaption()),
                face.bottomPart(face.height() * 0.5).inset(4, 0),
                Pen.RIGHT,
                TextStyle.SMALL,
                pen.palette().muted());
    }

    /** The index of the stall whose handle is at a point, or -1. */
    public int stallAt(double x, double y) {
        List<Stall> stalls = session.stalls().all();
        return IntStream.range(0, stalls.size())
                .filter(i -> painter().handle(stalls.get(i)).contains(x, y))
                .max()
                .orElse(-1);
    }

    /** Acts on a press. The result takes the x of each point that the pointer is then dragged to. */
    public DoubleConsumer press(double x, double y) {
        StallEditor stalls = session.stalls();
        int index = stallAt(x, y);
        stalls.choose(index);
        if (index < 0) {
            session.playback().playing().set(false);
            DoubleConsumer scrub = to -> session.playback().seek(painter().realAt(to));
            scrub.accept(x);
            return scrub;
        }
        if (painter().removeButton(stalls.all().get(index)).contains(x, y)) {
            stalls.remove();
            return to -> {};
        }
        double from = stalls.all().get(index).at();
        double perUnit = painter().secondsPerUnit();
        return to -> stalls.moveTo(from + (to - x) * perUnit);
    }
}
