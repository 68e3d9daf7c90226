package dtlab.core.time;

import dtlab.core.math.Instants;
import java.util.ArrayList;
import java.util.List;

/** A setting that may change as real time passes. Changes are in order, and the first is at 0. */
public record Schedule(List<Change> changes) {
    /** From real time {@code at} on, the setting is {@code value}. */
    public record Change(double at, double value) {}

    public Schedule {
        changes = List.copyOf(changes);
    }

    public static Schedule constant(double value) {
        return new Schedule(List.of(new Change(0, value)));
    }

    public boolean isConstant() {
        return changes.size() == 1;
    }

    public double at(double seconds) {
        return changes.get(indexAt(seconds)).value();
    }

    /** When the value in force at this time ends; infinity if it never does. */
    public double nextChangeAfter(double seconds) {
        int next = indexAt(seconds) + 1;
        return next < changes.size() ? changes.get(next).at() : Double.POSITIVE_INFINITY;
    }

    /** This schedule before a time, and another one from then on. */
    public Schedule then(double seconds, Schedule later) {
        var joined = new ArrayList<Change>();
        changes.stream().filter(change -> change.at() < seconds).forEach(joined::add);
        joined.add(new Change(seconds, later.at(seconds)));
        later.changes.stream().filter(change -> change.at() > seconds).forEach(joined::add);
        return new Schedule(joined);
    }

    private int indexAt(double seconds) {
        int low = 0;
        int high = changes.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (Instants.reached(seconds, changes.get(middle).at())) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
