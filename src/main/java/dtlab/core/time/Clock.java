package dtlab.core.time;

/** One lane's way of measuring frames. It is asked about each frame once, in order. */
@FunctionalInterface
public interface Clock {
    /** The reading at a frame's end less the reading at its start. */
    double measure(double lengthSeconds, double endSeconds);
}
