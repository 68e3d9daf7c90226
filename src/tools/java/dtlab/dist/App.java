package dtlab.dist;

import dtlab.cli.Main;
import dtlab.window.FirstFrame;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Builds the self-contained app for this system from the jar, in target/app. */
public final class App {
    public static final Path JAR = Path.of("target", "dtlab.jar");
    static final String MAIN = AppModule.NAME + "/" + Main.class.getName();

    private static final Path OUT = Path.of("target", "app");
    private static final String SYSTEM = System.getProperty("os.name");
    private static final boolean WINDOWS = SYSTEM.startsWith("Windows");
    private static final boolean MAC = SYSTEM.startsWith("Mac");

    private App() {}

    public static void main(String[] args) throws IOException {
        Path work = BuildCommands.emptyFolder(Path.of("target", "app-work"));
        Path runtime = link(AppModule.make(JAR, work), work);
        // JavaFX looks here first, and so need not unpack its libraries into the user's home.
        extract("[^/]+\\.(so|dylib|dll)", runtime.resolve(WINDOWS ? "bin/javafx" : "lib"));
        extractNotices(runtime.resolve("legal/dtlab"));
        ClassArchive.train(runtime, work);
        wrap(runtime, work);
        // Beside a macOS bundle, since a file added inside would break its signature.
        extractNotices(OUT.resolve(MAC ? "licences" : "dtlab/licences"));
        System.out.println("Built " + launcher());
    }

    public static Path launcher() {
        return OUT.resolve(WINDOWS ? "dtlab/dtlab.exe" : MAC ? "dtlab.app/Contents/MacOS/dtlab" : "dtlab/bin/dtlab");
    }

    /** Whether the app has been built since the jar was. */
    public static boolean isCurrent() {
        return OUT.toFile().lastModified() > JAR.toFile().lastModified() && Files.exists(launcher());
    }

    public static boolean lacksDisplay() {
        return !WINDOWS
                && !MAC
                && Objects.requireNonNullElse(System.getenv("DISPLAY"), "").isBlank();
    }

    /** A launch that closes at its first frame, and keeps its settings in a folder of its own. */
    public static ProcessBuilder trial(List<String> command, Path home) {
        var launch = new ProcessBuilder(command);
        launch.environment().put(FirstFrame.VARIABLE, "1");
        launch.environment().put("DTLAB_HOME", home.toString());
        return launch;
    }

    /** A class-data archive is valid only with the JVM flags that it was made with, so the launcher has the same. */
    static List<String> flags() {
        return List.of(
                // Short pauses, and on JDK 17 the only collector that maps archived objects. Small machines would
                // default to another.
                "-XX:+UseG1GC",
                // Twice what the largest run needs, whatever the machine has.
                "-Xmx2g",
                "-XX:-UsePerfData",
                // About twenty times the defaults, so that the optimising compiler does not compete with start-up.
                "-XX:Tier4InvocationThreshold=100000",
                "-XX:Tier4MinInvocationThreshold=15000",
                "-XX:Tier4CompileThreshold=300000",
                "-XX:Tier4BackEdgeThreshold=600000",
                // An archive that cannot be used only makes the start slower.
                "-Xshare:auto",
                "-Xlog:cds*=off",
                "--enable-native-access=" + AppModule.NAME);
    }

    private static Path link(Path module, Path work) throws IOException {
        List<String> options = BuildCommands.flatten(
                "--module-path", module, "--add-modules", AppModule.NAME, "--no-header-files", "--no-man-pages");
        Path stripped = work.resolve("stripped");
        if (BuildCommands.succeeds(BuildCommands.jdk("jlink", options, "--strip-debug", "--output", stripped))) {
            return stripped;
        }
        // On Linux, stripping needs objcopy.
        Path whole = work.resolve("whole");
        BuildCommands.run(BuildCommands.jdk("jlink", options, "--output", whole));
        return whole;
    }

    private static void wrap(Path runtime, Path work) throws IOException {
        Path icon = Files.write(
                work.resolve(WINDOWS ? "dtlab.ico" : MAC ? "dtlab.icns" : "dtlab.png"),
                WINDOWS ? Icon.ico() : MAC ? Icon.icns() : Icon.png(256));
        // A Windows program has either a console or none, so the commands get a launcher of their own.
        Path console = Files.writeString(work.resolve("console.properties"), "win-console=true\n");
        BuildCommands.run(BuildCommands.jdk(
                "jpackage",
                List.of("--type", "app-image", "--name", "dtlab", "--app-version", version()),
                List.of("--description", "dtlab", "--vendor", "dtlab", "--icon", icon),
                List.of("--runtime-image", runtime, "--module", MAIN, "--dest", BuildCommands.emptyFolder(OUT)),
                flags().stream().map(flag -> List.of("--java-options", flag)).toList(),
                WINDOWS ? List.of("--add-launcher", "dtlab-cli=" + console) : List.of()));
    }

    private static String version() throws IOException {
        try (var jar = new ZipFile(JAR.toFile());
                InputStream in = jar.getInputStream(jar.getEntry("dtlab/version.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replaceFirst("(?s).*?(\\d[\\d.]*).*", "$1");
        }
    }

    private static void extractNotices(Path folder) throws IOException {
        extract("META-INF/THIRD-PARTY-NOTICES\\.txt|dtlab/fonts/.*\\.txt", folder);
    }

    /** Copies the jar's files whose paths match a pattern. */
    private static void extract(String pattern, Path folder) throws IOException {
        Files.createDirectories(folder);
        try (var jar = new ZipFile(JAR.toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().matches(pattern)) {
                    try (InputStream in = jar.getInputStream(entry)) {
                        Files.copy(in, folder.resolve(Path.of(entry.getName()).getFileName()));
                    }
                }
            }
        }
    }
}
