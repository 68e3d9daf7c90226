package dtlab.core.lesson;

import dtlab.core.text.Names;
import dtlab.core.text.Resources;
import dtlab.core.text.Strings;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The built-in lessons. {@code lessons/index.txt} lists them, since a jar has no folders to look through. */
public final class Lessons {

    private Lessons() {}

    public static List<LessonSource> bundled() {
        return Strings.lines(Resources.text("lessons/index.txt"))
                .filter(line -> !line.isBlank())
                .<LessonSource>map(LessonSource.Bundled::new)
                .toList();
    }

    /** A built-in lesson by its name or its number. */
    public static Optional<LessonSource> bundled(String name) {
        return bundled().stream()
                .filter(source -> Names.fold(source.name()).equals(Names.fold(name))
                        || source.name().startsWith((name.length() == 1 ? "0" : "") + name + "-"))
                .findFirst();
    }

    /** A lesson's title in each language, read without its experiments. */
    public static Text title(LessonSource source) {
        return new Lesson(source, source.pages(), Map.of()).title();
    }
}
