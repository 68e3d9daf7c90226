package dtlab.core.player.lesson;

import dtlab.core.experiment.Experiment;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.ExperimentLink;
import dtlab.core.lesson.InEngine;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Lessons;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.player.Playback;
import dtlab.core.player.Session;
import dtlab.core.player.lesson.LessonPosition.Phase;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/**
 * Plays a lesson in a {@link Session}. It turns what the user does into events for {@link LessonFlow}, and carries out
 * the effects. A student's progress is kept, and a presenter's is not.
 */
public final class LessonPlayer {
    private final Session session;
    private final Playback playback;
    private final LessonProgress progress;
    private final Observable<Lang> lang;
    private final BooleanSupplier mayLeave;
    private final Job reading;
    private final Job staging;
    private final TaskRunner task;
    private final Value<Optional<LessonState>> state = new Value<>(Optional.empty());
    private final Value<Boolean> presenting = new Value<>(false);
    private final Value<CourseEngine> engine;
    private final AnswerLanguage answerLanguage;
    private List<LessonSource> own = List.of();

    /** The attempt at the open task that needs no saving: the one that was staged, or last saved. */
    private Experiment keptAttempt;

    /** {@code mayLeave} says whether the open document may be replaced. */
    public LessonPlayer(Session session, LessonProgress progress, Observable<Lang> lang, BooleanSupplier mayLeave) {
        this.session = session;
        this.progress = progress;
        this.lang = lang;
        this.mayLeave = mayLeave;
        playback = session.playback();
        reading = session.scheduler().newJob();
        staging = session.scheduler().newJob();
        task = new TaskRunner(session, this::recordSolved);
        keptAttempt = session.experiment();
        engine = new Value<>(progress.engine().orElse(CourseEngine.usualFor(lang.get())));
        answerLanguage = new AnswerLanguage(session, progress.store(), engine, position());
        engine.onChange((was, now) -> {
            progress.setEngine(now);
            position().get().ifPresent(at -> reread(at.lesson()));
        });
        state.onChange((was, now) -> session.inLesson().set(now.isPresent()));
        lang.onChange((was, now) -> position().get().ifPresent(at -> reread(at.lesson())));
        presenting.onChange((was, now) -> send(new LessonEvent.Present(now)));
        session.document().experiment().onChange((was, now) -> judge());
        session.afterPulse(() -> send(new LessonEvent.Played(
                playback.playing().get(),
                playback.atEnd() && !session.recompute().isBusy(),
                session.isLive())));
    }

    /** Opens the first of a teacher's lessons, or a built-in one. */
    public void open(List<LessonSource> sources) {
        if (!(sources.get(0) instanceof LessonSource.Bundled)) {
            own = sources;
        }
        open(sources.get(0));
    }

    /** A student goes on from where they were. */
    public void open(LessonSource source) {
        reading.start(
                watcher -> Lesson.read(source),
                lesson -> open(lesson, () -> presenting.get() ? 0 : progress.step(source)),
                session::report);
    }

    /** Opens a lesson at one of its steps, counted from 0. */
    public void open(Lesson lesson, int step) {
        reading.cancel();
        open(lesson, () -> step);
    }

    /** The step is asked for once the stored progress has been matched to the lesson as it is now. */
    private void open(Lesson lesson, IntSupplier step) {
        if (mayLeave.getAsBoolean()) {
            keepAttempt();
            progress.follow(new LessonOutline(lesson));
            start(lesson, step.getAsInt());
            Lang shown = lang.get();
            CourseEngine chosen = engine.get();
            // A script's error is reported when its step is reached.
            staging.start(watcher -> lesson.withScriptsStaged(shown, chosen, watcher), staged -> {}, error -> {});
        }
    }

    private void start(Lesson lesson, int step) {
        var first = new LessonPosition(lesson, lang.get(), engine.get(), 0, Phase.QUESTION, -1, false);
        carryOut(LessonFlow.on(
                new LessonState(first, presenting.get(), progress.predictions(lesson)), new LessonEvent.Start(step)));
    }

    /** Leaves the lesson, and its experiment on show. */
    public void close() {
        keepAttempt();
        reading.cancel();
        staging.cancel();
        task.clear();
        state.set(Optional.empty());
        playback.held().set(false);
        playback.repeat().set(true);
    }

    /** Forgets all the student's answers in the open lesson. Ask first if {@link LessonProgress#hasWork} says so. */
    public void startOver() {
        position().get().ifPresent(at -> {
            keptAttempt = session.experiment();
            progress.forget(at.lesson().source());
            start(at.lesson(), 0);
        });
    }

    public void goTo(int step) {
        send(new LessonEvent.GoTo(step));
    }

    /** Commits to a prediction, which starts the run. */
    public void choose(int choice) {
        send(new LessonEvent.Choose(choice));
    }

    /** One click forward. It first uncovers any covered lane; with no lesson open, it then plays or pauses. */
    public void next() {
        if (session.display().hasCoveredLanes()) {
            session.display().revealNext();
        } else if (state.get().isPresent()) {
            send(new LessonEvent.Next(session.isLive()));
        } else {
            playback.toggle();
        }
    }

