package dtlab.core.player.lesson;

import dtlab.core.experiment.Experiment;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.task.FailedCase;
import dtlab.core.lesson.task.HiddenCase;
import dtlab.core.lesson.task.TaskJudge;
import dtlab.core.lesson.task.TaskResult;
import dtlab.core.lesson.task.TaskTarget;
import dtlab.core.player.RunMaker;
import dtlab.core.player.Session;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.Optional;

/** Judges the open step's task after each change, and gives the lanes its solution as their ghost. */
public final class TaskRunner {
    private final Session session;
    private final Runnable solved;
    private final Job job;
    private final Value<TaskResult> standing = new Value<>(TaskResult.NONE);
    private final Value<Integer> hints = new Value<>(0);
    private final Value<Optional<HiddenCase>> shownCase = new Value<>(Optional.empty());

    /** The solution that the lanes have as their ghost. */
    private Optional<Experiment> target = Optional.empty();

    /** Where the task is that was last judged. */
    private Optional<LessonPosition> open = Optional.empty();

    /** {@code solved} runs each time an attempt is found to do the task. */
    TaskRunner(Session session, Runnable solved) {
        this.solved = solved;
        this.session = session;
        job = session.scheduler().newJob();
        session.requested().onChange((was, now) -> open.ifPresent(this::judge));
    }

    void judge(LessonPosition at) {
        LessonStep step = at.step();
        Optional<Experiment> solution = Optional.of(at.lesson().solution(step));
        if (!solution.equals(target)) {
            target = solution;
            stage(Optional.empty());
        }
        Experiment attempt = session.experiment();
        boolean requested = session.requested().get().equals(Optional.of(attempt));
        open = Optional.of(at);
        job.start(
                // An attempt whose run waits to be asked for is judged when it has been.
                progress -> requested || !session.costOf(attempt).isLong()
                        ? TaskJudge.judge(at.lesson(), step, attempt, progress)
                        : TaskResult.NONE,
                judged -> {
                    standing.set(judged);
                    if (judged.isDone()) {
                        hideCase();
                        solved.run();
                    }
                },
                error -> standing.set(TaskResult.NONE));
    }

    void clear() {
        job.cancel();
        open = Optional.empty();
        standing.set(TaskResult.NONE);
        target = Optional.empty();
        stage(Optional.empty());
    }

    /** Plays the case that the answer fails. The answer stays in the document, and edits of it are run in that case. */
    public void showFailedCase() {
        standing.get().failedCase().ifPresent(failed -> play(Optional.of(failed.hidden())));
    }

    /** The case that the answer fails, or else the one that is on the lanes. */
    public Optional<Text> caseWords() {
        return standing.get()
                .failedCase()
                .map(FailedCase::words)
                .or(() -> shownCase.get().map(it -> Message.of("task.showing", it.words())));
    }

    /** Whether the answer fails a case that is not on the lanes. */
    public boolean offersCase() {
        Optional<HiddenCase> failed = standing.get().failedCase().map(FailedCase::hidden);
        return failed.isPresent() && !failed.equals(shownCase.get());
    }

    /** What the button for {@link #toggleCase} says. */
    public Text toggleCaseWords() {
        return Message.of(offersCase() ? "task.showCase" : "task.hideCase");
    }

    /** Shows the case that is on offer, or else goes back to the task. */
    public void toggleCase() {
        if (offersCase()) {
            showFailedCase();
        } else {
            hideCase();
        }
    }

    /** Goes back to the task's own conditions. */
    public void hideCase() {
        if (shownCase.get().isPresent()) {
            play(Optional.empty());
        }
    }

    private void play(Optional<HiddenCase> hidden) {
        stage(hidden);
        session.playback().restart();
        session.begin();
    }

    private void stage(Optional<HiddenCase> hidden) {
        shownCase.set(hidden);
        session.makeRunsWith(target.<RunMaker>map(solution -> new TaskTarget(solution, hidden)::run)
                .orElse(RunMaker.PLAIN));
    }

    public Observable<TaskResult> standing() {
        return standing;
    }

    /** The hidden case that is on the lanes, if one is. */
    public Observable<Optional<HiddenCase>> shownCase() {
        return shownCase;
    }

    /** How many hints are on show. */
    public Value<Integer> hints() {
        return hints;
    }

    public boolean isBusy() {
        return job.isBusy();
    }
}
