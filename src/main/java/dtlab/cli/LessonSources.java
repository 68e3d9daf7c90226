package dtlab.cli;

import dtlab.cli.output.Terminal;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Lessons;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import dtlab.io.FileNames;
import dtlab.io.TextFiles;
import dtlab.io.document.ExperimentSources;
import dtlab.io.document.LessonFolder;
import dtlab.io.document.OutsideFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Finds the lessons that a user names: a page, a folder or a zip if there is one, or else a built-in lesson. */
final class LessonSources {
    private LessonSources() {}

    /** None if the name is that of something else, such as an experiment. */
    static List<LessonSource> find(String name, OutsideFiles outside) {
        Optional<Path> path = path(name);
        return path.isPresent()
                ? path.filter(LessonFolder::isLesson)
                        .map(it -> LessonFolder.under(it, outside))
                        .orElse(List.of())
                : Lessons.bundled(name).stream().toList();
    }

    private static Optional<Path> path(String name) {
        return ExperimentSources.file(name)
                .or(() -> Optional.of(FileNames.path(name))
                        .filter(inner -> LessonFolder.zipAround(inner).isPresent()));
    }

    /** Warnings about the files under this name that were meant for pages and are not read. */
    static List<InputError> misnamedPages(String name) {
        return path(name).map(LessonFolder::misnamedPages).orElse(List.of());
    }

    /** The language that the command line asks for, or else that of the page named. */
    static Optional<Lang> language(String name, Terminal terminal) {
        return Optional.ofNullable(terminal.chosen())
                .or(() -> ExperimentSources.file(name).flatMap(LessonFolder::languageOf));
    }

    static LessonSource one(String name, Terminal terminal) {
        List<LessonSource> found = all(name, terminal);
        if (found.size() > 1) {
            throw new InputError(
                            "lesson.error.several", found.size(), found.get(0).id())
                    .inFile(Names.oneLine(name));
        }
        return found.get(0);
    }

    /** Each file that they read outside their folders is named in a warning. */
    static List<LessonSource> all(String name, Terminal terminal) {
        return all(name, OutsideFiles.named(terminal::warn));
    }

    static List<LessonSource> all(String name, OutsideFiles outside) {
        List<LessonSource> found = find(name, outside);
        if (found.isEmpty()) {
            ExperimentSources.file(name).ifPresent(TextFiles::refuseForeign);
            throw new InputError(
                            ExperimentSources.file(name).isPresent() ? "lesson.error.none" : "lesson.error.missing")
                    .inFile(Names.oneLine(name));
        }
        return found;
    }
}
