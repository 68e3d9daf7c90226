package dtlab.core.scene.world.dash;

import dtlab.core.scene.Extent;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The level, in pixels with y up. The block's position is the middle of its feet. */
public final class Level {
    public static final double BLOCK = 40;
    public static final double LENGTH = 8300;
    public static final double COIN = 24;

    /** A block that falls below this starts again at its checkpoint. */
    static final double PIT_DEPTH = -140;

    private static final double BEDROCK = -1000;

    /** A true jump is 144 px high. An Euler step reaches 138 px at 60 FPS, and 132 px at 30. */
    private static final double HIGH = 134;

    private static final double PLANK = 14;

    /** Where the boost pad begins. A boost always starts here, so its steps end at the same places in every try. */
    public static final double PAD = 2700;

    public static final double PAD_WIDTH = 30;

    /**
     * The block touches it from 365 to 415 px after the pad. A boosted step is 60 px at 30 FPS, 90 px at 20 and 120 px
     * at 15, so none of those ends there.
     */
    public static final Extent THIN_WALL = new Extent(3085, 0, 3095, 80);

    /** The block can jump up through it. */
    public static final Extent LEDGE = new Extent(900, HIGH - PLANK, 1300, HIGH);

    public static final Extent CLIFF = earth(7700, LENGTH, HIGH);
    public static final double FLAG = 7900;

    /** From left to right, with a pit wherever two do not meet. */
    public static final List<Extent> EARTH = List.of(
            earth(0, 1500, 0),
            earth(1630, 2000, 0),
            earth(2000, 2400, 50),
            earth(2400, THIN_WALL.right(), 0),
            earth(3215, 3800, 0),
            earth(4064, 4600, 0),
            earth(4765, 4815, 0),
            earth(5005, 5055, 0),
            earth(5245, 5295, 0),
            earth(5440, 6000, 0),
            earth(6520, 7000, 0),
            earth(7140, CLIFF.left(), 0),
            CLIFF);

    public static final List<Extent> WALLS =
            List.of(new Extent(560, 0, 610, 50), THIN_WALL, new Extent(7350, 0, 7400, 50));

    /** All that the block cannot enter. */
    public static final List<Extent> SOLIDS =
            Stream.concat(EARTH.stream(), WALLS.stream()).toList();

    /** The pit that the moving platform crosses. */
    public static final Extent WIDE_PIT = new Extent(6000, BEDROCK, 6520, 0);

    private static final double PLATFORM_WIDTH = 110;

    /** The platform turns round this far from each bank. */
    private static final double PLATFORM_GAP = 70;

    /** The block starts again from the last of these that it has reached; all are on the ground at height 0. */
    public static final List<Double> CHECKPOINTS = List.of(120.0, 1180.0, 3060.0, 3420.0, 4200.0, 5640.0, 6680.0);

    /** A coin, by its centre. */
    public record Coin(double x, double y) {}

    /** At most 53, since a double holds one bit for each. */
    public static final List<Coin> COINS = Stream.of(
                    row(290, 24, 3),
                    arc(585),
                    row(1020, HIGH + 24, 5),
                    arc(1585),
                    row(2180, 74, 3),
                    row(2800, 24, 4),
                    arc(3950),
                    List.of(new Coin(4670, 160), new Coin(4910, 160), new Coin(5150, 160), new Coin(5390, 160)),
                    row(6200, 24, 3),
                    arc(7070),
                    arc(7375),
                    row(7770, HIGH + 24, 2))
            .flatMap(List::stream)
            .toList();

    /** The place at which a bug shows. */
    public record Obstacle(TimingBug bug, double signX) {}

    public static final List<Obstacle> OBSTACLES = List.of(
            new Obstacle(TimingBug.JUMP_HEIGHT, 780),
            new Obstacle(TimingBug.TUNNELLING, 2600),
            new Obstacle(TimingBug.COYOTE_TIME, 3660),
            new Obstacle(TimingBug.JUMP_BUFFER, 4460),
            new Obstacle(TimingBug.WHOLE_PIXELS, 5860),
            new Obstacle(TimingBug.JUMP_HEIGHT, 7550));

    private Level() {}

    private static Extent earth(double left, double right, double top) {
        return new Extent(left, BEDROCK, right, top);
    }

    private static List<Coin> row(double firstX, double y, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> new Coin(firstX + 55 * i, y))
                .toList();
    }

    /** Three coins along a running jump that peaks over {@code x}. */
    private static List<Coin> arc(double x) {
        return List.of(new Coin(x - 60, 128), new Coin(x, 160), new Coin(x + 60, 128));
    }

    /** The moving platform after it has travelled a distance. It starts on the far side, out of reach. */
    static Extent platform(double travelled) {
        double range = WIDE_PIT.width() - 2 * PLATFORM_GAP - PLATFORM_WIDTH;
        double left = WIDE_PIT.left() + PLATFORM_GAP + Math.abs(Math.abs(travelled) % (2 * range) - range);
        return new Extent(left, -PLANK, left + PLATFORM_WIDTH, 0);
    }
}
