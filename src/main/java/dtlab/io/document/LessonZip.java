package dtlab.io.document;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.CaptureFolder;
import dtlab.core.format.ExperimentReader;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.picture.PictureFile;
import dtlab.core.lesson.proof.FileSlips;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.core.time.FrameList;
import dtlab.io.Archive;
import dtlab.io.FileNames;
import dtlab.io.TextFiles;
import dtlab.io.capture.Capture;
import dtlab.io.capture.CaptureOptions;
import dtlab.io.capture.Captures;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A lesson in a zip. All that it names is looked for in that zip, and nowhere else. */
final class LessonZip implements LessonSource {
    private final FileTree tree;
    private final List<String> pages;

    /** Empty, or a path that ends in a slash. */
    private final String folder;

    private record ZipTree(Path root, List<String> names, Map<String, Archive.Entry> entries) implements FileTree {
        @Override
        public byte[] bytes(String name, long maxBytes) {
            return Objects.requireNonNull(entries.get(name)).bytes(maxBytes);
        }
    }

    private record Subtree(Path root, List<String> names, FileTree whole, String folder) implements FileTree {
        @Override
        public byte[] bytes(String name, long maxBytes) {
            return whole.bytes(folder + name, maxBytes);
        }
    }

    LessonZip(FileTree tree, List<String> pages) {
        this.tree = tree;
        this.pages = pages;
        folder = folderOf(pages.get(0));
    }

    static FileTree open(Path zip) {
        var entries = new TreeMap<String, Archive.Entry>();
        Archive.read(zip).entries().forEach(entry -> entries.put(entry.name(), entry));
        return new ZipTree(zip, List.copyOf(entries.keySet()), entries);
    }

    /** Each folder with {@code en.md} or {@code zh.md}, or else the only Markdown file. There is at least one. */
    static List<LessonZip> in(FileTree tree) {
        Map<String, List<String>> byFolder = tree.names().stream()
                .filter(name -> LessonFolder.languageOf(fileOf(name)).isPresent())
                .collect(Collectors.groupingBy(LessonZip::folderOf, TreeMap::new, Collectors.toList()));
        List<String> loose = tree.names().stream()
                .filter(name -> LessonFolder.isMarkdown(name) && !fileOf(name).matches("(?is)readme.*"))
                .toList();
        if (byFolder.isEmpty() && loose.size() != 1) {
            throw FileSlips.noLesson(tree.names()).inFile(FileNames.show(tree.root()));
        }
        return (byFolder.isEmpty() ? List.of(loose) : byFolder.values())
                .stream().map(pages -> new LessonZip(tree, pages)).toList();
    }

    private static String folderOf(String name) {
        return name.substring(0, name.lastIndexOf('/') + 1);
    }

    static String fileOf(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }

    /** The same lesson, without the rest of the zip. */
    LessonZip alone() {
        return new LessonZip(
                new Subtree(path(), files(), tree, folder),
                pages.stream().map(LessonZip::fileOf).toList());
    }

    /** The zip, followed by the lesson's folder in it. */
    Path path() {
        try {
            return FileNames.resolve(tree.root(), folder);
        } catch (InvalidPathException e) {
            return tree.root();
        }
    }

    @Override
    public String id() {
        return tree.root().toAbsolutePath().normalize() + ("/" + folder).replaceFirst("/$", "");
    }

    /** As it was before it was packed, so that hand-ins name the same lesson. */
    @Override
    public String name() {
        if (LessonFolder.languageOf(fileOf(pages.get(0))).isEmpty()) {
            return fileOf(pages.get(0));
        }
        return folder.isEmpty()
                ? new LessonFolder(tree.root()).name().replaceFirst("(?i)\\.zip$", "")
                : fileOf(folder.substring(0, folder.length() - 1));
    }

    @Override
    public Map<Lang, PageText> texts() {
        var texts = new EnumMap<Lang, PageText>(Lang.class);
        for (String page : pages) {
            String text = new Packed(tree, page).text(LessonFolder.MOST_BYTES);
            texts.put(LessonFolder.languageOf(fileOf(page), text), new PageText(new Packed(tree, page).shown(), text));
        }
        return texts;
    }

    @Override
    public List<String> files() {
        return tree.names().stream()
                .filter(name -> name.startsWith(folder))
                .map(name -> name.substring(folder.length()))
                .toList();
    }

    @Override
    public Experiment experiment(String file) {
        Packed packed = find(folder, file);
        if (packed.name().startsWith("../")) {
            throw new InputError("publish.error.outside", Names.quote(file));
        }
        if (!packed.exists()) {
            throw FileSlips.missingExperiment(file, files());
        }
        return ExperimentReader.parse(
                packed.text(ExperimentReader.MAX_BYTES), packed.shown(), path -> find(folderOf(packed.name()), path));
    }

    @Override
    public byte[] pictureBytes(String file) {
        Packed packed = find(folder, file);
        if (!packed.exists()) {
            throw FileSlips.missingPicture(file, files());
        }
        return tree.bytes(packed.name(), PictureFile.MOST_BYTES);
    }

    /** A lesson may have been written where letter case does not count, so that spelling is tried second. */
    private Packed find(String from, String path) {
        var parts = new ArrayDeque<String>();
        for (String part : (path.startsWith("/") ? "../" + path : from + path).split("/", -1)) {
            if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
                parts.removeLast();
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.addLast(part);
            }
        }
        String name = String.join("/", parts);
        return new Packed(
                tree,
                tree.names().contains(name)
                        ? name
                        : tree.names().stream()
                                .filter(name::equalsIgnoreCase)
                                .findFirst()
                                .orElse(name));
    }

    /** A path in the tree, which need not hold a file. */
    private record Packed(FileTree tree, String name) implements CaptureFolder.Entry {
        String shown() {
            return (tree.root().toString().isEmpty() ? "" : FileNames.show(tree.root()) + "/") + Names.oneLine(name);
        }

        @Override
        public boolean exists() {
            return tree.names().contains(name);
        }

        private byte[] bytes(long maxBytes) {
            if (!exists()) {
                throw new InputError(
                        "error.read", Message.of(name.startsWith("../") ? "pack.outside" : "error.io.missing"));
            }
            return tree.bytes(name, maxBytes);
        }

        @Override
        public String text(long maxBytes) {
            try {
                return TextFiles.decode(bytes(maxBytes));
            } catch (InputError e) {
                throw e.inFile(shown());
            }
        }

        @Override
        public FrameList read(String process, String column, String unit, Consumer<Text> warn) {
            try {
                Capture capture = Captures.read(
                        shown(), bytes(Archive.MOST_ENTRY_BYTES), new CaptureOptions(process, column, unit));
                capture.warnings().forEach(warn);
                return capture.chosen().frames();
            } catch (InputError e) {
                throw e.inFile(shown());
            }
        }
    }
}
