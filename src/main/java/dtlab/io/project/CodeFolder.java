package dtlab.io.project;

import dtlab.core.check.RuleCheck;
import dtlab.core.check.ScriptKind;
import dtlab.core.format.ScriptTexts;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.script.vm.Siblings;
import dtlab.core.text.InputError;
import dtlab.io.Archive;
import dtlab.io.FileNames;
import dtlab.io.TextFiles;
import dtlab.io.handin.Account;
import dtlab.io.project.FileListing.Item;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The files to check in a folder or a zip. Where it holds engine scripts, assets, libraries and generated code are skipped.
 * Where it does not, every file is taken to be a rule.
 */
public final class CodeFolder {
    private final String top;
    private final List<Item> found;
    private final Map<String, Set<String>> namesByFolder = new HashMap<>();
    private final Map<String, ProjectRoot> roots = new HashMap<>();
    private final Map<CodeFile, ProjectScript> scripts = new LinkedHashMap<>();
    private final List<CodeFile> entries = new ArrayList<>();
    private int skipped;

    /** An {@link InputError} says why a zip cannot be read at all. */
    public CodeFolder(Path given) {
        top = slashed(given);
        found = FileListing.of(given);
        for (Item item : found) {
            for (String path = path(item); path.length() > top.length(); path = parent(path)) {
                namesByFolder
                        .computeIfAbsent(parent(path), folder -> new HashSet<>())
                        .add(path.substring(path.lastIndexOf('/') + 1));
            }
        }
        List<Item> own = found.stream().filter(this::isOwn).toList();
        if (scripts.values().stream().noneMatch(CodeFolder::isRealScript)) {
            scripts.clear();
            choose(item -> !isPlatforms(item));
            return;
        }
        Set<ProjectRoot> withRules =
                own.stream().filter(CodeFolder::isHandedIn).map(this::root).collect(Collectors.toSet());
        Set<Item> chosen = own.stream()
                .filter(item -> languageOf(item).isPresent()
                        || item.extension().equals("rule")
                        || (item.isClosed()
                                && !(Archive.isNamedAsOne(item.name())
                                        && root(item).evidence() == ProjectRoot.Evidence.EDITOR))
                        || (FileListing.PASTED.contains(item.extension())
                                && !isPlatforms(item)
                                && withRules.contains(root(item))
                                && root(item).evidence() == ProjectRoot.Evidence.NONE))
                .collect(Collectors.toSet());
        choose(chosen::contains);
    }

    /** Whether a file or folder is one to open with this class: a folder, a zip, or what is named as an archive. */
    public static boolean opens(Path path) {
        return Files.isDirectory(path) || Archive.isZip(TextFiles.head(path)) || Archive.isNamedAsOne(path.toString());
    }

    /** A student who handed in no code must not vanish from the results, so their first file stands for them. */
    private void choose(Predicate<Item> isChosen) {
        Set<Object> heardFrom = found.stream()
                .filter(isChosen)
                .flatMap(item -> sender(item).stream())
                .collect(Collectors.toCollection(HashSet::new));
        for (Item item : found) {
            if (isChosen.test(item)) {
                entries.add(item.file());
            } else if (!isPlatforms(item)
                    && !ForeignCode.byPath(item.place())
                    && sender(item).filter(heardFrom::add).isPresent()) {
                String name = item.file().name();
                entries.add(
                        zipAround(item.place()).isPresent()
                                ? CodeFile.unreadable(
                                        name.replaceFirst("(?is)(.*\\.zip)/.*", "$1"), new InputError("archive.noCode"))
                                : item.file());
            } else {
                skipped++;
            }
        }
    }

    /** The student that a platform names, or else the zip that a file came in, unless that is one of a project's assets. */
    private Optional<Object> sender(Item item) {
        return Account.in(item.place())
                .<Object>map(account -> account)
                .or(() -> zipAround(item.place())
                        .filter(zip -> rootOf(parent(top + "/" + zip)).evidence() == ProjectRoot.Evidence.NONE));
    }

    /** The outermost. */
    private static Optional<String> zipAround(String place) {
        int at = place.toLowerCase(Locale.ROOT).indexOf(".zip/");
        return at < 0
                ? Optional.empty()
                : Optional.of(place.substring(0, Math.min(place.length(), at + ".zip".length())));
    }

