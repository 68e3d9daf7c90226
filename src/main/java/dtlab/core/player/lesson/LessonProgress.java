package dtlab.core.player.lesson;

import static dtlab.core.player.lesson.LessonRecord.at;

import dtlab.core.experiment.Experiment;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.Lessons;
import dtlab.core.lesson.grade.Mark;
import dtlab.core.lesson.handin.Answer;
import dtlab.core.lesson.handin.Changes;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.player.state.KeyValueStore;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What a student has done in each lesson. Steps are stored by number, so a lesson that has been read must be given to
 * {@link #follow} before its steps are asked about.
 */
public final class LessonProgress {
    /** A long game or a capture can be more than this, and is not kept. */
    private static final int LONGEST_ANSWER = 64_000;

    private static final String YES = "1";

    private final KeyValueStore store;
    private final LessonRecords records;
    private final Value<Integer> solves = new Value<>(0);

    public LessonProgress(KeyValueStore store) {
        this.store = store;
        records = new LessonRecords(store);
    }

    /** Makes what is stored mean the same steps in the lesson as it is now, and wherever it is now. */
    public void follow(LessonOutline outline) {
        records.follow(outline);
    }

    public KeyValueStore store() {
        return store;
    }

    public Optional<CourseEngine> engine() {
        return CourseEngine.named(store.get("engine", ""));
    }

    public void setEngine(CourseEngine engine) {
        store.put("engine", Names.of(engine));
    }

    /** The name that work is handed in under; empty until it has been asked for. */
    public String student() {
        return store.get("student", "");
    }

    public void setStudent(String name) {
        store.put("student", Names.quote(Names.oneLine(name).strip()));
    }

    public int step(LessonSource source) {
        return records.of(source).number(LessonRecord.STEP, 0);
    }

    /** The student has come to a step. A lesson with no task is finished at its last step. */
    void reach(LessonPosition at) {
        LessonRecord record = records.of(at.lesson().source());
        store.put("lastLesson", record.key());
        record.put(Map.of(LessonRecord.STEP, String.valueOf(at.index())));
        if (at.isLast()
                && at.page().steps().stream().allMatch(step -> step.task().isEmpty())) {
            record.put(Map.of(LessonRecord.FINISHED, YES));
        }
    }

    /** The choices that were made, by step. */
    Map<Integer, Integer> predictions(Lesson lesson) {
        return records.of(lesson.source()).indexes().stream()
                .filter(index -> index < Renumbering.ASIDE && choice(lesson.source(), index) >= 0)
                .collect(Collectors.toMap(index -> index, index -> choice(lesson.source(), index)));
    }

    /** The prediction made at a step, or -1. */
    public int choice(LessonSource source, int index) {
        return records.of(source).number(at(index, LessonRecord.CHOICE), -1);
    }

    void setChoice(LessonSource source, int index, int choice) {
        records.of(source).put(Map.of(at(index, LessonRecord.CHOICE), String.valueOf(choice)));
    }

    public boolean isSolved(LessonSource source, int index) {
        return records.of(source).is(at(index, LessonRecord.SOLVED));
    }

    /** How many predictions in the open lesson were right, and how many tasks have been solved, together. */
    public long points(LessonPosition at) {
        return IntStream.range(0, at.page().steps().size())
                .filter(index -> earned(at, index).orElse(false))
                .count();
    }

    /** Changes whenever a task is solved, which can happen while the position stays the same. */
    public Observable<Integer> solves() {
        return solves;
    }

    /**
     * Whether the prediction at a step of the open lesson was right, or its task has been solved. Empty if neither has
     * been done, and while the run that answers the question is still being watched.
     */
    public Optional<Boolean> earned(LessonPosition at, int index) {
        LessonSource source = at.lesson().source();
        LessonStep step = at.page().steps().get(index);
        int choice = index == at.index() && !at.isRevealed() ? -1 : choice(source, index);
        if (choice >= 0 && choice < step.choices().size()) {
            return Optional.of(step.choices().get(choice).right());
        }
        return step.task().isPresent() && isSolved(source, index) ? Optional.of(true) : Optional.empty();
    }

    public boolean isFinished(LessonSource source) {
        return records.of(source).is(LessonRecord.FINISHED);
    }

    public boolean isStarted(LessonSource source) {
        return step(source) > 0 || hasWork(source);
    }

    /** Whether the student has answered anything in a lesson. */
    public boolean hasWork(LessonSource source) {
        return records.of(source).hasWork();
    }

    /** The attempt at a task, as it is stored. */
    String draft(LessonPosition at) {
        return records.of(at.lesson().source()).get(at(at.index(), LessonRecord.DRAFT));
    }

    /** A task's experiment as the student left it, unless its controls can no longer make that. */
    public Optional<Experiment> attempt(Lesson lesson, int index, CourseEngine engine) {
        LessonRecord record = records.of(lesson.source());
        LessonStep step = new LessonOutline(lesson).steps().get(index).in(engine);
        try {
            return step.setup()
                    .flatMap(setup -> Changes.parse(record.get(at(index, LessonRecord.DRAFT)))
                            .filter(draft ->
                                    step.engine().isEmpty() || step.engine().equals(draft.engine()))
                            .map(draft -> draft.appliedTo(lesson, setup))
                            .filter(attempt -> setup.allows(lesson.experiment(setup), attempt)));
        } catch (InputError outdated) {
            return Optional.empty();
        }
    }

    /** Keeps an attempt at a task, and says whether it was short enough. What solved the task outlasts later drafts. */
    boolean keep(LessonPosition at, Experiment attempt, boolean solves) {
        Changes changes = Changes.in(attempt, at.lesson(), at.step().setup().orElseThrow());
        boolean fits = changes.json().length() <= LONGEST_ANSWER;
        if (fits) {
            keep(at.lesson(), at.index(), changes, at.step().engine().or(changes::engine), solves);
        }
        if (solves) {
            markSolved(at.lesson().source(), at.index(), at.page().steps());
        }
        return fits;
    }

    private void keep(Lesson lesson, int index, Changes changes, Optional<CourseEngine> engine, boolean solves) {
        LessonRecord record = records.of(lesson.source());
        var fields = new HashMap<String, String>();
        fields.put(at(index, LessonRecord.DRAFT), changes.isEmpty() ? "" : changes.json());
        if (solves) {
            fields.put(at(index, LessonRecord.ANSWER), changes.json());
        }
        if (solves || record.get(at(index, LessonRecord.ANSWER)).isEmpty()) {
            fields.put(
                    at(index, LessonRecord.ENGINE),
                    engine.filter(it -> !changes.isEmpty()).map(Names::of).orElse(""));
        }
        record.put(fields);
    }

    /** A lesson with tasks is finished when all are done. */
    private void markSolved(LessonSource source, int index, List<LessonStep> steps) {
        boolean finished = IntStream.range(0, steps.size())
                .allMatch(i -> i == index || steps.get(i).task().isEmpty() || isSolved(source, i));
        records.of(source)
                .put(
                        finished
                                ? Map.of(at(index, LessonRecord.SOLVED), YES, LessonRecord.FINISHED, YES)
                                : Map.of(at(index, LessonRecord.SOLVED), YES));
        solves.set(solves.get() + 1);
    }

    /** Looking at the solution of a task that one has solved is not held against it. */
    void noteSolutionShown(LessonPosition at) {
        noteSolutionShown(at.lesson().source(), at.index());
    }

    private void noteSolutionShown(LessonSource source, int index) {
        if (!isSolved(source, index)) {
            records.of(source).put(Map.of(at(index, LessonRecord.SOLUTION_SHOWN), YES));
        }
    }

    /** Takes in an answer from a hand-in, unless what is here already is as good. Says whether it was taken. */
    boolean restore(Mark mark) {
        Lesson lesson = mark.lesson().lesson();
        LessonSource source = lesson.source();
        boolean solvesTask = mark.isTask() && mark.earned();
        if (solvesTask ? isSolved(source, mark.index()) : records.of(source).hasWork(mark.index())) {
            return false;
        } else if (!mark.isTask()) {
            setChoice(source, mark.index(), mark.choice());
            return true;
        }
        if (mark.answer().solutionShown()) {
            noteSolutionShown(source, mark.index());
        }
        keep(
                lesson,
                mark.index(),
                mark.answer().set().orElseThrow(),
                mark.answer().engine(),
                mark.earned());
        if (mark.earned()) {
            markSolved(source, mark.index(), mark.lesson().steps());
        }
        return true;
    }

    public StepWork work(LessonSource source, int index) {
        LessonRecord record = records.of(source);
        boolean solved = isSolved(source, index);
        return new StepWork(
                choice(source, index),
                solved,
                record.is(at(index, LessonRecord.SOLUTION_SHOWN)),
                record.get(at(index, solved ? LessonRecord.ANSWER : LessonRecord.DRAFT)),
                record.get(at(index, LessonRecord.ENGINE)));
    }

    /** Takes in work from another computer, unjudged. Where both have an answer the {@code newer} one stands, but a solved task stays solved. */
    public void takeIn(LessonSource source, int index, StepWork work, boolean newer) {
        StepWork here = work(source, index);
        var fields = new HashMap<String, String>();
        if (work.choice() >= 0 && (newer || here.choice() < 0)) {
            fields.put(at(index, LessonRecord.CHOICE), String.valueOf(work.choice()));
        }
        if (work.solved()) {
            fields.put(at(index, LessonRecord.SOLVED), YES);
        }
        if (work.solutionShown() && !here.solved()) {
            fields.put(at(index, LessonRecord.SOLUTION_SHOWN), YES);
        }
        boolean better = work.solved() == here.solved() ? newer || here.code().isEmpty() : work.solved();
        if (better
                && !work.code().isEmpty()
                && !(work.solved() == here.solved() && work.code().equals(here.code()))) {
            fields.put(at(index, LessonRecord.DRAFT), work.code());
            fields.put(at(index, LessonRecord.ANSWER), work.solved() ? work.code() : "");
            fields.put(at(index, LessonRecord.ENGINE), work.engine());
        }
        records.of(source).put(fields);
        solves.set(solves.get() + 1);
    }

    /** Takes in how far the student got in a lesson on another computer, and whether it is the one that they were in last. */
    public void takeInPlace(LessonSource source, int step, boolean finished, boolean last) {
        LessonRecord record = records.of(source);
        record.put(Map.of(
                LessonRecord.STEP,
                String.valueOf(step),
                LessonRecord.FINISHED,
                finished || isFinished(source) ? YES : ""));
        if (last) {
            store.put("lastLesson", record.key());
        }
    }

    void forget(LessonSource source) {
        LessonRecord record = records.of(source);
        var fields = new HashMap<>(Map.of(LessonRecord.STEP, "", LessonRecord.FINISHED, ""));
        record.indexes().forEach(index -> LessonRecord.WORK.forEach(field -> fields.put(at(index, field), "")));
        record.put(fields);
    }

    /** Where the lessons are that the student has answered something in, as the ids of their sources. */
    List<String> placesWithWork() {
        return LessonRecord.all(store).stream()
                .filter(LessonRecord::hasWork)
                .map(LessonRecord::place)
                .distinct()
                .toList();
    }

    /** Where the lesson is that the student was in last. dtlab 1.0 did not store that, so there it is the latest begun. */
    public Optional<String> lastPlace() {
        String key = store.get("lastLesson", "");
        return key.isEmpty()
                ? Lessons.bundled().stream()
                        .filter(this::isStarted)
                        .reduce((earlier, later) -> later)
                        .map(LessonSource::id)
                : Optional.of(new LessonRecord(store, key).place());
    }

    /** All answers, also those in a lesson that cannot be found just now. */
    List<Answer> answers() {
        return LessonRecord.all(store).stream()
                .flatMap(record -> record.indexes().stream()
                        .filter(index -> index < Renumbering.ASIDE)
                        .flatMap(index -> record.answer(index).stream()))
                .toList();
    }
}
