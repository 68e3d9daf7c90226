package dtlab.io.project;

import dtlab.core.script.compile.CompiledScript;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.script.vm.Siblings;
import dtlab.core.text.Names;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The files that one script may use. They come from the list of a folder's scripts, so no name that a script gives is ever
 * opened. In doubt it lends nothing, since a stand-in does less harm than another student's code.
 */
final class ProjectSiblings implements Siblings {
    /** Longer text names no file. */
    private static final int LONGEST_MODULE = 260;

    private final ProjectScript asker;
    private final List<ProjectScript> others;
    private final Map<String, ProjectScript> byModule = new HashMap<>();
    private final Map<String, Optional<CompiledScript>> definitions = new ConcurrentHashMap<>();

    ProjectSiblings(ProjectScript asker, Collection<ProjectScript> all) {
        this.asker = asker;
        others = all.stream()
                .filter(other -> !other.equals(asker)
                        && other.language.family().equals(asker.language.family())
                        && isInProject(other))
                .toList();
        others.forEach(other -> byModule.putIfAbsent(other.module, other));
    }

    /** Plain folders are each a root of their own, but an import may name a file in a plain folder below. */
    private boolean isInProject(ProjectScript other) {
        return other.root.equals(asker.root)
                || (other.root.evidence() == ProjectRoot.Evidence.NONE
                        && other.path.startsWith(asker.root.folder() + "/"));
    }

    /** The file of that name, or else the only one that defines it. */
    @Override
    public Optional<CompiledScript> defining(String name) {
        return definitions.computeIfAbsent(name, wanted -> {
            List<ProjectScript> found = others.stream()
                    .filter(other -> other.source.contains(name) && maySee(other, name))
                    .filter(other -> other.compiled()
                            .filter(code ->
                                    code.defines(name) && other.language.isShared(other.source, code.tree(), name))
                            .isPresent())
                    .toList();
            List<ProjectScript> namesakes =
                    found.stream().filter(other -> isCalled(other, name)).toList();
            return only(namesakes.isEmpty() ? found : namesakes);
        });
    }

    /** A name that is used without an import. */
    private boolean maySee(ProjectScript other, String name) {
        return switch (asker.root.evidence()) {
            case EDITOR -> true;
            case ENTRY_FILE -> asker.path.startsWith(CodeFolder.parent(other.path) + "/");
            case NONE -> other.root.equals(asker.root) && isCalled(other, name);
        };
    }

    private static boolean isCalled(ProjectScript script, String name) {
        return Names.fold(script.module).endsWith("/" + Names.fold(name));
    }

    private static Optional<CompiledScript> only(List<ProjectScript> found) {
        return found.size() == 1 ? found.get(0).compiled() : Optional.empty();
    }

    /** Looks from the script's own folder, and then from each above it up to the project's. */
    @Override
    public Optional<CompiledScript> named(String module) {
        if (module.length() > LONGEST_MODULE) {
            return Optional.empty();
        }
        String relative = asPath(module);
        int rootLength = asker.root.folder().length();
        for (int end = asker.module.lastIndexOf('/'); end >= rootLength; end = asker.module.lastIndexOf('/', end - 1)) {
            String whole = resolve(asker.module.substring(0, end), relative);
            for (String ending : List.of("", "/index", "/init", "/__init__")) {
                ProjectScript found = byModule.get(whole + ending);
                if (found != null) {
                    return found.compiled();
                }
            }
        }
        // The import may be a sibling's, from another folder, or start above the folder that was given.
        String name = relative.substring(relative.lastIndexOf('/') + 1);
        return asker.root.evidence() == ProjectRoot.Evidence.EDITOR && relative.contains("/")
                ? only(others.stream()
                        .filter(other -> other.module.endsWith("/" + name))
                        .toList())
                : Optional.empty();
    }

    /** {@code res://ui/bar.gd}, {@code ./ui/bar.js} and {@code ui.bar} all name {@code ui/bar}. Python's {@code ..bar} is {@code ../bar}. */
    private String asPath(String module) {
        String path = module.contains("://") ? module.substring(module.indexOf("://") + 3) : module;
        if (ScriptCatalog.languageOfFile(path)
                .filter(language -> language.family().equals(asker.language.family()))
                .isPresent()) {
            path = path.substring(0, path.lastIndexOf('.'));
        }
        if (path.contains("/")) {
            return path;
        }
        int dots = 0;
        while (path.startsWith(".", dots)) {
            dots++;
        }
        return "../".repeat(Math.max(0, dots - 1)) + path.substring(dots).replace('.', '/');
    }

    private static String resolve(String folder, String relative) {
        String path = folder;
        for (String step : relative.split("/", -1)) {
            if (step.equals("..")) {
                path = path.substring(0, Math.max(0, path.lastIndexOf('/')));
            } else if (!step.isEmpty() && !step.equals(".")) {
                path += "/" + step;
            }
        }
        return path;
    }
}
