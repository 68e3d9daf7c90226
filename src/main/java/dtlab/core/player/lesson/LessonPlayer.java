package dtlab.core.player.lesson;

import dtlab.core.experiment.Experiment;
import dtlab.core.lesson.ExperimentLink;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.Lessons;
import dtlab.core.player.Playback;
import dtlab.core.player.Session;
import dtlab.core.player.lesson.LessonPosition.Phase;
import dtlab.core.text.Lang;
import dtlab.window.model.LessonLoader;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;

/**
 * Takes a student or a presenter through a lesson, and sets the lanes up for each step. A student's run is held until
 * a prediction is made, and their progress is kept. A presenter moves on by hand, and nothing is kept.
 */
public final class LessonPlayer {
    private final Session session;
    private final Playback playback;
    private final LessonProgress lessonProgress;
    private final ObservableValue<Lang> lang;
    private final BooleanSupplier mayLeave;
    private final LessonLoader loader;
    private final TaskRunner task;
    private final ReadOnlyObjectWrapper<Optional<LessonPosition>> place = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final BooleanProperty presenting = new SimpleBooleanProperty();
    private List<LessonSource> own = List.of();
    private boolean staging;
    private boolean attemptChanged;

    public LessonPlayer(
            Session session, LessonProgress lessonProgress, ObservableValue<Lang> lang, BooleanSupplier mayLeave) {
        this.session = session;
        this.lessonProgress = lessonProgress;
        this.lang = lang;
        this.mayLeave = mayLeave;
        playback = session.playback();
        loader = new LessonLoader(session);
        task = new TaskRunner(session);
        lang.addListener((property, was, now) -> place.get().ifPresent(at -> reread(at.lesson())));
        presenting.addListener((property, was, now) -> place.get().ifPresent(at -> enter(at.lesson(), at.index())));
        playback.playing().addListener((property, was, now) -> followPlayback());
        playback.playhead().addListener((property, was, now) -> followPlayback());
        session.document().experiment().addListener((property, was, now) -> judge());
        task.standing()
                .addListener((property, was, now) -> place.get()
                        .filter(at -> now.isDone() && !presenting.get())
                        .ifPresent(this::recordSolved));
    }

    /** Opens the first of a teacher's lessons, or a built-in one. */
    public void open(List<LessonSource> shelves) {
        if (shelves.get(0) instanceof LessonSource.Folder) {
            own = shelves;
        }
        open(shelves.get(0));
    }

    /** A student goes on from where they were. */
    public void open(LessonSource shelf) {
        loader.load(shelf, lesson -> {
            if (mayLeave.getAsBoolean()) {
                loader.clear();
                enter(lesson, presenting.get() ? 0 : lessonProgress.step(shelf));
            }
        });
    }

    /** Leaves the lesson, and its experiment on show. */
    public void close() {
        keepAttempt();
        loader.clear();
        task.clear();
        place.set(Optional.empty());
        playback.held().set(false);
        playback.repeat().set(true);
    }

    public void startOver() {
        place.get().ifPresent(at -> {
            attemptChanged = false;
            lessonProgress.forget(at.lesson().shelf());
            enter(at.lesson(), 0);
        });
    }

    public void goTo(int index) {
        place.get().filter(at -> mayLeave.getAsBoolean()).ifPresent(at -> enter(at.lesson(), index));
    }

    private void enter(Lesson lesson, int index) {
        var at = new LessonPosition(lesson, lang.getValue(), index, Phase.QUESTION, -1, false);
        task.hints().set(0);
        if (!presenting.get()) {
            lessonProgress.setStep(lesson.shelf(), at.index());
            at = new LessonPosition(
                    lesson,
                    at.lang(),
                    at.index(),
                    Phase.QUESTION,
                    lessonProgress.choice(lesson.shelf(), at.index()),
                    false);
            at = at.choice() >= 0 || !at.step().asks() ? at.in(Phase.REVEAL) : at;
            if (at.isLast()
                    && at.page().steps().stream().allMatch(step -> step.task().isEmpty())) {
                lessonProgress.setFinished(lesson.shelf());
            }
        }
        stage(at);
    }

