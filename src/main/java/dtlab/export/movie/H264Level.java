package dtlab.export.movie;

import java.util.Arrays;
import java.util.List;

/**
 * What a decoder must cope with, from table A-1 of H.264. A player may refuse a movie that declares more than it can
 * decode, and may stutter on one that declares too little.
 */
enum H264Level {
    L3_0(30, 40_500, 1_620, 10_000, 10_000, 2),
    L3_1(31, 108_000, 3_600, 14_000, 14_000, 4),
    L3_2(32, 216_000, 5_120, 20_000, 20_000, 4),
    L4_0(40, 245_760, 8_192, 20_000, 25_000, 4),
    L4_1(41, 245_760, 8_192, 50_000, 62_500, 2),
    L4_2(42, 522_240, 8_704, 50_000, 62_500, 2),
    L5_0(50, 589_824, 22_080, 135_000, 135_000, 2),
    L5_1(51, 983_040, 36_864, 240_000, 240_000, 2),
    L5_2(52, 2_073_600, 36_864, 240_000, 240_000, 2);

    private static final int RAW_BYTES_PER_BLOCK = 384;

    /** The standard gives the first frame at least 1/172 s to be decoded in. */
    private static final double FIRST_FRAME_SECONDS = 1 / 172.0;

    /** The level times ten, as a movie declares it. */
    final int number;

    private final int blocksPerSecond;
    private final int blocksPerFrame;
    private final int kilobitsPerSecond;
    private final int bufferKilobits;
    private final int leastCompression;

    H264Level(
            int number,
            int blocksPerSecond,
            int blocksPerFrame,
            int kilobitsPerSecond,
            int bufferKilobits,
            int leastCompression) {
        this.number = number;
        this.blocksPerSecond = blocksPerSecond;
        this.blocksPerFrame = blocksPerFrame;
        this.kilobitsPerSecond = kilobitsPerSecond;
        this.bufferKilobits = bufferKilobits;
        this.leastCompression = leastCompression;
    }

    /** The lowest that allows a movie of some size in pixels, whose frames have been encoded; or else the highest. */
    static H264Level lowestFor(int width, int height, int framesPerSecond, List<Integer> frameBytes) {
        int columns = (width + 15) / 16;
        int rows = (height + 15) / 16;
        return Arrays.stream(values())
                .filter(level -> level.allowsSize(columns, rows, framesPerSecond)
                        && level.allowsBytes(columns * rows, framesPerSecond, frameBytes))
                .findFirst()
                .orElse(L5_2);
    }

    private boolean allowsSize(int columns, int rows, int framesPerSecond) {
        int longest = Math.max(columns, rows);
        return columns * rows <= blocksPerFrame
                && columns * rows * framesPerSecond <= blocksPerSecond
                && longest * longest <= 8 * blocksPerFrame;
    }

    /** No frame is too large by itself, and a buffer that starts full and refills at the top rate never runs dry. */
    private boolean allowsBytes(int blocks, int framesPerSecond, List<Integer> frameBytes) {
        double buffered = bufferKilobits;
        double blocksInTime = Math.max(blocks, blocksPerSecond * FIRST_FRAME_SECONDS);
        for (int bytes : frameBytes) {
            buffered -= bytes * 8 / 1000.0;
            if (buffered < 0 || bytes > blocksInTime * RAW_BYTES_PER_BLOCK / leastCompression) {
                return false;
            }
            buffered = Math.min(bufferKilobits, buffered + (double) kilobitsPerSecond / framesPerSecond);
            blocksInTime = (double) blocksPerSecond / framesPerSecond;
        }
        return true;
    }
}
