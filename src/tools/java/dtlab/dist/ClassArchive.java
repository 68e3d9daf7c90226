package dtlab.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gives a runtime a class-data archive of what dtlab loads, so that a launch maps those classes ready-made. */
final class ClassArchive {
    private ClassArchive() {}

    /** Lists the classes that a few commands load, and the window too if there is a display, and archives them. */
    static void train(Path runtime, Path work) throws IOException {
        List<String> java = BuildCommands.flatten(runtime.resolve("bin/java"), App.flags());
        Path list = work.resolve("classes.txt");
        List<String> dtlab = BuildCommands.flatten(java, "-XX:DumpLoadedClassList=" + list, "-m", App.MAIN);
        Set<String> classes = new LinkedHashSet<>();
        if (!App.lacksDisplay() && BuildCommands.succeeds(App.trial(dtlab, work))) {
            classes.addAll(names(list));
        }
        for (List<String> command : List.of(
                BuildCommands.flatten("run", "five-ways"),
                BuildCommands.flatten("render", "five-ways", "-o", work.resolve("figure.png")),
                BuildCommands.flatten("render", "five-ways", "-o", work.resolve("figure.pdf")))) {
            BuildCommands.run(App.trial(BuildCommands.flatten(dtlab, command), work));
            classes.addAll(names(list));
        }
        Files.write(list, classes);
        // With no file named, the archive becomes the runtime's default one, which Java finds by itself.
        BuildCommands.run(new ProcessBuilder(
                BuildCommands.flatten(java, "-Xshare:dump", "-XX:SharedClassListFile=" + list, "-m", App.MAIN)));
    }

    /** Each list numbers its classes from zero, so lists can be joined only without the numbers. */
    private static List<String> names(Path list) throws IOException {
        return Files.readAllLines(list).stream()
                .filter(line -> !line.contains(" source: "))
                .map(line -> line.replaceFirst(" id: \\d+$", ""))
                .toList();
    }
}
