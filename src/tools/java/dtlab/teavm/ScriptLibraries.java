package dtlab.teavm;

import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The libraries that may be compiled into the script. Every page carries their notices, from {@code licences.txt}. */
public final class ScriptLibraries {
    /** By package, the name that the notices use. */
    public static final Map<String, String> NAMES = Map.of(
            "java.",
            "TeaVM",
            "org.teavm.",
            "TeaVM",
            "com.jcraft.jzlib.",
            "JZlib",
            "org.snakeyaml.",
            "SnakeYAML Engine",
            "org.commonmark.",
            "commonmark-java");

    private ScriptLibraries() {}

    /** The packages of those classes that are neither dtlab's nor a listed library's. */
    static Set<String> unknownIn(Collection<String> classes) {
        return classes.stream()
                .filter(name ->
                        !name.startsWith("dtlab.") && NAMES.keySet().stream().noneMatch(name::startsWith))
                .map(name -> name.replaceFirst("\\.[^.]*$", ""))
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
