package dtlab.experiment;

import java.util.Arrays;

/**
 * A growing table of doubles with a row for each frame. It is kept in chunks, so it never copies itself, and a column
 * whose values are all the same within a chunk shrinks to one value: most of a steady run's columns cost nothing.
 */
final class Table {
    private static final int SHIFT = 9;
    private static final int CHUNK = 1 << SHIFT;

    /** Not a power of two, or every column would compete for the same lines of the processor's cache. */
    private static final int STRIDE = CHUNK + 8;

    private final int columns;

    /** The chunk being filled, column after column. */
    private final double[] open;

    private double[][] full = new double[0][];
    private int chunks;
    private int row;

    Table(int columns) {
        this.columns = columns;
        open = new double[columns * STRIDE];
    }

    /** Sets a value of the row being added. */
    void set(int column, double value) {
        open[column * STRIDE + row] = value;
    }

    void endRow() {
        if (++row == CHUNK) {
            closeChunk();
        }
    }

    double get(int column, int index) {
        int chunk = index >> SHIFT;
        if (chunk >= chunks) {
            return open[column * STRIDE + (index & (CHUNK - 1))];
        }
        double[] values = full[chunk * columns + column];
        return values[index & (values.length - 1)];
    }

    private void closeChunk() {
        if (full.length == chunks * columns) {
            full = Arrays.copyOf(full, 2 * full.length + columns);
        }
        for (int column = 0; column < columns; column++) {
            int from = column * STRIDE;
            // Each value equals its neighbour exactly when the chunk equals itself shifted by one.
            boolean same = Arrays.equals(open, from, from + CHUNK - 1, open, from + 1, from + CHUNK);
            full[chunks * columns + column] = Arrays.copyOfRange(open, from, from + (same ? 1 : CHUNK));
        }
        chunks++;
        row = 0;
    }
}
