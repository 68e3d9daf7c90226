package dtlab.core.scene.world.blaster;

/** A repeating timer in one slot of a state array, such as a gun's reload. */
record Countdown(int slot, double interval) {
    /** Counts down, and restarts if it has run out and is wanted. The overshoot carries over. */
    boolean isDue(double[] s, double seconds, boolean wanted) {
        s[slot] = Math.max(-interval, s[slot] - seconds);
        boolean due = wanted && s[slot] < -1e-9;
        s[slot] = due ? s[slot] + interval : wanted ? s[slot] : Math.max(0, s[slot]);
        return due;
    }
}
