package dtlab.core.experiment;

/** Hears how far a long job has come. It stops the job by throwing {@link java.util.concurrent.CancellationException}. */
@FunctionalInterface
public interface Progress {
    Progress NONE = share -> {};

    /** {@code share} runs from 0 to 1. */
    void report(double share);

    /** The progress of part {@code index} out of {@code count} equal parts. */
    default Progress part(int index, int count) {
        return share -> report((index + share) / count);
    }
}