    /** One click back. While lanes are being revealed, it covers the last again; with no lesson open, it restarts the run. */
    public void back() {
        if (session.display().hasCoveredLanes() && session.display().uncoveredLanes() > 1) {
            session.display().coverLast();
        } else {
            state.get().ifPresentOrElse(open -> send(new LessonEvent.Back()), playback::restart);
        }
    }

    /** Shows the step's own run again, or its fix. */
    public void replay(boolean fix) {
        send(new LessonEvent.Replay(fix));
    }

    public void showSolution() {
        send(new LessonEvent.ShowSolution());
    }

    /** Gives the open task's next hint, and after the last one its solution. */
    public void help() {
        if (withholdsHelp()) {
            task.hints().set(task.hints().get() + 1);
        } else {
            showSolution();
        }
    }

    /** What the button for {@link #help} says. */
    public Text helpWords() {
        return position()
                .get()
                .flatMap(at -> at.step().task())
                .filter(it -> withholdsHelp())
                .map(it -> Message.of(
                        "course.hint", task.hints().get() + 1, it.hints().size()))
                .orElse(Message.of("course.solution"));
    }

    /** Takes in predictions that were stored from elsewhere, such as another tab. */
    public void followStoredPredictions() {
        state.get().ifPresent(now -> {
            LessonPosition at = now.position();
            Map<Integer, Integer> stored = progress.predictions(at.lesson());
            if (stored.getOrDefault(at.index(), -1).equals(now.predictions().getOrDefault(at.index(), -1))) {
                state.set(Optional.of(new LessonState(at, now.presenting(), stored)));
            } else {
                start(at.lesson(), at.index());
            }
        });
    }

    /** Takes in what another window has stored since the last call: predictions, and its attempt at the open task. */
    public void followOtherWindows() {
        Optional<String> draft = studentAtTask().map(progress::draft);
        if (progress.store().catchUp() && !presenting.get()) {
            followStoredPredictions();
            studentAtTask()
                    .filter(at -> !session.isLive() && !draft.equals(Optional.of(progress.draft(at))))
                    .flatMap(at -> progress.attempt(at.lesson(), at.index(), at.engine()))
                    .ifPresent(attempt -> {
                        session.edit(ignored -> attempt);
                        keptAttempt = session.experiment();
                    });
        }
    }

    /** Takes in a newer reading of the open lesson. */
    public void reread(Lesson lesson) {
        position().get().ifPresent(at -> {
            keepAttempt();
            var outline = new LessonOutline(lesson);
            progress.follow(outline);
            int index = outline.find(new LessonOutline(at.lesson()).id(at.index()), at.index(), -1)
                    .map(LessonOutline.Found::index)
                    .orElse(at.index());
            if (index == at.index()
                    && progress.predictions(lesson)
                            .equals(state.get().orElseThrow().predictions())) {
                send(new LessonEvent.Reread(lesson, lang.get(), engine.get()));
            } else {
                // Steps or choices have moved.
                start(lesson, index);
            }
        });
    }

    /** Shows the run that a link names; for a figure, at its end and with its lane chosen. */
    public void follow(ExperimentLink link) {
        position().get().filter(at -> mayLeave.getAsBoolean()).ifPresent(at -> {
            Experiment wanted = at.lesson().experiment(link);
            if (!wanted.equals(session.experiment())) {
                send(new LessonEvent.ShowAside());
                task.clear();
                playback.held().set(false);
                session.open(wanted, null);
            }
            if (link.isFigure()) {
                showEnd();
                session.display().showNumbers(true);
                session.display().revealAll();
                IntStream.range(0, wanted.lanes().size())
                        .filter(i ->
                                link.target().startsWith(wanted.lanes().get(i).id() + "."))
                        .findFirst()
                        .ifPresent(session.chosenLane()::set);
            }
        });
    }

    private void send(LessonEvent event) {
        state.get().ifPresent(now -> {
            LessonFlow.Transition transition = LessonFlow.on(now, event);
            if (!transition.effects().isEmpty() || !transition.state().equals(now)) {
                carryOut(transition);
            }
        });
    }

    private void carryOut(LessonFlow.Transition transition) {
        if (transition.effects().contains(LessonEffect.CONFIRM_LEAVING) && !mayLeave.getAsBoolean()) {
            return;
        }
        keepAttempt();
        LessonState next = transition.state();
        LessonPosition at = next.position();
        state.set(Optional.of(next));
        for (LessonEffect effect : transition.effects()) {
            switch (effect) {
                case CONFIRM_LEAVING -> {}
                case BEGIN_STEP -> beginStep(next);
                case SAVE_PREDICTION -> progress.setChoice(at.lesson().source(), at.index(), at.choice());
                case STAGE -> stage(next);
                case PLAY_FROM_START -> playFromStart();
                case PAUSE -> playback.playing().set(false);
                case SHOW_END -> showEnd();
                case APPLY_SOLUTION -> {
                    studentAtTask().ifPresent(progress::noteSolutionShown);
                    session.edit(attempt ->
                            InEngine.inLanguageOf(attempt, at.lesson().solution(at.step())));
                    playFromStart();
                }
                case JUDGE_AGAIN -> {
                    task.clear();
                    judge();
                }
                case ANNOUNCE_END -> session.tell("course.end");
                case LEAVE_FOR_NEXT_LESSON -> following().ifPresentOrElse(this::open, this::close);
            }
        }
    }

