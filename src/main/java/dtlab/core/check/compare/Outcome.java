package dtlab.core.check.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One variable in all runs of a scenario.
 *
 * @param runs in the order of the scenario's
 * @param differences one for each run
 * @param travel how far the variable moves, which differences are measured against
 */
public record Outcome(String name, List<Series> runs, Series reference, List<Difference> differences, double travel) {
    /**
     * For a variable of which nothing is known but its values. Since it may follow events that cannot be seen, it may
     * always be a frame early or late, and the tolerance's share of the time.
     */
    public static Outcome allowingLag(String name, List<Series> runs, Series reference, double tolerance) {
        boolean[] start = new boolean[reference.frames() + 1];
        Arrays.fill(start, true);
        var yardstick =
                new Difference.Yardstick(reference, new Events(List.of(start), reference.frames()), tolerance, false);
        var all = new ArrayList<>(runs);
        all.add(reference);
        return new Outcome(
                name,
                runs,
                reference,
                runs.stream()
                        .map(run ->
                                run.equals(reference) ? new Difference(0, 0, Difference.Kind.NONE) : yardstick.of(run))
                        .toList(),
                Comparison.travel(all));
    }

    /** The index of the run that is furthest off. */
    public int worstRun() {
        int worst = 0;
        for (int run = 1; run < runs.size(); run++) {
            Difference one = differences.get(run);
            Difference other = differences.get(worst);
            worst = one.size() > other.size()
                            || (one.size() == other.size() && one.kind().compareTo(other.kind()) > 0)
                    ? run
                    : worst;
        }
        return worst;
    }

    public Difference worst() {
        return differences.get(worstRun());
    }

    /** The largest difference as a share of the travel, from 0 to 1; infinite if a run diverged. */
    public double gap() {
        double size = worst().size();
        return size == 0 || Double.isInfinite(size) ? size : Math.min(1, size / travel);
    }

    /** Whether it only reads the frame rate. A count of the frames in one second also ends on that, but gets there late. */
    public boolean isMeter() {
        Series slow = at(Scenario.AT_30);
        return Comparison.isMeter(runs) && slow.at(slow.frames() * 2 / 5) > 0.75 * slow.end();
    }

    public boolean moves() {
        return travel > 0 || worst().size() > 0;
    }

    public Series at(int run) {
        return runs.get(run);
    }
}
