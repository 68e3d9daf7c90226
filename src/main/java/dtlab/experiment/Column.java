package dtlab.experiment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A growing list of doubles, one for each frame. It is kept in chunks, so it never copies itself, and a chunk whose
 * values are all the same shrinks to one value: most of a steady run's columns cost nothing.
 */
final class Column {
    private static final int SHIFT = 9;
    private static final int CHUNK = 1 << SHIFT;

    private final List<double[]> full = new ArrayList<>();
    private double[] open = new double[CHUNK];
    private int used;

    void add(double value) {
        open[used++] = value;
        if (used == CHUNK) {
            closeChunk();
        }
    }

    double get(int index) {
        int chunk = index >> SHIFT;
        double[] values = chunk < full.size() ? full.get(chunk) : open;
        return values[index & (values.length - 1)];
    }

    private void closeChunk() {
        used = 0;
        // Each value equals its neighbour exactly when the chunk equals itself shifted by one.
        if (Arrays.equals(open, 0, CHUNK - 1, open, 1, CHUNK)) {
            full.add(new double[] {open[0]});
        } else {
            full.add(open);
            open = new double[CHUNK];
        }
    }
}
