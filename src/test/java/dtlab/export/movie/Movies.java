package dtlab.export.movie;

import dtlab.core.draw.figure.Drawing;
import dtlab.core.draw.figure.Movie;
import dtlab.core.draw.surface.TextStyle;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Movies of 200×100 units whose every frame is known: a red block moves right under a line of text. */
final class Movies {
    static final int WHITE = 0xFFFFFFFF;
    static final int RED = 0xFFC41E2B;
    static final int INK = 0xFF1B2026;
    /** Fills the bottom right corner, and is not among the declared colours. */
    static final int GREEN = 0xFF10A050;

    private Movies() {}

    /** The block is 20 wide and covers the rows from 40 to 60; {@code left} gives its place at a time. */
    static Movie block(double seconds, DoubleUnaryOperator left) {
        return new Movie(
                seconds,
                time -> new Drawing(200, 100, surface -> {
                    surface.fillRect(0, 0, 200, 100, WHITE);
                    surface.fillRect(160, 80, 40, 20, GREEN);
                    surface.text("x += v * dt 时间", 4, 24, TextStyle.SMALL, INK);
                    surface.fillRect(Math.rint(left.applyAsDouble(time)), 40, 20, 20, RED);
                }),
                List.of(WHITE, INK, RED));
    }

    /** The largest difference in any channel. */
    static int apart(int one, int other) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)))
                .max()
                .orElseThrow();
    }
}
