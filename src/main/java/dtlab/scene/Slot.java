package dtlab.scene;

import java.util.List;

/** Where the block is in a state array. A scene's own slots follow from {@link #FIRST_OWN}. */
public final class Slot {
    public static final int X = 0;
    public static final int Y = 1;
    public static final int VX = 2;
    public static final int VY = 3;
    public static final int FIRST_OWN = 4;

    /** The names of the block's slots, in order. */
    public static final List<String> BLOCK = List.of("x", "y", "vx", "vy");

    private Slot() {}
}
