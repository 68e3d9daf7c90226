package dtlab.window.model;

import dtlab.core.lesson.talk.TalkPlan;
import dtlab.core.lesson.talk.Talks;
import dtlab.core.player.Session;
import dtlab.core.player.lecture.Lecture;
import dtlab.core.player.lecture.TalkDraft;
import dtlab.core.player.state.Job;
import dtlab.core.text.InputError;
import dtlab.io.document.TalkFiles;
import java.nio.file.Path;
import java.util.Optional;

/** Opens, saves and starts talks, and never drops an unsaved one without asking. */
public final class TalkActions {
    private final Session session;
    private final Prompts prompts;
    private final Lecture lecture;
    private final Runnable showEditor;
    private final Job reading;
    private final TalkDraft draft = new TalkDraft();
    private String fileName = "talk.yaml";

    TalkActions(Session session, Prompts prompts, Lecture lecture, Runnable showEditor) {
        this.session = session;
        this.prompts = prompts;
        this.lecture = lecture;
        this.showEditor = showEditor;
        reading = session.scheduler().newJob();
    }

    public TalkDraft draft() {
        return draft;
    }

    public void edit() {
        showEditor.run();
    }

    public void giveBuiltIn(String name) {
        reading.start(progress -> Talks.plan(name), lecture::give, session::report);
    }

    void open(Path file, boolean give) {
        reading.start(progress -> TalkFiles.read(file), plan -> open(plan, give), session::report);
    }

    /** A talk that has lost a step goes to the editor, even if it was to be given, so that the loss is seen first. */
    public void open(TalkPlan plan, boolean give) {
        if (give && plan.faults().isEmpty()) {
            lecture.give(plan);
        } else if (mayDiscard()) {
            draft.open(plan);
            edit();
        }
    }

    /** Asks for a talk's file and puts it in the draft. It may throw an {@link InputError}. */
    public void load() {
        if (mayDiscard()) {
            prompts.askOpen().ifPresent(file -> {
                draft.open(TalkFiles.read(file));
                fileName = String.valueOf(file.getFileName()).replaceFirst("(\\.[^.]*)?$", ".yaml");
            });
        }
    }

    /** Asks where, and says where the draft went. It may throw an {@link InputError}. */
    public Optional<Path> save() {
        Optional<Path> chosen = prompts.askSave(fileName);
        chosen.ifPresent(file -> {
            TalkFiles.write(draft.plan().get().talk(), file);
            draft.markSaved();
        });
        return chosen;
    }

    public boolean mayDiscard() {
        if (!draft.hasUnsavedSteps()) {
            return true;
        }
        return switch (prompts.askUnsaved(draft.plan().get().title())) {
            case SAVE -> session.attempt(this::save) && !draft.hasUnsavedSteps();
            case DISCARD -> true;
            case CANCEL -> false;
        };
    }
}
