package dtlab.core.math;

/** The one source of randomness, written out so that a seed means the same in every release. */
public final class SplitMix64 {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;

    private SplitMix64() {}

    /** The generator's output number {@code index} (from 0), as a uniform number in [0, 1). */
    public static double uniform(long seed, long index) {
        return (mix(seed + (index + 1) * GAMMA) >>> 11) * 0x1p-53;
    }

    public static long mix(long bits) {
        long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