    private void beginStep(LessonState now) {
        task.hints().set(0);
        if (!now.presenting()) {
            progress.reach(now.position());
        }
    }

    private void stage(LessonState now) {
        LessonPosition at = now.position();
        task.clear();
        if (isAsking()) {
            session.display().showNumbers(false);
        }
        playback.held().set(now.holdsRun());
        playback.repeat().set(!now.presenting() && !at.step().asks());
        at.experiment().ifPresent(start -> {
            session.open(now.presenting() ? start : answerLanguage.preferred(start), null);
            if (at.step().task().isPresent() && !now.presenting()) {
                progress.attempt(at.lesson(), at.index(), at.engine())
                        .ifPresent(attempt -> session.edit(ignored -> attempt));
            }
        });
        boolean waits = at.phase() == Phase.QUESTION;
        boolean still = playback.reducedMotion().get() && at.phase() != Phase.RUN;
        if (playback.reducedMotion().get() && (waits || !still)) {
            // The run's end would give the answer away.
            session.seekWhenReady(0);
        }
        playback.playing().set(!waits && !still && at.experiment().isPresent());
        keptAttempt = session.experiment();
        judge();
    }

    private void playFromStart() {
        playback.restart();
        playback.playing().set(true);
    }

    private void showEnd() {
        playback.playing().set(false);
        session.seekWhenReady(Double.MAX_VALUE);
    }

    private Optional<LessonPosition> atTask() {
        return position().get().filter(at -> !at.aside() && at.step().task().isPresent());
    }

    private Optional<LessonPosition> studentAtTask() {
        return atTask().filter(at -> !state.get().orElseThrow().presenting());
    }

    private void judge() {
        atTask().ifPresent(task::judge);
    }

    private void recordSolved() {
        studentAtTask().ifPresent(at -> {
            keptAttempt = session.experiment();
            if (!progress.keep(at, keptAttempt, true)) {
                session.tell("handin.tooLong");
            }
        });
    }

    /** Saves the student's attempt at the open task, if it has changed. */
    public void keepAttempt() {
        studentAtTask().filter(at -> !session.experiment().equals(keptAttempt)).ifPresent(at -> {
            keptAttempt = session.experiment();
            progress.keep(at, keptAttempt, false);
        });
    }

    /** Whether a question is on show that has not been run yet. */
    public boolean isAsking() {
        return position()
                .get()
                .filter(at -> at.phase() == Phase.QUESTION && at.step().asks() && !at.aside())
                .isPresent();
    }

    /** Whether a task is open whose hints have not all been read. */
    public boolean withholdsHelp() {
        return position()
                .get()
                .flatMap(at -> at.step().task())
                .filter(it -> task.hints().get() < it.hints().size())
                .isPresent();
    }

    /** The lesson after the open one. */
    public Optional<LessonSource> following() {
        return neighbour(1);
    }

    /** The lesson before the open one. */
    public Optional<LessonSource> preceding() {
        return neighbour(-1);
    }

    private Optional<LessonSource> neighbour(int direction) {
        return position().get().map(at -> at.lesson().source()).flatMap(source -> {
            List<LessonSource> all = own.contains(source) ? own : Lessons.bundled();
            int index = all.indexOf(source);
            return Optional.of(index + direction)
                    .filter(other -> index >= 0 && other >= 0 && other < all.size())
                    .map(all::get);
        });
    }

    /** Makes these lessons follow each other, whether they are built in or a teacher's. */
    public void setCourse(List<LessonSource> lessons) {
        own = lessons;
    }

    /** The lessons of the folder that was opened last, or of the course that was set. */
    public List<LessonSource> own() {
        return own;
    }

    public Observable<Optional<LessonPosition>> position() {
        return state.map(open -> open.map(LessonState::position));
    }

    /** What is on show: the experiment, or the lesson at a step that has none. */
    public Text title() {
        return position()
                .get()
                .filter(at -> !LessonFlow.hasPicture(at))
                .map(at -> at.lesson().title())
                .orElse(session.experiment().title());
    }

    public Value<Boolean> presenting() {
        return presenting;
    }

    /** The engine whose code lessons show. It is chosen once, and kept. */
    public Value<CourseEngine> engine() {
        return engine;
    }

    public AnswerLanguage answerLanguage() {
        return answerLanguage;
    }

    public LessonProgress progress() {
        return progress;
    }

    public TaskRunner task() {
        return task;
    }
}
