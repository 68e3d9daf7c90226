package dtlab.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.math.SplitMix64;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.Function;

/**
 * Feeds seeded input to some work, which may only succeed or throw an {@link InputError}. {@code -Ddtlab.fuzz=100} runs
 * a hundred times as many cases, and {@code -Ddtlab.fuzz.seed=N} starts at another seed.
 */
final class Fuzz {
    private static final int TIMES = Integer.getInteger("dtlab.fuzz", 1);
    private static final long FIRST_SEED = Long.getLong("dtlab.fuzz.seed", 0);

    /** Far more than any case needs on a busy machine, so only a hang reaches it. */
    private static final int PATIENCE_SECONDS = 60;

    interface Work {
        void accept(byte[] input) throws IOException;
    }

    private Fuzz() {}

    static void run(int cases, Function<Mutator, byte[]> make, Work work) throws InterruptedException {
        var faults = new LinkedHashMap<String, String>();
        int accepted = 0;
        ExecutorService thread = Executors.newSingleThreadExecutor(job -> {
            var made = new Thread(job, "fuzz");
            made.setDaemon(true);
            return made;
        });
        try {
            for (long seed = FIRST_SEED; seed < FIRST_SEED + (long) cases * TIMES; seed++) {
                byte[] input = make.apply(new Mutator(new Random(SplitMix64.mix(seed))));
                try {
                    accepted +=
                            thread.submit(() -> accepts(work, input)).get(PATIENCE_SECONDS, TimeUnit.SECONDS) ? 1 : 0;
                } catch (ExecutionException e) {
                    faults.putIfAbsent(
                            place(e.getCause()),
                            describe(seed, input, e.getCause().toString()));
                } catch (TimeoutException e) {
                    faults.put("a hang", describe(seed, input, ""));
                    break;
                }
            }
        } finally {
            thread.shutdownNow();
        }
        faults.forEach((place, report) -> System.err.println(place + "\n" + report + "\n"));
        if (TIMES > 1) {
            System.out.println(accepted + " of " + (long) cases * TIMES + " cases were accepted");
        }
        assertEquals(Set.of(), faults.keySet());
        assertTrue(accepted > 0, "every case was refused, so nothing past the reader was tried");
    }

    private static boolean accepts(Work work, byte[] input) throws IOException {
        try {
            work.accept(input);
            return true;
        } catch (InputError e) {
            for (Lang lang : Lang.values()) {
                assertFalse(e.in(lang).isBlank());
            }
            return false;
        }
    }

    private static String place(Throwable fault) {
        return Arrays.stream(fault.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("dtlab."))
                .limit(3)
                .toList()
                .toString();
    }

    private static String describe(long seed, byte[] input, String cause) {
        return "seed " + seed + ": " + cause.substring(0, Math.min(cause.length(), 600)) + "\n"
                + new String(input, 0, Math.min(input.length, 1500), StandardCharsets.UTF_8);
    }
}
