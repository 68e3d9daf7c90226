package dtlab.core.time;

/** Just after real time {@code at}, the wall clock is moved by {@code by} seconds; negative sets it back. */
public record ClockJump(double at, double by) {}
