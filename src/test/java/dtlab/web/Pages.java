package dtlab.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.cli.Outcome;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Writes pages as the commands do. */
public final class Pages {
    private Pages() {}

    /** {@code arguments} are those of {@code render}, without the output. */
    public static Path figure(Path folder, String... arguments) {
        Path page = folder.resolve("figure.html");
        run("render", page, arguments);
        return page;
    }

    /** The index page of a site of some lessons, or of all the built-in ones. */
    public static Path site(Path folder, String... arguments) {
        run("site", folder.resolve("site"), arguments);
        return folder.resolve("site/index.html");
    }

    /** The zip of the same as a SCORM package. */
    public static Path scorm(Path folder, String... arguments) {
        Path zip = folder.resolve("course.zip");
        run("site", zip, arguments);
        return zip;
    }

    private static void run(String command, Path output, String... arguments) {
        Outcome outcome =
                Outcome.exactly(Stream.concat(Stream.of(command, "-o", output.toString()), Stream.of(arguments))
                        .toArray(String[]::new));
        assertEquals(0, outcome.status(), outcome.err());
    }
}