    /** Blackboard adds a receipt for each student, and Brightspace a list of them all. */
    private boolean isPlatforms(Item item) {
        return (item.name().equals(".txt") && Account.in(item.place()).isPresent())
                || (item.name().equals("index.html") && holdsAClass(parent(path(item))));
    }

    private boolean holdsAClass(String folder) {
        return namesByFolder.getOrDefault(folder, Set.of()).stream()
                                .filter(name -> Account.in(name).isPresent())
                                .count()
                        * 2
                >= namesByFolder.getOrDefault(folder, Set.of("")).size();
    }

    static String slashed(Path path) {
        return FileNames.show(path.toAbsolutePath().normalize())
                .replace(path.getFileSystem().getSeparator(), "/")
                .replaceFirst("/$", "");
    }

    static String parent(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    private String path(Item item) {
        return top + "/" + item.place();
    }

    private ProjectRoot root(Item item) {
        return rootOf(parent(path(item)));
    }

    /** A zip is never part of the project that it lies in. */
    private ProjectRoot rootOf(String folder) {
        ProjectRoot root = roots.get(folder);
        if (root == null) {
            boolean isTop = folder.length() <= top.length()
                    || FileListing.extension(folder).equals("zip");
            root = holdsAClass(folder)
                    ? new ProjectRoot(folder, ProjectRoot.Evidence.NONE)
                    : ProjectRoot.of(
                            folder,
                            List.copyOf(namesByFolder.getOrDefault(folder, Set.of())),
                            isTop ? null : rootOf(parent(folder)));
            roots.put(folder, root);
        }
        return root;
    }

    private boolean isInPackedAsset(Item item) {
        int end = item.place().toLowerCase(Locale.ROOT).lastIndexOf(".zip/");
        return end >= 0
                && rootOf(parent(top + "/" + item.place().substring(0, end))).evidence() == ProjectRoot.Evidence.EDITOR;
    }

    /** Says whether a file is no library and is not generated, and keeps its text if it is a script. */
    private boolean isOwn(Item item) {
        Optional<SourceLanguage> language = languageOf(item);
        if (ForeignCode.byPath(item.place()) || isInPackedAsset(item)) {
            return false;
        } else if (language.isEmpty()) {
            return true;
        }
        Optional<String> source = text(item);
        if (source.map(ForeignCode::byText).orElse(item.size() > ScriptTexts.MOST_BYTES)) {
            return false;
        }
        source.ifPresent(
                text -> scripts.put(item.file(), new ProjectScript(path(item), root(item), language.get(), text)));
        return true;
    }

    /** Not a rule under a script's extension, nor a broken one. */
    private static boolean isRealScript(ProjectScript script) {
        return ScriptKind.of(script.path, script.source).isPresent()
                && (script.root.evidence() != ProjectRoot.Evidence.NONE
                        || script.compiled()
                                .filter(code -> code.functions().size() > 1)
                                .isPresent());
    }

    /** Whether it is code in a file that is named as no script is. Its folder's other such files are then submissions too. */
    private static boolean isHandedIn(Item item) {
        return item.extension().equals("rule")
                || (FileListing.PASTED.contains(item.extension())
                        && text(item)
                                .filter(source -> !source.isBlank()
                                        && (RuleCheck.errorIn(source).isEmpty()
                                                || ScriptKind.of("", source).isPresent()))
                                .isPresent());
    }

    /** Empty if it cannot be read, which its own check reports. */
    private static Optional<String> text(Item item) {
        try {
            return Optional.of(TextFiles.decode(item.file().content().apply(ScriptTexts.MOST_BYTES)));
        } catch (InputError e) {
            return Optional.empty();
        }
    }

    private static Optional<SourceLanguage> languageOf(Item item) {
        return ScriptCatalog.languageOfFile(item.name());
    }

    public List<CodeFile> entries() {
        return Collections.unmodifiableList(entries);
    }

    /** How many files are not among the entries. Hidden ones are not counted. */
    public int skipped() {
        return skipped;
    }

    /** Whether a file is one of a project's scripts. */
    public boolean isScript(CodeFile file) {
        return scripts.containsKey(file);
    }

    /** Whether a script is in a project that is marked as one, or is a package's, or is named by a script beside it. */
    public boolean isPartOfGame(CodeFile file) {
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
    public Siblings siblingsOf(CodeFile file) {
        ProjectScript script = scripts.get(file);
        return script == null ? Siblings.NONE : new ProjectSiblings(script, scripts.values());
    }
}
