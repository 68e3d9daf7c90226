package dtlab.core.lesson.grade;

import dtlab.core.lesson.LessonPage;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Lessons;
import dtlab.core.lesson.handin.Answer;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the lesson that an answer names: among a teacher's own first, and then among the built-in ones. */
public final class LessonCatalog {
    private final List<LessonSource> own;
    private final Map<List<String>, Optional<LessonSource>> found = new HashMap<>();
    private final Map<LessonSource, List<String>> titles = new HashMap<>();

    public LessonCatalog(List<LessonSource> own) {
        this.own = own;
    }

    public Optional<LessonSource> find(Answer answer) {
        return find(answer.lesson(), answer.lessonTitle());
    }

    /** The title, if one is given, tells apart lessons of one name, and finds one whose folder was renamed. */
    public Optional<LessonSource> find(String name, String title) {
        return found.computeIfAbsent(List.of(name, title), key -> {
            List<LessonSource> named = named(name);
            if (!named.isEmpty()) {
                return Optional.of(
                        named.size() == 1 ? named.get(0) : titled(named, title).orElse(named.get(0)));
            }
            return Lessons.bundled(name)
                    .map(bundled -> named(bundled.name()).stream().findFirst().orElse(bundled))
                    .or(() -> titled(own, title))
                    .or(() -> titled(Lessons.bundled(), title));
        });
    }

    private List<LessonSource> named(String name) {
        String wanted = Names.fold(LessonOutline.withoutExtension(name));
        return own.stream()
                .filter(source -> Names.fold(LessonOutline.nameOf(source)).equals(wanted))
                .toList();
    }

    private Optional<LessonSource> titled(List<LessonSource> sources, String title) {
        List<LessonSource> same = sources.stream()
                .filter(source -> !title.isEmpty()
                        && titles.computeIfAbsent(source, LessonCatalog::titlesOf)
                                .contains(title))
                .toList();
        return same.size() == 1 ? Optional.of(same.get(0)) : Optional.empty();
    }

    private static List<String> titlesOf(LessonSource source) {
        try {
            return source.pages().values().stream().map(LessonPage::title).toList();
        } catch (InputError unfinished) {
            // A lesson that nobody has answered must not stop the grading.
            return List.of();
        }
    }
}
