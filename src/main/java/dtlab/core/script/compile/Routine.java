package dtlab.core.script.compile;

import dtlab.core.script.syntax.Expression;
import java.util.List;

/**
 * A compiled function.
 *
 * @param number its place among its script's routines
 * @param label what its variables are watched under
 * @param slots the names of its variables, parameters first; a temporary's starts with a space
 * @param guards its try blocks, inner ones first
 */
public record Routine(
        int number,
        String label,
        Expression.Function definition,
        List<Instruction> code,
        List<String> slots,
        List<Guard> guards,
        boolean yields,
        boolean awaits) {
    /** What is thrown from the instructions {@code from} up to {@code to} goes on at {@code handler}. */
    public record Guard(int from, int to, int handler) {}
}