    /** Puts a place's experiment on show from its start. */
    private void stage(LessonPosition at) {
        keepAttempt();
        task.clear();
        staging = true;
        try {
            boolean waits = at.phase() == Phase.QUESTION;
            playback.held().set(waits && !presenting.get());
            playback.repeat().set(!presenting.get() && !at.step().asks());
            place.set(Optional.of(at));
            at.experiment().ifPresent(start -> {
                session.open(start, null);
                if (at.step().task().isPresent() && !presenting.get()) {
                    lessonProgress
                            .attempt(at.lesson().shelf(), at.index())
                            .filter(attempt -> at.staging().orElseThrow().allows(start, attempt))
                            .ifPresent(attempt -> session.edit(ignored -> attempt.withLook(start.look())));
                }
            });
            boolean still = playback.reducedMotion().get() && at.phase() != Phase.RUN;
            if (playback.reducedMotion().get() && (waits || !still)) {
                // The run's end would give the answer away.
                session.seekWhenReady(0);
            }
            playback.playing().set(!waits && !still && at.experiment().isPresent());
        } finally {
            staging = false;
        }
        judge();
        attemptChanged = false;
    }

    private void reread(Lesson lesson) {
        LessonPosition was = place.get().orElseThrow();
        var now = new LessonPosition(lesson, lang.getValue(), was.index(), was.phase(), was.choice(), was.aside());
        if (now.step().asks() != was.step().asks()) {
            enter(lesson, now.index());
        } else if (now.experiment().equals(was.experiment())) {
            place.set(Optional.of(now));
            task.clear();
            judge();
        } else {
            stage(now.in(now.phase()));
        }
    }

    /** Commits to a prediction, which starts the run. */
    public void choose(int choice) {
        place.get()
                .filter(at -> at.phase() == Phase.QUESTION
                        && choice < at.step().choices().size())
                .ifPresent(at -> {
                    if (!presenting.get()) {
                        lessonProgress.setChoice(at.lesson().shelf(), at.index(), choice);
                    }
                    Phase next = at.staging().isPresent() ? Phase.RUN : Phase.REVEAL;
                    stage(new LessonPosition(at.lesson(), at.lang(), at.index(), next, choice, false));
                });
    }

    private void followPlayback() {
        place.get().filter(at -> !staging && !at.aside()).ifPresent(at -> {
            boolean playing = playback.playing().get();
            if (playback.held().get()) {
                if (playing) {
                    session.tell("course.chooseFirst");
                }
            } else if (playing && (at.phase() == Phase.QUESTION || at.phase() == Phase.FREEZE)) {
                place.set(Optional.of(at.in(Phase.RUN)));
            } else if (at.phase() == Phase.RUN && !session.isLive()) {
                if (presenting.get()
                        ? !playing
                        : playback.atEnd() && !session.recompute().isBusy()) {
                    place.set(Optional.of(at.in(presenting.get() ? Phase.FREEZE : Phase.REVEAL)));
                }
            }
        });
    }

    /** One click forward: question, run, freeze, reveal, fix, and on to the next step. */
    public void next() {
        place.get().ifPresentOrElse(this::next, playback::toggle);
    }

    private void next(LessonPosition at) {
        LessonStep step = at.step();
        boolean hasFix =
                step.fix().isPresent() || (presenting.get() && step.task().isPresent());
        if (presenting.get() && at.phase() == Phase.QUESTION && at.staging().isPresent()) {
            playback.restart();
            playback.playing().set(true);
        } else if (presenting.get() && at.phase() == Phase.RUN && !session.isLive()) {
            playback.playing().set(false);
        } else if (!at.isRevealed()
                && !playback.held().get()
                && (step.asks() || !step.explanation().isEmpty())) {
            reveal(at);
        } else if (hasFix && at.phase() != Phase.FIX && !playback.held().get()) {
            stage(at.in(Phase.FIX));
            step.task().ifPresent(it -> showSolution());
        } else if (!at.isLast()) {
            goTo(at.index() + 1);
        } else if (presenting.get()) {
            session.tell("course.end");
        } else {
            following().ifPresentOrElse(this::open, this::close);
        }
    }

    /** The explanation speaks of the run's end, so that is shown with it. */
    private void reveal(LessonPosition at) {
        if (at.aside() || at.phase() == Phase.FIX) {
            stage(at.in(Phase.REVEAL));
        }
        place.set(Optional.of(at.in(Phase.REVEAL)));
        playback.playing().set(false);
        session.seekWhenReady(Double.MAX_VALUE);
    }

