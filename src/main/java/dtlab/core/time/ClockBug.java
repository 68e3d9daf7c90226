package dtlab.core.time;

/** Classic mistakes in the two lines that turn clock readings into dt. */
public enum ClockBug {
    /** The difference of two millisecond readings is not divided by 1000. */
    MILLISECONDS,
    /** The previous reading starts at 0, so the first dt includes the machine's uptime. */
    FIRST_FRAME
}
