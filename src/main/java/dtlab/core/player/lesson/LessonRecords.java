package dtlab.core.player.lesson;

import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Lessons;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.player.state.KeyValueStore;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;

/**
 * Finds a lesson's record. A built-in lesson's is under its name. A teacher's may have been moved, zipped, renamed or
 * rewritten, and is known again by two of three things: its name, its title and its questions.
 */
final class LessonRecords {
    /** Under a source's id: the key of the record that it was last found to have. */
    private static final String KEPT_UNDER = "#keptUnder";

    private final KeyValueStore store;

    LessonRecords(KeyValueStore store) {
        this.store = store;
    }

    /** Needs no reading of the lesson, and so knows only the places where it has been opened. */
    LessonRecord of(LessonSource source) {
        return new LessonRecord(store, store.get(source.id() + KEPT_UNDER, source.id()));
    }

    /** Finds the lesson's record or starts one, and brings it into step with the lesson. */
    void follow(LessonOutline outline) {
        LessonSource source = outline.lesson().source();
        boolean own = !(source instanceof LessonSource.Bundled);
        LessonRecord record = own ? recognise(outline).orElseGet(() -> unused(source.id())) : of(source);
        var fields = new HashMap<>(Renumbering.of(record, outline));
        if (own) {
            fields.put(LessonRecord.NAME, outline.name());
            fields.put(LessonRecord.TITLE, outline.lesson().page(Lang.EN).title());
            fields.put(LessonRecord.PLACE, source.id());
            store.put(source.id() + KEPT_UNDER, record.key());
        }
        record.put(fields);
    }

    private Optional<LessonRecord> recognise(LessonOutline outline) {
        LessonRecord here = of(outline.lesson().source());
        List<String> bundled = Lessons.bundled().stream().map(LessonSource::id).toList();
        List<LessonRecord> all = LessonRecord.all(store).stream()
                .filter(record -> !bundled.contains(record.key()))
                .toList();
        if (all.contains(here) && (likeness(here, outline) >= 2 || hasAnyStep(here, outline))) {
            return Optional.of(here);
        }
        List<LessonRecord> alike =
                all.stream().filter(record -> likeness(record, outline) >= 2).toList();
        int most = alike.stream()
                .mapToInt(record -> likeness(record, outline))
                .max()
                .orElse(0);
        List<LessonRecord> best = alike.stream()
                .filter(record -> likeness(record, outline) == most)
                .toList();
        // Records of dtlab 1.0 have only a name, which is no ground for choosing between them.
        return best.stream().findFirst().filter(first -> best.size() == 1 || !isFromRelease(first));
    }

    private static boolean isFromRelease(LessonRecord record) {
        return record.get(LessonRecord.NAME).isEmpty();
    }

    private static int likeness(LessonRecord record, LessonOutline outline) {
        boolean name = Names.fold(record.name()).equals(Names.fold(outline.name()));
        if (isFromRelease(record)) {
            return name ? 2 : 0;
        }
        boolean title = outline.lesson().pages().values().stream()
                .anyMatch(page -> page.title().equals(record.get(LessonRecord.TITLE)));
        boolean questions = outline.asksMostOf(record.indexes().stream()
                .filter(index -> index < Renumbering.ASIDE)
                .map(record::stepId)
                .toList());
        return (name ? 1 : 0) + (title ? 1 : 0) + (questions ? 1 : 0);
    }

    /** A lesson that has stayed in its place is the same one while it keeps a step that the student has worked on. */
    private static boolean hasAnyStep(LessonRecord record, LessonOutline outline) {
        return record.indexes().stream()
                .filter(record::hasWork)
                .anyMatch(index -> outline.find(record.stepId(index), index, -1).isPresent());
    }

    private LessonRecord unused(String key) {
        var record = new LessonRecord(store, key);
        return record.indexes().isEmpty() && record.get(LessonRecord.STEP).isEmpty() ? record : unused(key + "+");
    }
}
