package dtlab.core.lesson;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.Examples;
import dtlab.core.format.ExperimentReader;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import dtlab.io.FileNames;
import dtlab.io.TextFiles;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Where a lesson's files are: in the jar, or in a user's folder. */
public sealed interface LessonSource {
    /** What progress is kept under. */
    String id();

    String name();

    /** The pages, without the experiments that they link to. */
    Map<Lang, LessonPage> pages();

    /** An experiment, by its path from the lesson's folder. */
    Experiment experiment(String file);

    /** A lesson that comes with dtlab. */
    record Bundled(String name) implements LessonSource {
        @Override
        public String id() {
            return name;
        }

        @Override
        public Map<Lang, LessonPage> pages() {
            var pages = new EnumMap<Lang, LessonPage>(Lang.class);
            for (Lang lang : Lang.values()) {
                String file = name + "/" + lang.code() + ".md";
                pages.put(lang, PageReader.read(Examples.resource("lessons/" + file), file, lang, name));
            }
            return pages;
        }

        @Override
        public Experiment experiment(String file) {
            return ExperimentReader.parse(Examples.resource("lessons/" + name + "/" + file), name + "/" + file, null);
        }
    }

    /**
     * A lesson on disk.
     *
     * @param source a folder with {@code en.md}, {@code zh.md} or both, or one page of any other name
     */
    record Folder(Path source) implements LessonSource {
        private static final long MOST_BYTES = 256 << 10;

        public Path folder() {
            return Files.isDirectory(source) ? source : Objects.requireNonNullElse(source.getParent(), Path.of(""));
        }

        @Override
        public String id() {
            return source.toAbsolutePath().normalize().toString();
        }

        @Override
        public String name() {
            Path whole = source.toAbsolutePath().normalize();
            return FileNames.show(Objects.requireNonNullElse(whole.getFileName(), whole));
        }

        @Override
        public Map<Lang, LessonPage> pages() {
            var pages = new EnumMap<Lang, LessonPage>(Lang.class);
            for (Path file : Files.isDirectory(source) ? Lessons.pagesIn(source) : List.of(source)) {
                String text = TextFiles.read(file, MOST_BYTES);
                Lang lang = Lessons.languageOf(file).orElseGet(() -> looksChinese(text) ? Lang.ZH : Lang.EN);
                pages.put(lang, PageReader.read(text, FileNames.show(file), lang, name()));
            }
            if (pages.isEmpty()) {
                throw new InputError("lesson.error.none").inFile(FileNames.show(source));
            }
            return pages;
        }

        private static boolean looksChinese(String text) {
            return text.codePoints().filter(Character::isIdeographic).count() * 20 > text.length();
        }

        /** Only a relative path is followed, so that a shared lesson cannot name a network drive. */
        @Override
        public Experiment experiment(String file) {
            try {
                if (file.startsWith("/") || !Files.isRegularFile(FileNames.resolve(folder(), file))) {
                    throw new InputError("lesson.error.file", Names.quote(file));
                }
                return ExperimentReader.read(FileNames.resolve(folder(), file));
            } catch (InvalidPathException e) {
                throw new InputError("lesson.error.file", Names.quote(file));
            }
        }
    }
}
