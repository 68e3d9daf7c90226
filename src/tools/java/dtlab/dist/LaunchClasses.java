package dtlab.dist;

import dtlab.window.FirstFrame;
import dtlab.window.WarmUp;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the list of classes that {@link WarmUp} loads ahead of need, from a launch of the jar. It needs a display. */
public final class LaunchClasses {
    private static final Path LIST = Path.of("src/main/resources/dtlab", WarmUp.CLASS_LIST);

    /** What comes before this class is loaded while JavaFX starts, when the warm-up is busy with the opening run. */
    private static final String FIRST = "javafx.stage.Stage";

    /** A class from the jar, as the JVM logs it. */
    private static final Pattern LOADED = Pattern.compile("(\\S+) source: file:.*");

    private LaunchClasses() {}

    public static void main(String[] args) throws IOException {
        List<String> command = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xlog:class+load:stdout:none",
                "-D" + WarmUp.WITHOUT_LIST + "=true",
                "-jar",
                args.length > 0 ? args[0] : App.JAR.toString());
        Process launch = App.trial(command, Files.createTempDirectory("dtlab")).start();
        try (BufferedReader out = launch.inputReader(StandardCharsets.UTF_8)) {
            List<String> names = out.lines().toList().stream()
                    .takeWhile(line -> !line.equals(FirstFrame.DRAWN))
                    .map(LOADED::matcher)
                    .filter(Matcher::matches)
                    .map(loaded -> loaded.group(1))
                    .dropWhile(name -> !name.equals(FIRST))
                    .toList();
            if (names.isEmpty()) {
                throw new IOException("the window did not open: " + command);
            }
            Files.writeString(LIST, String.join("\n", names) + "\n");
            System.out.println("Wrote " + names.size() + " names to " + LIST);
        }
    }
}
