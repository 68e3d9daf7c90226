package dtlab.core.draw.lane;

import dtlab.core.draw.Part;
import dtlab.core.experiment.Layout;
import dtlab.core.experiment.Presentation;
import dtlab.core.experiment.ViewKind;
import java.util.Set;

/**
 * How a set of lanes is shown. None of it changes a result.
 *
 * @param parts the words and numbers to show, as far as there is room
 * @param chosen the lane that is shown when there is room for only one
 * @param enlarged whether the chosen lane has all the room
 * @param revealed how many lanes, from the first, are uncovered
 */
public record LaneOptions(
        Layout layout, ViewKind view, Set<Part> parts, Detail detail, int chosen, boolean enlarged, int revealed) {
    /** How much a lane tells. */
    public enum Detail {
        /** Before a prediction: no result, and nothing that would give one away. */
        BLANK,
        /** The picture first: numbers only where there is room to spare. */
        PLAIN,
        /** Numbers were asked for, so they come before the code, and each line shows what it computed. */
        FULL
    }

    /** Every lane and every part, as an experiment asks to be shown. */
    public static LaneOptions of(Presentation presentation) {
        return new LaneOptions(
                presentation.layout(), presentation.view(), Part.ALL, Detail.PLAIN, 0, false, Integer.MAX_VALUE);
    }

    public LaneOptions withLayout(Layout value) {
        return new LaneOptions(value, view, parts, detail, chosen, enlarged, revealed);
    }

    public LaneOptions withParts(Set<Part> value) {
        return new LaneOptions(layout, view, value, detail, chosen, enlarged, revealed);
    }

    public LaneOptions withDetail(Detail value) {
        return new LaneOptions(layout, view, parts, value, chosen, enlarged, revealed);
    }
}
