package dtlab.core.math;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class SplitMix64Test {
    /** The usual test vector: the reference splitmix64.c with seed 1234567. */
    @Test
    void matchesThePublishedOutputs() {
        String[] outputs = {
            "6457827717110365317",
            "3203168211198807973",
            "9817491932198370423",
            "4593380528125082431",
            "16408922859458223821"
        };
        for (int i = 0; i < outputs.length; i++) {
            long bits = Long.parseUnsignedLong(outputs[i]);
            assertEquals(bits, SplitMix64.mix(1_234_567 + (i + 1) * 0x9E3779B97F4A7C15L));
            assertEquals((double) (bits >>> 11) / 0x1p53, SplitMix64.uniform(1_234_567, i));
        }
    }

    @Test
    void matchesTheJdksGeneratorOfTheSameDesign() {
        for (long seed : new long[] {0, 1, -1, Long.MAX_VALUE}) {
            var reference = new java.util.SplittableRandom(seed);
            for (int i = 0; i < 100; i++) {
                assertEquals(reference.nextDouble(), SplitMix64.uniform(seed, i));
            }
        }
    }
}
