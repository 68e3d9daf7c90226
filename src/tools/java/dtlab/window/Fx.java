package dtlab.window;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/** Drives JavaFX from another thread: on the real display if there is one, and else off screen. */
public final class Fx {
    private Fx() {}

    /** For a robot, which must never take the user's own mouse and keyboard. */
    static void startOffScreen() {
        goOffScreen();
        start();
    }

    private static void goOffScreen() {
        System.setProperty("java.awt.headless", "true");
        System.setProperty("glass.platform", "Monocle");
        System.setProperty("monocle.platform", "Headless");
        System.setProperty("headless.geometry", "1920x1200-32");
    }

    /** Ends a program, and removes its temporary folder. */
    static void exit(Path folder, boolean passed) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            all.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
        }
        System.exit(passed ? 0 : 1);
    }

    public static void start() {
        System.setProperty("prism.order", "sw");
        System.setProperty("prism.lcdtext", "false");
        if (System.getProperty("os.name").equals("Linux") && System.getenv("DISPLAY") == null) {
            goOffScreen();
        }
        Platform.startup(() -> Platform.setImplicitExit(false));
    }

    public static <T> T call(Supplier<T> action) {
        return CompletableFuture.supplyAsync(action, Platform::runLater).join();
    }

    public static void run(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    /** Pulses a second, after a warm-up. Rendering holds the next pulse back, so this is the frame rate. */
    public static double pulseRate(double warmUpSeconds, double seconds) {
        var rate = new CompletableFuture<Double>();
        long from = System.nanoTime() + (long) (warmUpSeconds * 1e9);
        run(new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long ignored) {
                long elapsed = System.nanoTime() - from;
                pulses += elapsed > 0 ? 1 : 0;
                if (elapsed > seconds * 1e9) {
                    stop();
                    rate.complete(pulses / (elapsed / 1e9));
                }
            }
        }::start);
        return rate.join();
    }
}
