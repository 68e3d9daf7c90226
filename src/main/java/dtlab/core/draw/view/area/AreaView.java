package dtlab.core.draw.view.area;

import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.view.View;
import dtlab.core.scene.Viewpoint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Velocity against time. Each step is a bar whose area is the distance that it moved the block, so the error is the
 * area between the bars and the exact line. It shows a jump's rise, or a whole run.
 */
public final class AreaView implements View {
    @Override
    public Painter prepare(PreparedRun prepared, Set<Part> parts) {
        var lanes = new HashMap<LaneTrack, StepBars>();
        var motions = new ArrayList<ExactMotion>();
        double seconds = prepared.run().duration();
        for (LaneTrack track : prepared.tracks()) {
            Optional<ExactMotion> exact = ExactMotion.of(track);
            if (exact.isPresent()) {
                motions.add(exact.get());
                lanes.put(track, new StepBars(track.lane(), exact.get()));
                seconds = Math.max(
                        seconds, track.lane().timing().ghostTime(track.lane().frames()));
            }
        }
        List<List<Bar>> bars = lanes.values().stream().map(StepBars::all).toList();
        double due = Math.max(seconds, StepBars.ROUNDING);
        // Lanes may have params of their own, so the scale is the one that holds every lane's exact motion.
        AreaScale scale = motions.stream()
                .distinct()
                .map(exact -> AreaScale.of(exact, bars, due))
                .reduce((one, other) -> new AreaScale(
                        one.plot().including(other.plot().right(), other.plot().top()),
                        Math.max(one.distance(), other.distance())))
                .orElseThrow();
        return (pen, moment, box, headroom) -> {
            ExactMotion exact = ExactMotion.of(moment.track()).orElseThrow();
            StepBars own = lanes.get(moment.track());
            if (own == null || own.isStale()) {
                own = new StepBars(moment.lane(), exact);
                lanes.put(moment.track(), own);
            }
            new AreaPainter(pen, new AreaMoment(moment, exact, own), scale, parts).paint(box, headroom);
        };
    }

    @Override
    public boolean suits(LaneTrack track) {
        return ExactMotion.of(track).isPresent();
    }

    @Override
    public Viewpoint.Shape shape(PreparedRun prepared) {
        boolean rise = prepared.tracks().stream()
                .anyMatch(track ->
                        ExactMotion.of(track).filter(ExactMotion::isRise).isPresent());
        return rise ? Viewpoint.Shape.TALL : Viewpoint.Shape.WIDE;
    }
}
