package dtlab.window.model;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.Examples;
import dtlab.core.player.Notice;
import dtlab.core.player.Session;
import dtlab.core.player.lecture.Lecture;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonProgress;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.io.KnownFile;
import dtlab.io.capture.CaptureOptions;
import dtlab.io.capture.Captures;
import dtlab.io.document.ExperimentFiles;
import dtlab.io.document.LessonFolder;
import dtlab.io.document.OutsideFiles;
import dtlab.io.document.ScriptFiles;
import dtlab.io.document.TalkFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Opens and saves experiments, and never drops unsaved work without asking. */
public final class FileActions {
    private final Session session;
    private final Prompts prompts;
    private final Job reading;
    private final CaptureModel captures;

    private final LessonPlayer lessonPlayer;
    private final LessonWatcher lessonWatcher;
    private final ScriptWatcher scriptWatcher;
    private final OutsideFiles outside;
    private final FileFollower<Experiment> follower;
    private @Nullable Lecture lecture;
    private @Nullable TalkActions talks;
    private Runnable showTalkEditor = () -> {};

    public FileActions(
            Session session,
            Prompts prompts,
            LessonProgress lessonProgress,
            Observable<Lang> lang,
            OutsideFiles outside) {
        this.outside = outside;
        outside.setJudge(prompts::askOutside);
        lessonPlayer = new LessonPlayer(session, lessonProgress, lang, this::mayLeave);
        this.session = session;
        lessonWatcher = new LessonWatcher(session, lessonPlayer);
        scriptWatcher = new ScriptWatcher(session, prompts, outside);
        follower = new FileFollower<>(session, prompts, new OpenExperiment(session, this));
        this.prompts = prompts;
        reading = session.scheduler().newJob();
        captures = new CaptureModel(session, prompts);
    }

    /** Asks before a file reads outside its folder, and remembers the answers while the window is open. */
    public OutsideFiles outside() {
        return outside;
    }

    public LessonPlayer lessonPlayer() {
        return lessonPlayer;
    }

    /** It is made when it is first asked for, as are the {@link #talks}. */
    public Lecture lecture() {
        if (lecture == null) {
            lecture = new Lecture(session, lessonPlayer, () -> System.nanoTime() / 1e9);
        }
        return lecture;
    }

    public TalkActions talks() {
        if (talks == null) {
            talks = new TalkActions(
                    session, prompts, outside, lecture(), lessonPlayer.presenting(), () -> showTalkEditor.run());
        }
        return talks;
    }

    public void setTalkEditor(Runnable show) {
        showTalkEditor = show;
    }

    public LessonWatcher lessonWatcher() {
        return lessonWatcher;
    }

    public ScriptWatcher scriptWatcher() {
        return scriptWatcher;
    }

    /** Called about once a second: keeps a student's attempt, and takes in what others have changed in the files that are open. */
    public void tick() {
        lessonPlayer.keepAttempt();
        lessonPlayer.followOtherWindows();
        lessonWatcher.tick();
        follower.tick();
        scriptWatcher.tick();
        if (talks != null) {
            talks.tick();
        }
    }

    public CaptureModel captures() {
        return captures;
    }

    public void openExample(String name) {
        replaceWith(Examples.load(name), null);
    }

    public void open() {
        prompts.askOpen().ifPresent(this::open);
    }

    /** Opens a lesson, a talk, an experiment, a script or a figure, or runs the open experiment on a capture. */
    public void open(Path file) {
        outside.forgetRefusals();
        if (LessonFolder.isLesson(file)) {
            reading.start(progress -> LessonFolder.under(file, outside), lessonPlayer::open, session::report);
            return;
        }
        reading.start(
                progress -> TalkFiles.isTalk(file),
                isTalk -> {
                    if (isTalk) {
                        talks().open(file, lessonPlayer.presenting().get());
                    } else {
                        openRun(file);
                    }
                },
                session::report);
    }

    private void openRun(Path file) {
        reading.start(
                progress -> !ScriptFiles.isScript(file) && Captures.isCapture(file),
                isCapture -> {
                    if (isCapture) {
                        captures.open(file, CaptureOptions.NONE);
                    } else {
                        openExperiment(file);
                    }
                },
                session::report);
    }

    /** A figure or a script opens as a document with no file, so that Save cannot write over it. */
    private void openExperiment(Path file) {
        var warnings = new ArrayList<Text>();
        reading.start(
                progress -> Map.entry(KnownFile.asItIs(file), ExperimentFiles.read(file, outside, warnings::add)),
                read -> {
                    if (replaceWith(read.getValue(), read.getKey()) && !warnings.isEmpty()) {
                        session.notice().set(new Notice(Text.join(" · ", warnings), false));
                    }
                },
                session::report);
    }

    /** Says whether the experiment was opened. */
    public boolean replaceWith(Experiment experiment, @Nullable KnownFile file) {
        boolean allowed = mayLeave();
        if (allowed) {
            lessonPlayer.close();
            session.open(experiment, DiskFile.orNull(file));
            scriptWatcher.opened(file == null ? null : file.path());
        }
        return allowed;
    }

    public boolean save() {
        return DiskFile.of(session.document()).map(this::saveTo).orElseGet(this::saveAs);
    }

    public boolean saveAs() {
        return prompts.askSave(suggestedName("yaml")).map(this::saveTo).orElse(false);
    }

    private boolean saveTo(Path file) {
        session.stopLive();
        try {
            return follower.saveTo(file);
        } catch (InputError error) {
            session.report(error);
            return false;
        }
    }

    /** A file name from the document's file or title. */
    public String suggestedName(String extension) {
        String stem = DiskFile.of(session.document())
                .map(file -> String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ""))
                .orElseGet(() -> Names.quote(session.experiment().title().in(Lang.EN))
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N}]+", "-")
                        .replaceAll("^-|-$", ""));
        return (stem.isEmpty() ? "experiment" : stem) + "." + extension;
    }

    boolean hasUnsavedWork() {
        boolean scratch = lessonPlayer.position().get().isPresent()
                && DiskFile.of(session.document()).isEmpty();
        return !scratch && session.document().dirty().get();
    }

    /** Whether the window may be closed. */
    public boolean mayQuit() {
        return mayLeave() && (talks == null || talks.mayDiscard());
    }

    /** Whether the document may be closed: it is saved, it is a lesson's to play with, or the user lets it go. */
    public boolean mayLeave() {
        session.stopLive();
        lessonPlayer.keepAttempt();
        if (!hasUnsavedWork()) {
            return true;
        }
        return switch (prompts.askUnsaved(session.experiment().title())) {
            case SAVE -> save();
            case DISCARD -> true;
            case CANCEL -> false;
        };
    }
}
