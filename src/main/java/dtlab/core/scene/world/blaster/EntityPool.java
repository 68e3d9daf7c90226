package dtlab.core.scene.world.blaster;

import dtlab.core.scene.Slot;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A fixed number of like things in a state array, such as rocks. Each has a position, a velocity and a life; one whose
 * life is not above 0 is absent.
 *
 * @param slots the slots of each thing: {@link #BASIC_SLOTS}, and after them any that the game adds
 */
record EntityPool(int first, int count, int slots) {
    static final int LIFE = 4;
    static final int BASIC_SLOTS = 5;

    /** What {@link #add} gives when the pool is full. */
    static final int NO_ROOM = -1;

    /** Another pool, in the slots after this one. */
    EntityPool then(int size) {
        return new EntityPool(end(), size, slots);
    }

    int end() {
        return first + count * slots;
    }

    /** Where each present thing starts in the array. It is checked as it is reached, so one may remove another. */
    void each(double[] s, IntConsumer action) {
        for (int at = first; at < end(); at += slots) {
            if (s[at + LIFE] > 0) {
                action.accept(at);
            }
        }
    }

    boolean isEmpty(double[] s) {
        for (int at = first; at < end(); at += slots) {
            if (s[at + LIFE] > 0) {
                return false;
            }
        }
        return true;
    }

    void clear(double[] s) {
        each(s, at -> s[at + LIFE] = 0);
    }

    /** Adds one that heads along an angle, with its added slots at 0, and gives where it starts in the array. */
    int add(double[] s, double x, double y, double angle, double speed, double life) {
        for (int at = first; at < end(); at += slots) {
            if (s[at + LIFE] <= 0) {
                s[at + Slot.X] = x;
                s[at + Slot.Y] = y;
                s[at + Slot.VX] = StrictMath.cos(angle) * speed;
                s[at + Slot.VY] = StrictMath.sin(angle) * speed;
                s[at + LIFE] = life;
                Arrays.fill(s, at + BASIC_SLOTS, at + slots, 0);
                return at;
            }
        }
        return NO_ROOM;
    }
}
