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

    /** Trains on the window if it opens here, and on the commands, which must work in this runtime. */
    static void train(Path runtime, Path work) throws IOException {
        List<String> java = Tools.line(runtime.resolve("bin/java"), App.flags());
        Path list = work.resolve("classes.txt");
        List<String> dtlab = Tools.line(java, "-XX:DumpLoadedClassList=" + list, "-m", App.MAIN);
        Set<String> classes = new LinkedHashSet<>();
        if (!App.lacksDisplay() && Tools.succeeds(App.trial(dtlab, work))) {
            classes.addAll(names(list));
        }
        for (List<String> command : List.of(
                Tools.line("run", "five-ways"),
                Tools.line("render", "five-ways", "-o", work.resolve("figure.png")),
                Tools.line("render", "five-ways", "-o", work.resolve("figure.pdf")))) {
            Tools.run(App.trial(Tools.line(dtlab, command), work));
            classes.addAll(names(list));
        }
        Files.write(list, classes);
        // With no file named, the archive becomes the runtime's default one, which Java finds by itself.
        Tools.run(new ProcessBuilder(
                Tools.line(java, "-Xshare:dump", "-XX:SharedClassListFile=" + list, "-m", App.MAIN)));
    }

    /** Each list numbers its classes from zero, so lists can be joined only without the numbers. */
    private static List<String> names(Path list) throws IOException {
        return Files.readAllLines(list).stream()
                .filter(line -> !line.contains(" source: "))
                .map(line -> line.replaceFirst(" id: \\d+$", ""))
                .toList();
    }
}
