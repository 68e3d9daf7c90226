package dtlab.export.page;

import dtlab.core.experiment.Cost;
import dtlab.core.experiment.Progress;
import dtlab.core.format.Examples;
import dtlab.core.format.ExperimentWriter;
import dtlab.core.lesson.LessonSource;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Resources;
import dtlab.core.text.Text;
import dtlab.export.formula.MarkdownCost;
import dtlab.io.AtomicFile;
import dtlab.io.FileErrors;
import dtlab.io.FileNames;
import dtlab.io.document.StudentsLesson;
import dtlab.io.figure.HtmlMetadata;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * Lessons and the examples as a static site, or as a SCORM package. The site is the single file {@code index.html}, so
 * it is replaced whole or not at all, and no other file in its folder is touched.
 */
public final class Site {
    static final String INDEX = "index.html";

    /** A phone has to unpack it all. */
    private static final long MOST_CHARACTERS = 100 << 20;

    private final List<PublishedLesson> lessons;
    private final Optional<Lang> lang;

    private Site(List<PublishedLesson> lessons, Optional<Lang> lang) {
        this.lessons = lessons;
        this.lang = lang;
    }

    /**
     * Reads the lessons, and all that they link to.
     *
     * @param lang the language that the site opens in; none for the browser's
     */
    public static Site of(List<LessonSource> sources, Optional<Lang> lang, Consumer<Text> warn, Progress progress) {
        return new Site(read(sources, warn, progress), lang);
    }

    /** The work of {@link #of}. A site runs no experiment, so its pages' text says it all. */
    public static Cost cost(List<LessonSource> sources) {
        return sources.stream()
                .flatMap(source -> new StudentsLesson(source).texts().values().stream())
                .map(page -> MarkdownCost.of(page.text()))
                .reduce(Cost.NONE, Cost::plus);
    }

    public int lessonCount() {
        return lessons.size();
    }

    /** Makes the folder if need be, and returns the page in it. */
    public Path writeFolder(Path folder) {
        checkFolder(folder);
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw new InputError("error.write", FileErrors.cause(e)).inFile(FileNames.show(folder));
        }
        writePage(folder.resolve(INDEX));
        return folder.resolve(INDEX);
    }

    /** The same page under any name. */
    public void writePage(Path file) {
        AtomicFile.write(file, page(false)::writeTo);
    }

    public void writePackage(Path zip) {
        AtomicFile.write(zip, out -> ScormPackage.write(id(), title(), page(true), out));
    }

    private static void checkFolder(Path folder) {
        boolean namedAsPage = String.valueOf(folder.getFileName()).matches("(?is).*\\.html?");
        if (!Files.isDirectory(folder) && (Files.exists(folder) || namedAsPage)) {
            throw new InputError("publish.error.folder").inFile(FileNames.show(folder));
        }
        Path index = folder.resolve(INDEX);
        if (Files.isRegularFile(index) && !HtmlMetadata.isSite(index)) {
            throw new InputError("publish.error.index").inFile(FileNames.show(index));
        }
    }

    /** A lesson that is named twice is read once. */
    private static List<PublishedLesson> read(List<LessonSource> sources, Consumer<Text> warn, Progress progress) {
        var lessons = new ArrayList<PublishedLesson>();
        var idByName = new HashMap<String, String>();
        long characters = 0;
        for (LessonSource source : sources) {
            progress.report((double) lessons.size() / sources.size());
            String other = idByName.putIfAbsent(source.name(), source.id());
            if (other == null) {
                PublishedLesson lesson = PublishedLesson.of(source, warn);
                lessons.add(lesson);
                characters += lesson.files().values().stream()
                        .mapToLong(String::length)
                        .sum();
            } else if (!other.equals(source.id())) {
                throw new InputError("publish.error.twice", Names.oneLine(other), Names.oneLine(source.id()));
            }
            if (characters > MOST_CHARACTERS) {
                throw new InputError("publish.error.size", MOST_CHARACTERS >> 20);
            }
        }
        return lessons;
    }

    private List<String> names() {
        return lessons.stream().map(PublishedLesson::name).toList();
    }

    /** It rests on the lessons' names alone, so students keep their progress when a lesson is corrected. */
    private String id() {
        return UUID.nameUUIDFromBytes(String.join("\n", names()).getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    private Lang language() {
        return lang.orElseGet(Lang::ofSystem);
    }

    private String title() {
        return (lessons.size() == 1 ? lessons.get(0).title() : Message.of("publish.title")).in(language());
    }

    private WebPage page(boolean scorm) {
        List<String> titles =
                lessons.stream().map(lesson -> lesson.title().in(language())).toList();
        List<String> builtIn = lessons.stream()
                .filter(PublishedLesson::isBuiltIn)
                .map(PublishedLesson::name)
                .toList();
        WebPage page = new WebPage("site", language(), title(), titles)
                .data("lang", lang.map(Lang::code).orElse(""))
                .data("course", id())
                .data("lessons", String.join("/", names()))
                .data("scorm", scorm ? "true" : "")
                .files(examples())
                .files(Map.of(
                        "lessons/index.txt", String.join("\n", builtIn),
                        "progress/steps-1.0.txt", Resources.text("progress/steps-1.0.txt")));
        lessons.forEach(lesson -> page.files(lesson.files()));
        return page;
    }

    /** An example that belongs to a built-in lesson moves in with the others, since the site may lack that lesson. */
    private static Map<String, String> examples() {
        var files = new HashMap<String, String>();
        files.put("examples/index.txt", Resources.text("examples/index.txt").replaceAll("\\S+/", ""));
        Examples.names()
                .forEach(name -> files.put("examples/" + name + ".yaml", ExperimentWriter.yaml(Examples.load(name))));
        return files;
    }
}
