package dtlab.core.time;

/** The frame in progress at real time {@code at} takes {@code length} seconds longer. */
public record Stall(double at, double length) {}
