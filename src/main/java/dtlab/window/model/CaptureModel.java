package dtlab.window.model;

import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Limits;
import dtlab.core.format.CapturedFrames;
import dtlab.core.player.Notice;
import dtlab.core.player.Session;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.Text;
import dtlab.core.time.FrameList;
import dtlab.core.time.Pacing;
import dtlab.io.capture.CaptureOptions;
import dtlab.io.capture.Captures;
import dtlab.io.capture.FrameSeries;
import dtlab.io.capture.FrameStats;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The measured frames behind the experiment: a capture that was opened, or any long list of frames that it holds. The
 * user picks a process and a range, and that range becomes the experiment's frames.
 */
public final class CaptureModel {
    /** A shorter list was written by hand, and the timeline shows all there is to see. */
    private static final int LEAST_FRAMES = 20;

    /** Seconds shown before and after the worst frame. */
    private static final double AROUND = 2;

    /**
     * What is shown.
     *
     * @param whole all frames of the chosen process
     * @param from the first frame in use, and {@code to} the first after them
     */
    public record View(
            List<FrameSeries> processes,
            int process,
            FrameList whole,
            int from,
            int to,
            FrameList used,
            FrameStats stats) {
        static View of(List<FrameSeries> processes, int process, FrameList whole, int from, int to) {
            FrameList used = from == 0 && to == whole.size() ? whole : whole.slice(from, to);
            return new View(processes, process, whole, from, to, used, FrameStats.of(used));
        }

        /** The worst frame in use, as an index into the whole. */
        public int worst() {
            return from + stats.worstIndex();
        }
    }

    private final Session session;
    private final Prompts prompts;
    private final Job job;
    private final Value<Optional<View>> view = new Value<>(Optional.empty());

    CaptureModel(Session session, Prompts prompts) {
        this.session = session;
        this.prompts = prompts;
        job = session.scheduler().newJob();
        session.document().experiment().onChange((was, now) -> follow());
        follow();
    }

    private void follow() {
        Pacing pacing = session.experiment().top().get(Keys.PACING);
        if (view.get().filter(shown -> shown.used().equals(pacing)).isPresent()) {
            return;
        }
        view.set(Optional.empty());
        if (pacing instanceof FrameList list && list.size() >= LEAST_FRAMES) {
            job.start(progress -> Optional.of(View.of(List.of(), 0, list, 0, list.size())), view::set, session::report);
        } else {
            job.cancel();
        }
    }

    /** Runs the open experiment's lanes on a capture. For a table that is not understood, asks what to read. */
    void open(Path file, CaptureOptions options) {
        job.start(
                progress -> Captures.read(file, options, progress::report).withoutFalseStarts(),
                capture -> {
                    int process = capture.series().indexOf(capture.chosen());
                    use(capture.series(), process, capture.chosen().frames(), 0, Integer.MAX_VALUE, () -> {
                        session.edit(
                                experiment -> experiment.withPresentation(experiment
                                        .presentation()
                                        .withTitle(Text.of(String.valueOf(file.getFileName())))
                                        .withHint(Text.EMPTY)),
                                this);
                        session.playback().restart();
                        if (!capture.warnings().isEmpty()) {
                            session.notice().set(new Notice(Text.join(" · ", capture.warnings()), false));
                        }
                    });
                },
                error -> {
                    session.report(error);
                    session.attempt(() -> {
                        List<String> columns = Captures.columns(file);
                        if (!columns.isEmpty()) {
                            prompts.askColumn(error, columns).ifPresent(answer -> open(file, answer));
                        }
                    });
                });
    }

    public void chooseProcess(int index) {
        view.get()
                .ifPresent(shown -> use(
                        shown.processes(),
                        index,
                        shown.processes().get(index).frames(),
                        0,
                        Integer.MAX_VALUE,
                        session.playback()::restart));
    }

    /** Both times are seconds into the whole capture. */
    public void chooseRange(double from, double to) {
        chooseRange(from, to, () -> {});
    }

    private void chooseRange(double from, double to, Runnable then) {
        view.get()
                .ifPresent(shown -> use(
                        shown.processes(),
                        shown.process(),
                        shown.whole(),
                        shown.whole().indexAt(from),
                        shown.whole().indexAt(to) + 1,
                        then));
    }

    /** Narrows the range to the seconds around its worst frame, and pauses just before it. */
    public void showWorst() {
        view.get().ifPresent(shown -> {
            double at = shown.whole().startOf(shown.from()) + shown.stats().worstAt();
            double from = Math.max(0, at - AROUND);
            session.playback().playing().set(false);
            chooseRange(
                    from,
                    Math.min(shown.whole().total(), at + shown.stats().worst() + AROUND),
                    () -> view.get()
                            .ifPresent(now ->
                                    session.seekWhenReady(at - now.whole().startOf(now.from()))));
        });
    }

    /** Takes as much of a range as a run may hold. */
    private void use(List<FrameSeries> processes, int process, FrameList whole, int from, int to, Runnable then) {
        long most = Limits.FRAMES / session.experiment().lanes().size();
        job.start(
                progress -> {
                    CapturedFrames.Part part = CapturedFrames.fit(whole, from, to, most);
                    return View.of(processes, process, whole, part.from(), part.to());
                },
                made -> {
                    view.set(Optional.of(made));
                    session.edit(experiment -> experiment.pacedBy(made.used()), this);
                    then.run();
                },
                session::report);
    }

    public Observable<Optional<View>> view() {
        return view;
    }

    public Job job() {
        return job;
    }
}