    /** One click back. A presenter first goes back within the step. */
    public void back() {
        place.get()
                .ifPresentOrElse(
                        at -> {
                            if (presenting.get()
                                    && at.phase() == Phase.FIX
                                    && at.step().asks()) {
                                reveal(at);
                            } else if (presenting.get() && at.phase() != Phase.QUESTION) {
                                goTo(at.index());
                            } else if (at.index() > 0) {
                                goTo(at.index() - 1);
                            }
                        },
                        playback::restart);
    }

    /** Shows the step's own run again, or its fix. */
    public void replay(boolean fix) {
        place.get()
                .filter(at -> mayLeave.getAsBoolean())
                .ifPresent(at -> stage(at.in(fix ? Phase.FIX : at.phase() == Phase.FIX ? Phase.REVEAL : at.phase())));
    }

    /** Shows the run that a link names; for a figure, at its end and with its lane chosen. */
    public void follow(ExperimentLink link) {
        place.get().filter(at -> mayLeave.getAsBoolean()).ifPresent(at -> {
            Experiment wanted = at.lesson().experiment(link);
            if (!wanted.equals(session.experiment())) {
                keepAttempt();
                task.clear();
                place.set(Optional.of(
                        new LessonPosition(at.lesson(), at.lang(), at.index(), at.phase(), at.choice(), true)));
                playback.held().set(false);
                session.open(wanted, null);
            }
            if (link.isFigure()) {
                playback.playing().set(false);
                session.seekWhenReady(Double.MAX_VALUE);
                IntStream.range(0, wanted.lanes().size())
                        .filter(i ->
                                link.target().startsWith(wanted.lanes().get(i).id() + "."))
                        .findFirst()
                        .ifPresent(session.chosenLane()::set);
            }
        });
    }

    /** Replaces the attempt with the author's solution. Undo brings the attempt back. */
    public void showSolution() {
        place.get().ifPresent(at -> {
            if (at.aside()) {
                stage(at.in(at.phase()));
            }
            session.edit(attempt -> at.lesson().solution(at.step()));
            playback.restart();
            playback.playing().set(true);
        });
    }

    private Optional<LessonPosition> atTask() {
        return place.get()
                .filter(at -> !staging && !at.aside() && at.step().task().isPresent());
    }

    private void judge() {
        atTask().ifPresent(at -> {
            attemptChanged = !presenting.get();
            task.judge(at);
        });
    }

    private void recordSolved(LessonPosition at) {
        LessonSource shelf = at.lesson().shelf();
        lessonProgress.setSolved(shelf, at.index());
        List<LessonStep> steps = at.page().steps();
        if (IntStream.range(0, steps.size())
                .allMatch(i -> steps.get(i).task().isEmpty() || lessonProgress.isSolved(shelf, i))) {
            lessonProgress.setFinished(shelf);
        }
    }

    public void keepAttempt() {
        atTask().filter(at -> attemptChanged)
                .ifPresent(at -> lessonProgress.setAttempt(at.lesson().shelf(), at.index(), session.experiment()));
        attemptChanged = false;
    }

    /** Called about once a second: keeps the attempt, and takes in changes to the lesson's files. */
    public void tick() {
        keepAttempt();
        place.get().ifPresent(at -> loader.refresh(at.lesson(), this::reread));
    }

    /** Whether a question is on show that has not been run yet. */
    public boolean isAsking() {
        return place.get()
                .filter(at -> at.phase() == Phase.QUESTION && at.step().asks() && !at.aside())
                .isPresent();
    }

    /** Whether a task is open whose hints have not all been read. */
    public boolean withholdsHelp() {
        return place.get()
                .flatMap(at -> at.step().task())
                .filter(it -> task.hints().get() < it.hints().size())
                .isPresent();
    }

    /** The lesson after the open one. */
    public Optional<LessonSource> following() {
        return place.get()
                .map(at -> at.lesson().shelf())
                .flatMap(shelf -> (shelf instanceof LessonSource.Folder ? own : Lessons.bundled())
                        .stream()
                                .dropWhile(other -> !other.equals(shelf))
                                .skip(1)
                                .findFirst());
    }

    /** The lessons of the folder that was opened last. */
    public List<LessonSource> own() {
        return own;
    }

    public ReadOnlyObjectProperty<Optional<LessonPosition>> place() {
        return place.getReadOnlyProperty();
    }

    public BooleanProperty presenting() {
        return presenting;
    }

    public LessonProgress lessonProgress() {
        return lessonProgress;
    }

    public LessonLoader loader() {
        return loader;
    }

    public TaskRunner task() {
        return task;
    }
}
