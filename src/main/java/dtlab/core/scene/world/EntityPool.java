package dtlab.core.scene.world;

import dtlab.core.scene.Slot;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * A fixed number of like things in a state array, such as rocks. Each has a position, a velocity and a life; one whose
 * life is not above 0 is absent.
 */
record EntityPool(int first, int count) {
    static final int LIFE = 4;
    private static final int SLOTS = 5;

    /** Another pool, in the slots after this one. */
    EntityPool then(int size) {
        return new EntityPool(end(), size);
    }

    int end() {
        return first + count * SLOTS;
    }

    /** Where each present thing starts in the array. It is checked as it is reached, so one may remove another. */
    void each(double[] s, IntConsumer action) {
        for (int at = first; at < end(); at += SLOTS) {
            if (s[at + LIFE] > 0) {
                action.accept(at);
            }
        }
    }

    boolean isEmpty(double[] s) {
        return IntStream.range(0, count).noneMatch(i -> s[first + i * SLOTS + LIFE] > 0);
    }

    /** Adds one that heads along an angle, if there is room, and says whether there was. */
    boolean add(double[] s, double x, double y, double angle, double speed, double life) {
        for (int at = first; at < end(); at += SLOTS) {
            if (s[at + LIFE] <= 0) {
                s[at + Slot.X] = x;
                s[at + Slot.Y] = y;
                s[at + Slot.VX] = StrictMath.cos(angle) * speed;
                s[at + Slot.VY] = StrictMath.sin(angle) * speed;
                s[at + LIFE] = life;
                return true;
            }
        }
        return false;
    }
}
