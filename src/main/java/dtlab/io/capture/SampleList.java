package dtlab.io.capture;

import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import dtlab.core.time.FrameList;
import dtlab.io.capture.table.DurationUnit;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A growing list of times in seconds, unboxed. */
final class SampleList {
    /** Over a day at 240 FPS. A file within the size limit could hold ten times as many, but memory could not. */
    static final int MOST = 25_000_000;

    /** The fewest rows that must share a pattern before it is taken as the rule for a column. */
    static final int PATTERN_ROWS = 20;

    private double[] values = new double[16];
    private int size;

    /** Of the values above zero; NaN if there are none. */
    static double median(DoubleStream values) {
        double[] sorted = values.filter(value -> value > 0).sorted().toArray();
        return sorted.length == 0 ? Double.NaN : sorted[(sorted.length - 1) / 2];
    }

    void add(double seconds) {
        if (size == values.length) {
            if (size == MOST) {
                throw new InputError("capture.limit.frames", MOST);
            }
            values = Arrays.copyOf(values, Math.min(MOST, 2 * size));
        }
        values[size++] = seconds;
    }

    int size() {
        return size;
    }

    double get(int index) {
        return values[index];
    }

    /** The first value that is below the one before it, or -1. */
    int firstFall() {
        return IntStream.range(1, size)
                .filter(i -> values[i] < values[i - 1])
                .findFirst()
                .orElse(-1);
    }

    /** Tells timestamps, which rise at every row, from frame lengths, which rise at about half of them. */
    boolean mostlyRise() {
        int rises = 0;
        for (int i = 1; i < size; i++) {
            rises += values[i] > values[i - 1] ? 1 : 0;
        }
        return size > 1 && rises >= 0.9 * (size - 1);
    }

    /** Whether there are many values, and they look like timestamps. */
    boolean keepRising() {
        return size >= PATTERN_ROWS && firstFall() < 0 && mostlyRise();
    }

    /** The median of the first few thousand values. */
    double typical() {
        return median(Arrays.stream(values, 0, size).filter(value -> value > 0).limit(5000));
    }

    /** Turns values in this unit into seconds, by moving the decimal point as {@code DurationParser} does. */
    void convertFrom(DurationUnit unit) {
        for (int i = 0; i < size && unit.places > 0; i++) {
            if (Double.isFinite(values[i])) {
                values[i] = BigDecimal.valueOf(values[i])
                        .scaleByPowerOfTen(-unit.places)
                        .doubleValue();
            }
        }
    }

    /** Whether the last value is the sum of several before it, as in a spreadsheet's row of totals. */
    boolean endsInTotal() {
        return size > 5
                && values[size - 1] > 0
                && Math.abs(Arrays.stream(values, 0, size - 1).sum() / values[size - 1] - 1) < 1e-5;
    }

    /** Replaces timestamps by their differences, rounded to nanoseconds to remove the subtraction's error. */
    void differentiate(String column) {
        int fall = firstFall();
        if (fall >= 0) {
            throw new InputError("capture.falls", Names.quote(column), fall + 1);
        }
        size = Math.max(0, size - 1);
        for (int i = 0; i < size; i++) {
            values[i] = Math.rint((values[i + 1] - values[i]) * 1e9) / 1e9;
        }
    }

    /** Ends the list, keeping the values that are lengths: those above zero. */
    FrameList finish() {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (values[i] > 0 && Double.isFinite(values[i])) {
                values[kept++] = values[i];
            }
        }
        values = Arrays.copyOf(values, kept);
        size = kept;
        return new FrameList(values);
    }
}
