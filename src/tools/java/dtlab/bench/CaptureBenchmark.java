package dtlab.bench;

import dtlab.io.capture.CaptureOptions;
import dtlab.io.capture.Captures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;

/** Reading a PresentMon capture of a million rows in a 256 MB heap, against only counting its lines. */
public final class CaptureBenchmark {
    private static final int FRAMES = 1_000_000;

    private CaptureBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length > 0) {
            measure(Path.of(args[0]));
            return;
        }
        Path file = Files.createTempFile("dtlab", ".csv");
        try {
            write(file);
            new ProcessBuilder(
                            Benchmarks.java(),
                            "-Xmx256m",
                            "-cp",
                            System.getProperty("java.class.path"),
                            CaptureBenchmark.class.getName(),
                            file.toString())
                    .inheritIO()
                    .start()
                    .waitFor();
        } finally {
            Files.delete(file);
        }
    }

    private static void write(Path file) throws IOException {
        var random = new Random(1);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("Application,ProcessID,SwapChainAddress,Runtime,SyncInterval,PresentFlags,Dropped,TimeInSeconds,"
                    + "msInPresentAPI,msBetweenPresents,AllowsTearing,PresentMode,msUntilRenderComplete\n");
            for (int i = 0; i < FRAMES; i++) {
                out.write("game.exe,4321,0x000001F2A3B4C5D0,DXGI,0,512,0," + i / 300 + ".123456,0.1042,3."
                        + (1000 + random.nextInt(9000)) + ",1,Hardware: Independent Flip,2.5071\n");
            }
        }
    }

    private static void measure(Path file) {
        Runnable lines = () -> {
            try (Stream<String> all = Files.lines(file)) {
                expect(FRAMES + 1, all.count());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        Runnable read = () -> expect(
                FRAMES,
                Captures.read(file, CaptureOptions.NONE, share -> {})
                        .chosen()
                        .frames()
                        .size());
        double plain = Benchmarks.percentile(Benchmarks.seconds(7, lines), 0.5);
        double capture = Benchmarks.percentile(Benchmarks.seconds(7, read), 0.5);
        Benchmarks.atMost(
                "a million frames in 256 MB, against the file's lines",
                capture / plain,
                3,
                Benchmarks.millis(capture) + " against " + Benchmarks.millis(plain));
    }

    private static void expect(long wanted, long count) {
        if (count != wanted) {
            throw new IllegalStateException("read " + count + " of " + wanted);
        }
    }
}
