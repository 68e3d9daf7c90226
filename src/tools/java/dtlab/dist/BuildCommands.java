package dtlab.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the programs that packaging needs, such as jlink and jpackage. Their output is shown only if they fail. */
final class BuildCommands {
    private static final Path LOG = Path.of("target", "tool.log");
    private static final int TIMEOUT_MINUTES = 10;

    private BuildCommands() {}

    /** A program of the JDK that runs the build. An argument that is a list stands for its items. */
    static ProcessBuilder jdk(String tool, Object... arguments) {
        return new ProcessBuilder(
                flatten(Path.of(System.getProperty("java.home"), "bin", tool), Arrays.asList(arguments)));
    }

    static List<String> flatten(Object... parts) {
        return Arrays.stream(parts)
                .flatMap(part ->
                        part instanceof List<?> list ? flatten(list.toArray()).stream() : Stream.of(part.toString()))
                .toList();
    }

    static void run(ProcessBuilder command) throws IOException {
        if (!succeeds(command)) {
            Files.copy(LOG, System.err);
            throw new IOException("failed: " + String.join(" ", command.command()));
        }
    }

    static boolean succeeds(ProcessBuilder command) throws IOException {
        Process process =
                command.redirectErrorStream(true).redirectOutput(LOG.toFile()).start();
        process.onExit()
                .completeOnTimeout(process, TIMEOUT_MINUTES, TimeUnit.MINUTES)
                .join();
        return process.destroyForcibly().onExit().join().exitValue() == 0;
    }

    /** Makes a folder, or empties it. */
    static Path emptyFolder(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    // Windows does not delete a read-only file, which jpackage's launchers are.
                    if (!file.toFile().delete()
                            && !(file.toFile().setWritable(true)
                                    && file.toFile().delete())) {
                        throw new IOException("cannot delete " + file);
                    }
                }
            }
        }
        return Files.createDirectories(folder);
    }
}
