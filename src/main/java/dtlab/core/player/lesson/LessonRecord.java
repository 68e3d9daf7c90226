package dtlab.core.player.lesson;

import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.handin.Answer;
import dtlab.core.lesson.handin.Changes;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.player.state.KeyValueStore;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One lesson's keys in the store of progress. {@code KEY#step} is about the lesson, and {@code KEY#3.choice} about its
 * third step. Anything that cannot be read counts as not done.
 *
 * @param key a built-in lesson's name, or where a teacher's lesson was when it was first opened
 */
record LessonRecord(KeyValueStore store, String key) {
    /** The step that the student is at, from 0. */
    static final String STEP = "step";

    static final String FINISHED = "finished";

    /** What hand-ins call a teacher's lesson, its title, and where it was last opened. */
    static final String NAME = "name";

    static final String TITLE = "title";
    static final String PLACE = "place";

    /** The id of the step that had this number when its keys were written. */
    static final String ID = "id";

    /** From 0. */
    static final String CHOICE = "choice";

    static final String SOLVED = "solved";

    /** The latest {@link Changes} made in a task. */
    static final String DRAFT = "draft";

    /** The latest {@link Changes} that solved it. */
    static final String ANSWER = "answer";

    static final String ENGINE = "engine";
    static final String SOLUTION_SHOWN = "solutionShown";

    /** A task's whole experiment, which dtlab 1.0 kept in the place of a draft. */
    static final String ATTEMPT = "attempt";

    /** All that is kept of a student's work on a step. */
    static final List<String> WORK = List.of(CHOICE, SOLVED, DRAFT, ANSWER, ENGINE, SOLUTION_SHOWN, ATTEMPT);

    private static final Pattern OF_STEP = Pattern.compile("([1-9]\\d{0,5})\\.\\w+");

    /** In the order of their keys. */
    static List<LessonRecord> all(KeyValueStore store) {
        return store.keys().stream()
                .filter(key -> key.endsWith("#" + STEP) || key.endsWith("#1." + ID))
                .map(key -> key.substring(0, key.lastIndexOf('#')))
                .distinct()
                .sorted()
                .map(key -> new LessonRecord(store, key))
                .toList();
    }

    /** The name of one of a step's fields. */
    static String at(int index, String field) {
        return (index + 1) + "." + field;
    }

    String get(String field) {
        return store.get(key + "#" + field, "");
    }

    int number(String field, int standard) {
        String value = get(field).strip();
        return value.matches("\\d{1,6}") ? Integer.parseInt(value) : standard;
    }

    boolean is(String field) {
        return number(field, 0) == 1;
    }

    /** An empty value removes its field. */
    void put(Map<String, String> fields) {
        var changes = new HashMap<String, String>();
        fields.forEach((field, value) -> changes.put(key + "#" + field, value));
        store.putAll(changes);
    }

    /** Every step that has a key, in order. */
    List<Integer> indexes() {
        return store.keys().stream()
                .filter(name -> name.startsWith(key + "#"))
                .map(name -> OF_STEP.matcher(name.substring(key.length() + 1)))
                .filter(Matcher::matches)
                .map(field -> Integer.parseInt(field.group(1)) - 1)
                .distinct()
                .sorted()
                .toList();
    }

    boolean hasWork(int index) {
        return WORK.stream().anyMatch(field -> !get(at(index, field)).isEmpty());
    }

    boolean hasWork() {
        return indexes().stream().anyMatch(this::hasWork);
    }

    /** dtlab 1.0 stored no ids. For its built-in lessons they are on record; for any other, the id is empty. */
    String stepId(int index) {
        String stored = get(at(index, ID));
        return stored.isEmpty() && get(at(0, ID)).isEmpty() ? ReleasedSteps.id(key, index) : stored;
    }

    /** The id of the lesson's source when it was last opened. */
    String place() {
        return get(PLACE).isEmpty() ? key : get(PLACE);
    }

    String name() {
        return get(NAME).isEmpty() ? LessonOutline.withoutExtension(key.replaceFirst("(?s).*[/\\\\]", "")) : get(NAME);
    }

    /** What the student would hand in for a step: their prediction, or what solved the task, or else their draft. */
    Optional<Answer> answer(int index) {
        int choice = number(at(index, CHOICE), -1);
        Optional<Changes> set = Changes.parse(get(at(index, ANSWER))).or(() -> Changes.parse(get(at(index, DRAFT))));
        return choice < 0 && set.isEmpty()
                ? Optional.empty()
                : Optional.of(new Answer(
                        name(),
                        get(TITLE),
                        index + 1,
                        stepId(index),
                        choice + 1,
                        set,
                        CourseEngine.named(get(at(index, ENGINE))),
                        is(at(index, SOLUTION_SHOWN))));
    }
}
