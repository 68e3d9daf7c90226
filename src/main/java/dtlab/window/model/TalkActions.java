package dtlab.window.model;

import dtlab.core.lesson.talk.TalkFormat;
import dtlab.core.lesson.talk.TalkPlan;
import dtlab.core.lesson.talk.Talks;
import dtlab.core.player.Session;
import dtlab.core.player.lecture.Lecture;
import dtlab.core.player.lecture.TalkDraft;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.text.InputError;
import dtlab.io.KnownFile;
import dtlab.io.document.OutsideFiles;
import dtlab.io.document.TalkFiles;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Opens, saves and starts talks, and never drops an unsaved one without asking. */
public final class TalkActions {
    private final Session session;
    private final Prompts prompts;
    private final OutsideFiles outside;
    private final Lecture lecture;
    private final Observable<Boolean> presenting;
    private final Runnable showEditor;
    private final Job reading;
    private final TalkDraft draft = new TalkDraft();
    private final FileFollower<TalkPlan> follower;
    private @Nullable KnownFile file;
    private boolean fileGone;
    private Runnable onReload = () -> {};

    TalkActions(
            Session session,
            Prompts prompts,
            OutsideFiles outside,
            Lecture lecture,
            Observable<Boolean> presenting,
            Runnable showEditor) {
        this.session = session;
        this.prompts = prompts;
        this.outside = outside;
        this.lecture = lecture;
        this.presenting = presenting;
        this.showEditor = showEditor;
        reading = session.scheduler().newJob();
        follower = new FileFollower<>(session, prompts, new OpenTalk());
    }

    /** The draft, as something that follows its file. */
    private final class OpenTalk implements FileFollower.Subject<TalkPlan> {
        @Override
        public Optional<KnownFile> file() {
            return Optional.ofNullable(file);
        }

        @Override
        public TalkPlan read(Path path) {
            return TalkFiles.read(path, outside);
        }

        @Override
        public boolean isEdited() {
            return !draft.plan().get().equals(draft.saved());
        }

        /** A lecture is not interrupted for a draft. */
        @Override
        public boolean isInUse() {
            return presenting.get();
        }

        @Override
        public boolean shows(TalkPlan content) {
            return isSame(content, draft.plan().get());
        }

        @Override
        public boolean startedFrom(TalkPlan content) {
            return isSame(content, draft.saved());
        }

        @Override
        public void take(TalkPlan content, Path path) {
            setDraft(content, file);
            onReload.run();
        }

        @Override
        public void setFileGone(boolean gone) {
            fileGone = gone;
        }

        @Override
        public void write(KnownFile target) {
            target.setVersion(TalkFiles.write(draft.plan().get().talk(), target.path()));
            setDraft(draft.plan().get(), target);
        }

        @Override
        public boolean saveAs() {
            return save().isPresent();
        }
    }

    private static boolean isSame(TalkPlan one, TalkPlan other) {
        return TalkFormat.write(one.talk()).equals(TalkFormat.write(other.talk()));
    }

    public TalkDraft draft() {
        return draft;
    }

    public void edit() {
        showEditor.run();
    }

    /** The action runs when the draft has been read from its file again. It replaces the one that was set before. */
    public void setOnReload(Runnable action) {
        onReload = action;
    }

    void tick() {
        follower.tick();
    }

    public void giveBuiltIn(String name) {
        reading.start(progress -> Talks.plan(name), lecture::give, session::report);
    }

    void open(Path path, boolean give) {
        reading.start(
                progress -> Map.entry(KnownFile.asItIs(path), TalkFiles.read(path, outside)),
                read -> open(read.getValue(), read.getKey(), give),
                session::report);
    }

    /** A talk that has lost a step goes to the editor, even if it was to be given, so that the loss is seen first. */
    public void open(TalkPlan plan, @Nullable KnownFile from, boolean give) {
        if (give && plan.faults().isEmpty()) {
            lecture.give(plan);
        } else if (mayDiscard()) {
            setDraft(plan, from);
            edit();
        }
    }

    private void setDraft(TalkPlan plan, @Nullable KnownFile from) {
        draft.open(plan);
        file = from;
        fileGone = false;
    }

    /** Starts an empty draft, unless the user holds on to the old one. */
    public void startNew() {
        if (mayDiscard()) {
            draft.clear();
            setDraft(draft.plan().get(), null);
        }
    }

    /** Asks for a talk's file and puts it in the draft. It may throw an {@link InputError}. */
    public void load() {
        if (mayDiscard()) {
            prompts.askOpen().map(KnownFile::asItIs).ifPresent(chosen -> {
                outside.forgetRefusals();
                setDraft(TalkFiles.read(chosen.path(), outside), chosen);
            });
        }
    }

    /** Asks where, and says which file now holds the draft. It may throw an {@link InputError}. */
    public Optional<Path> save() {
        String name =
                file == null ? "talk.yaml" : FileFollower.nameOf(file.path()).replaceFirst("(\\.[^.]*)?$", ".yaml");
        return prompts.askSave(name)
                .filter(follower::saveTo)
                .flatMap(chosen -> Optional.ofNullable(file).map(KnownFile::path));
    }

    private boolean hasUnsavedSteps() {
        return fileGone || draft.hasUnsavedSteps();
    }

    public boolean mayDiscard() {
        if (!hasUnsavedSteps()) {
            return true;
        }
        return switch (prompts.askUnsaved(draft.plan().get().title())) {
            case SAVE -> session.attempt(this::save) && !hasUnsavedSteps();
            case DISCARD -> true;
            case CANCEL -> false;
        };
    }
}
