package dtlab.window.model;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.player.RuleEdits;
import dtlab.core.player.Session;
import dtlab.core.player.editor.ScriptReading;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.InputError;
import dtlab.io.document.OutsideFiles;
import dtlab.io.document.ScriptFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Has the lanes follow the files that their scripts came from, so that a student keeps their own editor. It writes one only when asked to. */
public final class ScriptWatcher {
    /**
     * A script's file.
     *
     * @param seen its text when it was last read
     * @param shared the last text that both it and the lanes had
     */
    private record Followed(Path path, String seen, String shared) {
        Followed(Path path, String text) {
            this(path, text, text);
        }
    }

    /** What a file holds now, and what came of reading that as a script. */
    private record Change(LaneScript old, Followed file, Optional<LaneScript> script, Optional<InputError> problem) {}

    private final Session session;
    private final Prompts prompts;
    private final OutsideFiles outside;
    private final Job reading;
    private boolean asking;

    /** By the scripts' names. */
    private final Value<Map<String, Followed>> files = new Value<>(Map.of());

    ScriptWatcher(Session session, Prompts prompts, OutsideFiles outside) {
        this.prompts = prompts;
        this.outside = outside;
        this.session = session;
        reading = session.scheduler().newJob();
    }

    /** The document has been opened from this file, or from none. A script that an experiment names is followed if its file still holds it. */
    void opened(@Nullable Path file) {
        reading.cancel();
        files.set(Map.of());
        List<LaneScript> scripts = scripts();
        if (file != null && !scripts.isEmpty()) {
            reading.start(progress -> find(file, scripts), files::set, session::report);
        }
    }

    private Map<String, Followed> find(Path opened, List<LaneScript> scripts) {
        var found = new HashMap<String, Followed>();
        for (LaneScript script : scripts) {
            Optional<Path> path = ScriptFiles.isScript(opened)
                    ? Optional.of(opened)
                    : ScriptFiles.beside(opened, script.name(), outside)
                            .filter(it -> textOf(it).equals(Optional.of(script.source())));
            path.ifPresent(it -> found.put(script.name(), new Followed(it, script.source())));
        }
        return found;
    }

    private List<LaneScript> scripts() {
        Experiment experiment = session.experiment();
        return IntStream.range(0, experiment.lanes().size())
                .mapToObj(experiment::setup)
                .flatMap(lane -> lane.script().stream())
                .distinct()
                .toList();
    }

    /** Empty while an editor is in the middle of saving: one that renames leaves no file for a moment, and others an empty one. */
    private static Optional<String> textOf(Path file) {
        try {
            return Files.isRegularFile(file)
                    ? Optional.of(ScriptFiles.read(file)).filter(text -> !text.isBlank())
                    : Optional.empty();
        } catch (InputError unreadable) {
            return Optional.empty();
        }
    }

    /** Called about once a second. The text itself is compared, since a quick save can leave a file's time and size as they were. */
    void tick() {
        Map<String, Followed> known = files.get();
        if (!known.isEmpty() && !asking && !reading.isBusy()) {
            List<LaneScript> scripts = scripts();
            reading.start(
                    progress -> scripts.stream()
                            .flatMap(script -> change(script, known.get(script.name()), progress).stream())
                            .toList(),
                    changes -> changes.forEach(this::hear),
                    session::report);
        }
    }

    private static Optional<Change> change(LaneScript script, @Nullable Followed known, Progress progress) {
        if (known == null) {
            return Optional.empty();
        }
        return textOf(known.path())
                .filter(text -> !text.equals(known.seen()))
                .map(text -> changeTo(text, script, known, progress));
    }

    private static Change changeTo(String text, LaneScript script, Followed known, Progress progress) {
        var file = new Followed(known.path(), text, known.shared());
        try {
            return new Change(
                    script, file, Optional.of(ScriptReading.edited(script, text, progress)), Optional.empty());
        } catch (InputError error) {
            return new Change(
                    script,
                    file,
                    Optional.empty(),
                    Optional.of(new InputError("lanescript.lastGood", LaneScript.blamed(script.title(), error))));
        }
    }

    private void hear(Change change) {
        if (asking || !scripts().contains(change.old())) {
            // It was edited meanwhile, so the next tick reads the file again.
            return;
        }
        Followed file = change.file();
        String here = change.old().source();
        if (change.problem().isPresent() || here.equals(file.shared()) || here.equals(file.seen())) {
            take(change);
        } else if (file.seen().equals(file.shared())) {
            // The file is back to what it was, so only the lanes have changed.
            remember(change.old().name(), file);
        } else if (prompts.canInterrupt()) {
            session.attempt(() -> resolve(change.old(), file));
        }
    }

    private void take(Change change) {
        Followed file = change.file();
        change.problem().ifPresent(session::report);
        change.script().ifPresent(script -> {
            UnaryOperator<Experiment> edit =
                    experiment -> RuleEdits.withScripts(experiment, each -> each.equals(change.old()) ? script : each);
            session.stopLive();
            if (change.old().source().equals(file.shared())) {
                session.document().fileChanged(edit);
            } else {
                markSaved(script);
            }
            session.edit(edit);
            session.playback().restart();
            session.begin();
        });
        remember(change.old().name(), change.script().isPresent() ? new Followed(file.path(), file.seen()) : file);
    }

    /** The script's file now holds this, so it is no unsaved work. */
    private void markSaved(LaneScript script) {
        session.document()
                .fileChanged(saved ->
                        RuleEdits.withScripts(saved, each -> each.name().equals(script.name()) ? script : each));
    }

    /** Both the script and its file have changed. */
    private void resolve(LaneScript script, Followed file) {
        remember(script.name(), file);
        Prompts.Conflict answer;
        asking = true;
        try {
            answer = prompts.askConflict(file.path(), false);
        } finally {
            asking = false;
        }
        if (answer == Prompts.Conflict.LOAD) {
            take(changeTo(ScriptFiles.read(file.path()), script, file, Progress.NONE));
        } else if (answer == Prompts.Conflict.REPLACE) {
            writeOver(file.seen(), script, file);
        }
    }

    /** Asks if the file holds anything but {@code expected}. A file that is gone is made again. */
    private void writeOver(String expected, LaneScript script, Followed file) {
        String now = Files.exists(file.path()) ? ScriptFiles.read(file.path()) : expected;
        if (now.equals(expected)) {
            ScriptFiles.replace(file.path(), script.source());
            markSaved(script);
            remember(script.name(), new Followed(file.path(), script.source()));
            session.tell("ui.saved", file.path());
        } else {
            resolve(script, new Followed(file.path(), now, file.shared()));
        }
    }

    private void remember(String name, Followed file) {
        var all = new HashMap<>(files.get());
        all.put(name, file);
        files.set(all);
    }

    /** The chosen lane's script, if it has changes that its file lacks. */
    public Optional<LaneScript> unwritten() {
        return session.experiment().setup(session.laneIndex()).script().filter(script -> {
            Followed file = files.get().get(script.name());
            return file != null && !file.shared().equals(script.source());
        });
    }

    /** Writes that script over its file. */
    public void write() {
        unwritten()
                .ifPresent(script -> session.attempt(() -> {
                    Followed file = Objects.requireNonNull(files.get().get(script.name()));
                    reading.cancel();
                    writeOver(file.shared(), script, file);
                }));
    }

    /** Changes whenever a file has been read or written. */
    public Observable<?> changes() {
        return files;
    }
}
