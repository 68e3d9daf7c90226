package dtlab.core.player.lecture;

import dtlab.core.lesson.Choice;
import dtlab.core.lesson.Goal;
import dtlab.core.lesson.TextBlock;
import dtlab.core.text.Text;
import java.util.List;

/** What stands beside the picture at one click, from top to bottom. */
public record Slide(List<Part> parts) {
    /** The picture has the screen to itself. */
    public static final Slide NONE = new Slide(List.of());

    /** One thing on a slide. */
    public sealed interface Part {}

    public record Caption(Text words) implements Part {}

    /** A paragraph, a list, a table, a formula or a picture. */
    public record Prose(TextBlock block) implements Part {}

    /** The same, as part of an open question's answer. */
    public record Answer(TextBlock block) implements Part {}

    /** {@code language} is as a code block names it. */
    public record Listing(List<ListingLine> lines, String language) implements Part {}

    /** A task's goal, which is ticked while the outcome with this index is met. */
    public record TaskGoal(int index, Goal goal) implements Part {}

    /** A choice with its reason. */
    public record Reason(int index, Choice choice) implements Part {}

    public boolean isEmpty() {
        return parts.isEmpty();
    }
}
