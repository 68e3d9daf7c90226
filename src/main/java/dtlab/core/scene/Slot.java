package dtlab.core.scene;

import java.util.List;

/** Where the block is in a state array. A scene's own slots follow from {@link #FIRST_OWN}. */
public final class Slot {
    public static final int X = 0;
    public static final int Y = 1;
    public static final int VX = 2;
    public static final int VY = 3;
    public static final int FIRST_OWN = 4;

    /** In a recording and a ghost of a scene that shows one variable, that variable stands after the block. */
    public static final int WATCHED = FIRST_OWN;

    /** The names of the block's slots, in order. */
    public static final List<String> BLOCK = List.of("x", "y", "vx", "vy");

    /** In a game, the keys come first among the scene's own slots: 1 while down, else 0. */
    public static final int LEFT = FIRST_OWN;

    public static final int RIGHT = LEFT + 1;
    public static final int UP = LEFT + 2;
    public static final int JUMP = LEFT + 3;
    public static final int FIRE = LEFT + 4;

    /** 1 only while the press is new. */
    public static final int JUMP_PRESSED = LEFT + 5;

    public static final int AFTER_KEYS = LEFT + 6;
    public static final List<String> WITH_KEYS =
            List.of("x", "y", "vx", "vy", "left", "right", "up", "jump", "fire", "jumpPressed");

    private Slot() {}
}
