package dtlab.core.player.lesson;

import static dtlab.core.player.lesson.LessonRecord.at;

import dtlab.core.format.ExperimentReader;
import dtlab.core.lesson.StepSetup;
import dtlab.core.lesson.handin.Changes;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.text.InputError;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Moves a lesson's stored work to the numbers that its steps and choices have now. Work on a step that is gone is set
 * aside and not deleted, since a teacher may put the step back.
 */
final class Renumbering {
    /** Work that is set aside is kept as that of the steps from this index on. */
    static final int ASIDE = 100_000;

    private record Move(int from, Optional<LessonOutline.Found> to) {
        int likeness() {
            return to.map(LessonOutline.Found::likeness).orElse(0);
        }
    }

    private final LessonRecord record;
    private final LessonOutline outline;
    private final Map<String, String> fields = new HashMap<>();

    private Renumbering(LessonRecord record, LessonOutline outline) {
        this.record = record;
        this.outline = outline;
    }

    /** The fields to write, all at once. */
    static Map<String, String> of(LessonRecord record, LessonOutline outline) {
        var renumbering = new Renumbering(record, outline);
        renumbering.moveWork();
        renumbering.moveBookmark();
        return renumbering.fields;
    }

    private void moveWork() {
        List<Integer> stored = record.indexes();
        for (int index : stored) {
            fields.put(at(index, LessonRecord.ID), "");
            LessonRecord.WORK.forEach(field -> fields.put(at(index, field), ""));
        }
        for (int index = 0; index < outline.steps().size(); index++) {
            fields.put(at(index, LessonRecord.ID), outline.id(index));
        }
        // If two old steps lead to one new one, the surer has it.
        List<Move> moves = stored.stream()
                .filter(record::hasWork)
                .map(index -> new Move(index, find(index)))
                .sorted(Comparator.comparing(Move::likeness).reversed())
                .toList();
        var taken = new HashSet<Integer>();
        int aside = ASIDE;
        for (Move move : moves) {
            if (move.to().isPresent() && taken.add(move.to().get().index())) {
                place(move.from(), move.to().get());
            } else {
                fields.put(at(aside, LessonRecord.ID), record.stepId(move.from()));
                copy(move.from(), aside++);
            }
        }
    }

    private Optional<LessonOutline.Found> find(int index) {
        int choice = record.number(at(index, LessonRecord.CHOICE), -1);
        return outline.find(record.stepId(index), index, choice)
                .filter(found -> choice >= 0
                        ? found.choice() >= 0
                        : outline.steps().get(found.index()).task().isPresent());
    }

    private void copy(int from, int to) {
        LessonRecord.WORK.forEach(field -> fields.put(at(to, field), record.get(at(from, field))));
    }

    private void place(int from, LessonOutline.Found to) {
        copy(from, to.index());
        fields.put(at(to.index(), LessonRecord.CHOICE), to.choice() < 0 ? "" : String.valueOf(to.choice()));
        String attempt = record.get(at(from, LessonRecord.ATTEMPT));
        if (!attempt.isEmpty() && to.choice() < 0) {
            fields.put(at(to.index(), LessonRecord.ATTEMPT), "");
            fields.put(at(to.index(), LessonRecord.DRAFT), draftOf(attempt, to.index()));
        }
    }

    private String draftOf(String yaml, int index) {
        try {
            StepSetup setup = outline.steps().get(index).setup().orElseThrow();
            Changes draft = Changes.in(ExperimentReader.parse(yaml, "", null), outline.lesson(), setup);
            return draft.isEmpty() ? "" : draft.json();
        } catch (InputError damaged) {
            return "";
        }
    }

    /** A student whose step is gone goes on from the one that has its number. */
    private void moveBookmark() {
        int index = record.number(LessonRecord.STEP, -1);
        if (index >= 0) {
            outline.find(record.stepId(index), index, -1)
                    .ifPresent(found -> fields.put(LessonRecord.STEP, String.valueOf(found.index())));
        }
    }
}
