package dtlab.core.math;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.Internals;
import java.util.Arrays;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class ChunkedTableTest {
    /** A counter, a constant, and a column that is constant in some chunks only. */
    private static double cell(int column, int row) {
        return column == 0 ? row : column == 1 ? 7 : Math.floorDiv(row, 1500);
    }

    @Test
    void everyValueComesBackAcrossChunksAndSlabs() {
        int rows = 20_001;
        var table = new ChunkedTable(3);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < 3; column++) {
                table.set(column, cell(column, row));
            }
            table.endRow();
        }
        long slabs = Arrays.stream((double[][]) Internals.field(table, "slabs"))
                .filter(Objects::nonNull)
                .distinct()
                .count();
        assertTrue(slabs > 2, "The rows must fill several slabs.");
        assertTrue((long) Internals.field(table, "stored") < 2L * rows, "Constant chunks must have shrunk.");
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < 3; column++) {
                assertEquals(cell(column, row), table.get(column, row));
            }
        }
    }
}
