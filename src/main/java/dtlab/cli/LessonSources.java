package dtlab.cli;

import dtlab.file.Sources;
import dtlab.lesson.Lessons;
import dtlab.lesson.Shelf;
import dtlab.text.InputError;
import dtlab.text.Lang;
import dtlab.text.Names;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Finds the lessons that a user names: a page or a folder if there is one, or else a built-in lesson. */
final class LessonSources {
    private LessonSources() {}

    /** None if the name is that of something else, such as an experiment. */
    static List<Shelf> find(String name) {
        Optional<Path> path = Sources.file(name);
        return path.isPresent()
                ? path.filter(Lessons::isLesson).map(Lessons::under).orElse(List.of())
                : Lessons.bundled(name).stream().toList();
    }

    /** The language that the command line asks for, or else that of the page named. */
    static Optional<Lang> language(String name, Terminal terminal) {
        return Optional.ofNullable(terminal.chosen())
                .or(() -> Sources.file(name).flatMap(Lessons::languageOf));
    }

    static Shelf one(String name) {
        List<Shelf> found = all(name);
        if (found.size() > 1) {
            throw new InputError(
                            "lesson.error.several", found.size(), found.get(0).id())
                    .inFile(Names.oneLine(name));
        }
        return found.get(0);
    }

    static List<Shelf> all(String name) {
        List<Shelf> found = find(name);
        if (found.isEmpty()) {
            throw new InputError(Sources.file(name).isPresent() ? "lesson.error.none" : "lesson.error.missing")
                    .inFile(Names.oneLine(name));
        }
        return found;
    }
}
