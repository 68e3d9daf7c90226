package dtlab.core.lesson.handin;

import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonPage;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.LessonStep;
import dtlab.core.text.Lang;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A lesson with the {@link StepId} of each step. It finds where a step of an earlier version stands now. */
public final class LessonOutline {
    /** No id that dtlab writes is longer, and comparing a huge one would take long. */
    private static final int LONGEST_ID = 2000;

    /**
     * Where a step stands now.
     *
     * @param choice where the choice that was asked about stands now, or -1 if it is gone
     * @param likeness the higher, the surer
     */
    public record Found(int index, int choice, int likeness) {}

    private final Lesson lesson;
    private final List<LessonStep> steps;
    private final List<StepId> allClues;
    private final List<String> ids;

    public LessonOutline(Lesson lesson) {
        this.lesson = lesson;
        List<List<LessonStep>> pages = lesson.pages().values().stream()
                .map(LessonPage::steps)
                .sorted(Comparator.comparingInt(page -> -page.size()))
                .toList();
        steps = pages.get(0);
        List<StepId> all = IntStream.range(0, steps.size())
                .mapToObj(i -> StepId.of(pages.stream()
                        .filter(page -> i < page.size())
                        .map(page -> page.get(i))
                        .toList()))
                .toList();
        allClues = all;
        ids = IntStream.range(0, all.size()).mapToObj(i -> idAmong(all, i)).toList();
    }

    /** A clue that two steps share is left out, or else the work on one would pass to the other if it were removed. */
    private static String idAmong(List<StepId> all, int index) {
        var others = new ArrayList<>(all);
        return others.remove(index).apartFrom(others).toString();
    }

    /** What a hand-in calls a lesson: its folder, or its page or zip without the extension. */
    public static String nameOf(LessonSource source) {
        return withoutExtension(source.name());
    }

    public static String withoutExtension(String name) {
        return name.replaceFirst("(?i)\\.(md|markdown|zip)$", "");
    }

    public String name() {
        return nameOf(lesson.source());
    }

    public Lesson lesson() {
        return lesson;
    }

    /** The steps of its longest page. */
    public List<LessonStep> steps() {
        return steps;
    }

    /** A step in a language, as far as that page has it with the same choices. */
    public LessonStep step(int index, Lang lang) {
        List<LessonStep> page = lesson.page(lang).steps();
        return index < page.size()
                        && page.get(index).choices().size()
                                == steps.get(index).choices().size()
                ? page.get(index)
                : steps.get(index);
    }

    /** Whether a step has a question or a task. */
    public static boolean isScored(LessonStep step) {
        return step.asks() || step.task().isPresent();
    }

    public int questions() {
        return (int) steps.stream().filter(LessonStep::asks).count();
    }

    public int tasks() {
        return (int) steps.stream().filter(step -> step.task().isPresent()).count();
    }

    public String id(int index) {
        return ids.get(index);
    }

    /**
     * Finds a step, and one of its choices. Empty if the step is gone.
     *
     * @param id as it was then; without one, the step is taken to be where it was
     * @param index where it stood then, from 0
     * @param choice where the choice stood then, from 0, or -1
     */
    public Optional<Found> find(String id, int index, int choice) {
        boolean inRange = index >= 0 && index < steps.size();
        Optional<StepId> known = inRange && id.equals(ids.get(index)) ? Optional.empty() : parse(id);
        if (known.isEmpty()) {
            return inRange
                    ? Optional.of(new Found(
                            index, choice < steps.get(index).choices().size() ? choice : -1, Integer.MAX_VALUE))
                    : Optional.empty();
        }
        StepId was = known.get();
        int[] likeness = allClues.stream().mapToInt(was::likeness).toArray();
        int most = Arrays.stream(likeness).max().orElse(0);
        List<Integer> best = IntStream.range(0, steps.size())
                .filter(i -> likeness[i] == most && allClues.get(i).kind() == was.kind())
                .boxed()
                .toList();
        // Where the clues cannot tell steps apart, only the number is left.
        Optional<Integer> found = most > 0 && best.size() == 1
                ? Optional.of(best.get(0))
                : Optional.of(index)
                        .filter(best::contains)
                        .filter(same -> most > 0 || was.clues().isEmpty());
        return found.map(now -> new Found(now, was.choiceIn(allClues.get(now), choice), most));
    }

    private static Optional<StepId> parse(String id) {
        return id.length() > LONGEST_ID ? Optional.empty() : StepId.parse(id);
    }

    /** Whether most of these steps are in this lesson, word for word. A shared file name does not make two lessons one. */
    public boolean asksMostOf(List<String> earlierIds) {
        List<StepId> worded = earlierIds.stream()
                .flatMap(id -> parse(id).stream())
                .filter(id -> id.has(StepId.Clue.QUESTION))
                .toList();
        long kept = worded.stream()
                .filter(id -> allClues.stream().anyMatch(now -> id.shares(StepId.Clue.QUESTION, now)))
                .count();
        return 2 * kept > worded.size();
    }
}
