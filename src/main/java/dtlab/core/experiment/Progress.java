package dtlab.core.experiment;

/**
 * Is told how far a long job has come. To cancel the job it throws an unchecked exception, which the job lets pass.
 */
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
