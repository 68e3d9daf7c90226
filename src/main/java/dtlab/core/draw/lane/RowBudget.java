package dtlab.core.draw.lane;

import java.util.EnumMap;
import java.util.Map;

/** Shares a height among rows of words. They are asked for in order of importance, and one that does not fit is left out. */
final class RowBudget {
    /** What a lane can say besides its picture. */
    enum Row {
        TITLE,
        FINDING,
        CAPTION,
        CODE,
        NOTE,
        NUMBERS
    }

    private final Map<Row, Double> granted = new EnumMap<>(Row.class);
    private final double reserve;
    private double left;
    private double essentialsMissed;

    /** The last {@code reserve} of the height is for essential lines only. */
    RowBudget(double height, double reserve) {
        left = height;
        this.reserve = reserve;
    }

    /** Grants a row as many more lines as fit. */
    void offer(Row row, int lines, double leading) {
        grant(row, lines, leading, left - reserve);
    }

    /** The same for lines without which the lane would lose its point. */
    void require(Row row, int lines, double leading) {
        essentialsMissed += lines - grant(row, lines, leading, left);
    }

    /** Gives up essential lines that cannot be shown. */
    void forgo(int lines) {
        essentialsMissed += lines;
    }

    private int grant(Row row, int lines, double leading, double room) {
        int fitting = (int) Math.max(0, Math.min(lines, Math.floor(room / leading)));
        granted.merge(row, fitting * leading, Double::sum);
        left -= fitting * leading;
        return fitting;
    }

    double height(Row row) {
        return granted.getOrDefault(row, 0.0);
    }

    double total() {
        return granted.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    double essentialsMissed() {
        return essentialsMissed;
    }
}
