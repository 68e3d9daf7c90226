package dtlab.fuzz;

import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.vm.Siblings;
import dtlab.core.text.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A small script for one engine, from which spoilt and invented ones are made.
 *
 * @param values code for things that the engine and the language have
 */
record SampleScript(ScriptEngine engine, SourceLanguage language, List<String> values, String template) {
    private static final String SLOT = "@@\n";
    private static final Pattern QUOTED_NAME = Pattern.compile("\"([A-Za-z_]\\w*)\"");

    static final List<SampleScript> ALL = Stream.of(
                    Resources.text("fuzz/scripts.txt").replace("\r", "").split("(?m)^=== "))
            .skip(1)
            .map(block -> block.split("\n", 3))
            .map(parts -> new SampleScript(
                    ScriptCatalog.engine(parts[0].split(" ", -1)[0]),
                    ScriptCatalog.language(parts[0].split(" ", -1)[1]),
                    List.of(parts[1].split(" \\| ", -1)),
                    parts[2]))
            .toList();

    String source() {
        return with(List.of());
    }

    /** With more statements in the code that runs in each frame. */
    String with(List<String> statements) {
        String indent = switch (language.name()) {
            case "python" -> "    ";
            case "gdscript" -> "\t";
            default -> "";
        };
        String end = indent.isEmpty() ? ";\n" : "\n";
        return template.replace(
                SLOT, statements.stream().map(line -> indent + line + end).collect(Collectors.joining()));
    }

    ScriptFile read(String source) {
        return new ScriptFile(source, language, engine, Siblings.NONE);
    }

    /** The names that its built-in objects answer to: those in quotes, for each source file of its language, engine and library. */
    List<List<String>> builtInNames() {
        Path scripts = Path.of("src/main/java/dtlab/core/script");
        var names = new ArrayList<List<String>>();
        for (String folder : List.of("library", "language/" + language.family(), "engine/" + engine.name())) {
            try (Stream<Path> files = Files.list(scripts.resolve(folder))) {
                for (Path file : files.sorted().toList()) {
                    names.add(QUOTED_NAME
                            .matcher(Files.readString(file))
                            .results()
                            .map(found -> found.group(1))
                            .filter(name -> !language.keywords().contains(name))
                            .distinct()
                            .toList());
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        names.removeIf(some -> some.size() < 4);
        return List.copyOf(names);
    }

    @Override
    public String toString() {
        return engine.name();
    }
}
