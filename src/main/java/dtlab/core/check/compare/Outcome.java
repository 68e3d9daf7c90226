package dtlab.core.check.compare;

import java.util.List;

/**
 * One variable in all runs of a scenario.
 *
 * @param runs in the order of the scenario's
 * @param differences one for each run
 * @param travel how far the variable moves, which differences are measured against
 */
public record Outcome(String name, List<Series> runs, Series reference, List<Difference> differences, double travel) {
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

    public boolean moves() {
        return travel > 0 || worst().size() > 0;
    }

    public Series at(int run) {
        return runs.get(run);
    }
}
