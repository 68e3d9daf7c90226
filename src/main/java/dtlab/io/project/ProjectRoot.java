package dtlab.io.project;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The top folder of the project that a file is in, and how sure it is that all below it belongs together. */
record ProjectRoot(String folder, Evidence evidence) {
    private static final Set<String> ENTRY_FILES = Set.of("main.lua", "main.py", "index.html", "package.json");

    enum Evidence {
        /** Just a folder, which may hold a file from each of many students. */
        NONE,
        /** It has a file that a game starts from. A folder of submissions may have a teacher's. */
        ENTRY_FILE,
        /** An engine's editor keeps it. */
        EDITOR
    }

    /** From the names in a folder. {@code outer} is its parent's; null for the folder that was given. */
    static ProjectRoot of(String folder, List<String> names, @Nullable ProjectRoot outer) {
        if (names.contains("project.godot")
                || names.stream().anyMatch(name -> name.endsWith(".csproj"))
                || folder.endsWith("/Assets")) {
            return new ProjectRoot(folder, Evidence.EDITOR);
        } else if (outer != null && outer.evidence == Evidence.EDITOR) {
            return outer;
        } else if (hasMetaFiles(names)) {
            return new ProjectRoot(folder, Evidence.EDITOR);
        } else if (names.stream().anyMatch(ENTRY_FILES::contains)) {
            return new ProjectRoot(folder, Evidence.ENTRY_FILE);
        }
        return outer != null && outer.evidence == Evidence.ENTRY_FILE ? outer : new ProjectRoot(folder, Evidence.NONE);
    }

    /** Unity and Cocos Creator keep one beside each file and folder. */
    private static boolean hasMetaFiles(List<String> names) {
        Set<String> all = Set.copyOf(names);
        return !names.isEmpty()
                && names.stream().allMatch(name -> name.endsWith(".meta") || all.contains(name + ".meta"));
    }
}
