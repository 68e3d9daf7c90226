package dtlab.core.math;

import java.util.Arrays;

/**
 * A growing table of doubles with a row for each frame. It is kept in chunks, so it never copies itself, and a column
 * whose values are all the same within a chunk shrinks to one value: most of a steady run's columns cost nothing.
 */
public final class ChunkedTable {
    private static final int SHIFT = 9;
    private static final int CHUNK = 1 << SHIFT;

    /** Not a power of two, or every column would compete for the same lines of the processor's cache. */
    private static final int STRIDE = CHUNK + 8;

    /** Just under 4 MB. The collector copies small arrays that stay alive, and leaves large ones where they are. */
    private static final int LARGEST_SLAB = (1 << 19) - 4;

    private final int columns;

    /** The chunk being filled, column after column. */
    private final double[] open;

    /** For each closed chunk and column: the slab that holds it, and its start there, complemented if it is one value. */
    private double[][] slabs = new double[0][];

    private int[] starts = new int[0];
    private double[] slab = new double[0];
    private int used;
    private long stored;
    private int chunks;
    private int row;

    public ChunkedTable(int columns) {
        this.columns = columns;
        open = new double[columns * STRIDE];
    }

    /** Sets a value of the row being added. */
    public void set(int column, double value) {
        open[column * STRIDE + row] = value;
    }

    public void endRow() {
        if (++row == CHUNK) {
            closeChunk();
        }
    }

    public double get(int column, int index) {
        int chunk = index >> SHIFT;
        if (chunk >= chunks) {
            return open[column * STRIDE + (index & (CHUNK - 1))];
        }
        int at = chunk * columns + column;
        return slabs[at][starts[at] < 0 ? ~starts[at] : starts[at] + (index & (CHUNK - 1))];
    }

    private void closeChunk() {
        if (slabs.length == chunks * columns) {
            slabs = Arrays.copyOf(slabs, 2 * slabs.length + columns);
            starts = Arrays.copyOf(starts, slabs.length);
        }
        for (int column = 0; column < columns; column++) {
            int from = column * STRIDE;
            // Each value equals its neighbour exactly when the chunk equals itself shifted by one.
            boolean same = Arrays.equals(open, from, from + CHUNK - 1, open, from + 1, from + CHUNK);
            int length = same ? 1 : CHUNK;
            if (used + length > slab.length) {
                slab = new double[(int) Math.min(LARGEST_SLAB, Math.max(stored, 2 * CHUNK))];
                used = 0;
            }
            System.arraycopy(open, from, slab, used, length);
            slabs[chunks * columns + column] = slab;
            starts[chunks * columns + column] = same ? ~used : used;
            used += length;
            stored += length;
        }
        chunks++;
        row = 0;
    }
}
