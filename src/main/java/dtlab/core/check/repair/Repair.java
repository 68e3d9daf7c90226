package dtlab.core.check.repair;

import dtlab.core.script.Script;
import dtlab.core.script.Statement;
import java.util.List;

/**
 * What a search has found.
 *
 * @param script with every edit made. It is only a candidate until it has passed the whole check.
 */
public record Repair(List<Change> changes, Script script) {
    /**
     * One edit, and why it was made.
     *
     * @param variable the one that the edit cured
     * @param isBug false for an edit that only completes the cure of another line
     */
    public record Change(Edit edit, String variable, boolean isBug) {
        /** The variable that its line assigns; for a condition, the one that it cured. */
        String edited() {
            return edit.changed() instanceof Statement.Assign assign ? assign.name() : variable;
        }
    }
}
