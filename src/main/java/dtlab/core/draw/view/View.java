package dtlab.core.draw.view;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.finding.Finding;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.scene.Viewpoint;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** One way to picture a lane. The lane draws its name, code and finding, and a view fills the box between them. */
public interface View {
    /** Paints the lanes of one run, all at one scale. */
    @FunctionalInterface
    interface Painter {
        /** The box is already filled with the sky. The lane's finding will be written over its top {@code headroom}. */
        void paint(Pen pen, LaneMoment moment, Box box, double headroom);
    }

    /** Works out what all lanes and moments share. Text is drawn only for the given parts. */
    Painter prepare(PreparedRun prepared, Set<Part> parts);

    /** The same for the start alone, before a prediction, where it must give nothing away. */
    default Painter prepareStart(PreparedRun prepared, Set<Part> parts) {
        return prepare(prepared, parts);
    }

    /** Whether the view has anything to show of a lane. A lane that it does not suit keeps its stage. */
    boolean suits(LaneTrack track);

    /** The shape of box that it wants, from which an automatic layout follows. */
    Viewpoint.Shape shape(PreparedRun prepared);

    /** Whether it needs all the room for one lane, and shows code of its own. */
    default boolean showsOneLane() {
        return false;
    }

    /** What is shown at a real time. The picture is painted again only when this changes. */
    default LaneMoment momentAt(LaneTrack track, double realSeconds) {
        return LaneMoment.of(track, realSeconds);
    }

    /** Where one press of an arrow key goes (1 or -1), for a view with finer stops than frames. */
    default OptionalDouble step(LaneTrack track, double realSeconds, int direction) {
        return OptionalDouble.empty();
    }

    /** The words above the picture. */
    default Optional<Finding> finding(LaneMoment moment) {
        return moment.finding();
    }
}
