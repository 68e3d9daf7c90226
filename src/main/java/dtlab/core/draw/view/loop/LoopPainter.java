package dtlab.core.draw.view.loop;

import dtlab.core.draw.CodeLine;
import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.draw.view.View;
import dtlab.core.experiment.run.Recording;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Paints the loop view. Its numbers are what the view is about, so they come with the other words on a stage, under
 * {@link Part#VERDICT}, and do not wait for {@link Part#NUMBERS}.
 */
final class LoopPainter implements View.Painter {
    /** How strongly the lane's colour tints the running line and its part of the diagram. */
    private static final double LIT = 0.2;

    private final Set<Part> parts;

    /** The last frame's path is kept, since working it out replays the frame. */
    private @Nullable StepPath path;

    LoopPainter(Set<Part> parts) {
        this.parts = parts;
    }

    static int lit(Pen pen, int colour) {
        return pen.palette().onSky(colour, LIT);
    }

    @Override
    public void paint(Pen pen, LaneMoment moment, Box box, double headroom) {
        Recording lane = moment.lane();
        int colour = pen.palette().lane(moment.track().index());
        LaneListing listing = LaneListing.of(lane.setup());
        LoopLayout layout = LoopLayout.of(pen, listing, parts, box.below(Math.max(headroom, LoopLayout.PADDING)));
        var code = new CodeColumn(
                pen,
                listing,
                lane.setup().script().isPresent()
                        ? moment.track().code().stream()
                                .filter(line -> line.number() > 0)
                                .map(CodeLine::text)
                                .toList()
                        : lane.setup().listing(),
                layout.code(),
                layout.codeStyle(),
                colour);
        if (lane.frames() == 0) {
            code.paint(Optional.empty());
            sentence(pen, layout, Message.of("loopview.none"));
            return;
        }
        LoopPosition position = LoopPosition.at(lane, moment.time());
        Optional<Box> line = code.paint(Optional.of(position.stop()));
        Box row = new FrameDiagram(pen, position, parts.contains(Part.VERDICT), colour)
                .paint(layout.diagram(), pathOf(moment.track(), position.walk()));
        if (layout.beside()) {
            line.ifPresent(from -> pen.surface()
                    .fillPolygon(
                            new double[] {
                                from.right(),
                                from.y(),
                                row.x(),
                                row.y(),
                                row.x(),
                                row.bottom(),
                                from.right(),
                                from.bottom()
                            },
                            lit(pen, colour)));
        }
        sentence(pen, layout, Message.of("loopview.frame", position.frame(), Narration.of(position)));
    }

    private StepPath pathOf(LaneTrack track, FrameWalk walk) {
        StepPath known = path;
        if (known == null || !known.isOf(track.lane(), walk.numbers().frame())) {
            known = StepPath.of(track, walk);
            path = known;
        }
        return known;
    }

    private static void sentence(Pen pen, LoopLayout layout, Text text) {
        Box box = layout.sentence().below(LoopLayout.PADDING / 2);
        String words = pen.say(text);
        TextStyle style = pen.shrunkToFit(words, layout.sentenceStyle(), box.width());
        pen.paragraph(words, box.inset(0, 0, 0, -0.01), style, pen.palette().ink());
    }
}
