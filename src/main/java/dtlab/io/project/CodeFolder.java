package dtlab.io.project;

import dtlab.core.check.RuleCheck;
import dtlab.core.check.ScriptKind;
import dtlab.core.format.ScriptTexts;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.script.vm.Siblings;
import dtlab.core.text.InputError;
import dtlab.io.FileErrors;
import dtlab.io.FileNames;
import dtlab.io.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files to check in a folder and the folders inside it, in name order. Where it holds engine scripts, assets, libraries and
 * generated code are skipped. Where it does not, every file is taken to be a rule. No link is followed.
 */
public final class CodeFolder {
    /** What systems and archivers leave in folders, apart from names that start with a dot. */
    private static final Set<String> LITTER = Set.of("__MACOSX", "Thumbs.db", "desktop.ini");

    /** Besides {@code .rule} and the languages' own, the extensions under which code is handed in. */
    private static final Set<String> PASTED = Set.of("", "txt", "java", "c", "cpp");

    /** A file, or what stands in its place and cannot be read. */
    public record Entry(Path path, @Nullable InputError problem) {}

    private record Found(Entry entry, ProjectRoot root) {}

    private final Path folder;
    private final List<Found> found = new ArrayList<>();
    private final Map<Path, ProjectScript> scripts = new LinkedHashMap<>();
    private final List<Entry> entries = new ArrayList<>();

    public CodeFolder(Path folder) {
        this.folder = folder;
        collect(folder, null);
        List<Found> own = found.stream().filter(this::isOwn).toList();
        if (scripts.values().stream().noneMatch(CodeFolder::isRealScript)) {
            scripts.clear();
            found.forEach(each -> entries.add(each.entry()));
            return;
        }
        Set<ProjectRoot> withRules =
                own.stream().filter(CodeFolder::isHandedIn).map(Found::root).collect(Collectors.toSet());
        for (Found each : own) {
            Path path = each.entry().path();
            if (languageOf(path).isPresent()
                    || extension(path).equals("rule")
                    || Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                    || (PASTED.contains(extension(path))
                            && withRules.contains(each.root())
                            && each.root().evidence() == ProjectRoot.Evidence.NONE)) {
                entries.add(each.entry());
            }
        }
    }

    private void collect(Path inside, @Nullable ProjectRoot outer) {
        try (Stream<Path> listing = Files.list(inside)) {
            List<Path> paths = listing.filter(path -> !name(path).startsWith(".") && !LITTER.contains(name(path)))
                    .sorted(Comparator.comparing(FileNames::show))
                    .toList();
            ProjectRoot root =
                    ProjectRoot.of(inside, paths.stream().map(CodeFolder::name).toList(), outer);
            for (Path path : paths) {
                if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                    collect(path, root);
                } else {
                    // A pipe would wait for ever, and a link could quote a file from outside the folder.
                    boolean isOrdinary = Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS);
                    found.add(new Found(
                            new Entry(path, isOrdinary ? null : new InputError("check.error.special")), root));
                }
            }
        } catch (IOException e) {
            found.add(new Found(
                    new Entry(inside, new InputError("error.read", FileErrors.cause(e))),
                    new ProjectRoot(inside, ProjectRoot.Evidence.NONE)));
        }
    }

    /** Says whether a file is no library and is not generated, and keeps its text if it is a script. */
    private boolean isOwn(Found file) {
        Path path = file.entry().path();
        Optional<SourceLanguage> language = languageOf(path);
        if (ForeignCode.byPath(folder.relativize(path))) {
            return false;
        } else if (language.isEmpty() || file.entry().problem() != null) {
            return true;
        }
        Optional<String> source = text(file);
        if (source.map(ForeignCode::byText).orElseGet(() -> path.toFile().length() > ScriptTexts.MOST_BYTES)) {
            return false;
        }
        source.ifPresent(text -> scripts.put(path, new ProjectScript(path, file.root(), language.get(), text)));
        return true;
    }

    /** Not a rule under a script's extension, nor a broken one. */
    private static boolean isRealScript(ProjectScript script) {
        return ScriptKind.of(name(script.path), script.source).isPresent()
                && (script.root.evidence() != ProjectRoot.Evidence.NONE
                        || script.compiled()
                                .filter(code -> code.functions().size() > 1)
                                .isPresent());
    }

    /** Whether it is code in a file that is named as no script is. Its folder's other such files are then submissions too. */
    private static boolean isHandedIn(Found file) {
        Path path = file.entry().path();
        return extension(path).equals("rule")
                || (PASTED.contains(extension(path))
                        && text(file)
                                .filter(source -> !source.isBlank()
                                        && (RuleCheck.errorIn(source).isEmpty()
                                                || ScriptKind.of("", source).isPresent()))
                                .isPresent());
    }

    /** Empty if it cannot be read, which its own check reports. */
    private static Optional<String> text(Found file) {
        try {
            return file.entry().problem() == null
                    ? Optional.of(TextFiles.read(file.entry().path(), ScriptTexts.MOST_BYTES))
                    : Optional.empty();
        } catch (InputError e) {
            return Optional.empty();
        }
    }

    private static String name(Path path) {
        return String.valueOf(path.getFileName());
    }

    private static String extension(Path path) {
        String name = name(path);
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }

    private static Optional<SourceLanguage> languageOf(Path path) {
        return ScriptCatalog.languageOfFile(name(path));
    }

    public List<Entry> entries() {
        return Collections.unmodifiableList(entries);
    }

    /** How many files are not among the entries. Hidden ones are not counted. */
    public int skipped() {
        return found.size() - entries.size();
    }

    /** Whether a file is one of a project's scripts. */
    public boolean isScript(Path file) {
        return scripts.containsKey(file);
    }

    /** Whether a script is in a project that is marked as one, or is a package's, or is named by a script beside it. */
    public boolean isPartOfGame(Path file) {
        ProjectScript script = scripts.get(file);
        if (script == null) {
            return false;
        }
        String module = script.module.substring(script.module.lastIndexOf('/') + 1);
        return script.root.evidence() != ProjectRoot.Evidence.NONE
                || module.equals("__init__")
                || scripts.values().stream()
                        .anyMatch(other -> other.root.equals(script.root)
                                && SourceLanguage.count(
                                                other.source,
                                                "import " + module,
                                                "from " + module,
                                                module + "'",
                                                module + "\"")
                                        > 0);
    }

    /** The other scripts of a file's project. Any thread may ask. */
    public Siblings siblingsOf(Path file) {
        ProjectScript script = scripts.get(file);
        return script == null ? Siblings.NONE : new ProjectSiblings(script, scripts.values());
    }
}
