package dtlab.core.player.editor;

import dtlab.core.check.lane.ScriptStager;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.InEngine;
import dtlab.core.player.RuleEdits;
import dtlab.core.player.Session;
import dtlab.core.player.lesson.AnswerLanguage;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.scene.Slot;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The text being typed for the chosen lane. Text that is a rule goes into the document at once. Text that is not stays
 * here with its error, also while another lane is chosen, and the last good rule keeps running. An engine script
 * goes the same way, once it has been played off the screen's thread.
 */
public final class RuleDraft {
    /** A pause in typing this long starts a new step of undo. */
    private static final long BURST_NANOS = 1_500_000_000L;

    private static final int MOST_DRAFTS = 100;

    /** What a draft was typed over: some code of a lane, or of the top of the file if the id is empty. */
    private record DraftKey(String laneId, String code) {}

    private final Session session;
    private final LongSupplier nanos;
    private final Map<DraftKey, String> drafts = new LinkedHashMap<>();
    private final Value<String> text = new Value<>("");
    private final Value<Optional<InputError>> problem = new Value<>(Optional.empty());
    private final Job reading;

    /** What {@link #reading} is at work on, or has last refused. */
    private @Nullable DraftKey readFor;

    private Object burst = new Object();
    private long typedAt;
    private boolean applying;

    public RuleDraft(Session session, LongSupplier nanos) {
        this.session = session;
        this.nanos = nanos;
        reading = session.scheduler().newJob();
        session.document().experiment().onChange((was, now) -> follow());
        session.chosenLane().onChange((was, now) -> follow());
        follow();
    }

    /** Takes the editor's whole text after a change. */
    public void type(String typed) {
        long now = nanos.getAsLong();
        if (now - typedAt > BURST_NANOS) {
            burst = new Object();
        }
        typedAt = now;
        reading.cancel();
        boolean isScript = isScript();
        if (!isScript) {
            readRule(typed).ifPresent(this::apply);
        }
        keep(typed);
        // In a lesson, code keeps its language.
        if (isScript || (problem.get().isPresent() && !session.inLesson().get())) {
            readScript(typed);
        }
    }

    private void keep(String typed) {
        if (!typed.equals(key().code())) {
            drafts.remove(key());
            drafts.put(key(), typed);
            if (drafts.size() > MOST_DRAFTS) {
                drafts.remove(drafts.keySet().iterator().next());
            }
        }
        text.set(typed);
    }

    /**
     * Takes a whole file, which is a script or a rule, and shows it afresh at three frame rates.
     *
     * @param fileName empty for pasted text
     */
    public void open(String fileName, String source) {
        burst = new Object();
        keep(source);
        readFor = key();
        reading.start(
                progress -> ScriptReading.comparison(fileName, source, progress),
                comparison -> {
                    showAfresh(comparison);
                    text.set(key().code());
                    problem.set(Optional.empty());
                },
                error -> problem.set(Optional.of(error)));
    }

    private void showAfresh(Experiment comparison) {
        apply(experiment -> comparison);
        session.playback().restart();
        session.begin();
    }

    /** From 0 to 1 while it takes long to read the text as a script, and -1 otherwise. */
    public Observable<Double> progress() {
        return reading.progress();
    }

    /** Gives up reading the text. The lane keeps its code, and the text stays here. */
    public void cancel() {
        if (reading.isBusy()) {
            reading.cancel();
            problem.set(Optional.of(new InputError("mine.cancelled")));
        }
    }

    private void apply(Rule rule) {
        apply(experiment -> RuleEdits.withRule(experiment, session.laneIndex(), rule));
    }

    private void apply(UnaryOperator<Experiment> change) {
        drafts.remove(key());
        applying = true;
        try {
            session.edit(change, burst);
        } finally {
            applying = false;
        }
    }

    /** A script that replaces a rule, or one in another language, is shown at three frame rates as a dropped file is. */
    private void readScript(String typed) {
        Optional<LaneScript> old = setup().script();
        readFor = key();
        if (typed.isBlank() || typed.equals(key().code())) {

            if (!typed.isBlank()) {
                drafts.remove(key());
            }
            problem.set(typed.isBlank() ? Optional.of(new InputError("editor.empty")) : Optional.empty());
            return;
        }
        if (setup().scriptedRule().isPresent()
                || (old.isPresent() && session.inLesson().get())) {
            Experiment before = session.experiment();
            int lane = session.laneIndex();
            reading.start(
                    progress -> old.isPresent()
                            ? ScriptReading.inSameEngine(old.get(), typed, progress)
                            : InEngine.edited(before, lane, typed),
                    script -> {
                        apply(experiment -> RuleEdits.withScript(experiment, session.laneIndex(), script));
                        problem.set(Optional.empty());
                    },
                    error -> problem.set(Optional.of(error)));
            return;
        }
        reading.start(
                progress ->
                        ScriptReading.of(old, typed, progress).map(script -> ScriptStager.comparison(script, progress)),
                comparison -> {
                    if (comparison.isEmpty()) {
                        old.flatMap(script -> readRule(typed)).ifPresent(this::apply);
                        return;
                    }
                    LaneScript script = comparison.get().setup(0).script().orElseThrow();
                    if (old.filter(it ->
                                    it.file().language().equals(script.file().language()))
                            .isPresent()) {
                        apply(experiment -> RuleEdits.withScript(experiment, session.laneIndex(), script));
                    } else {
                        showAfresh(comparison.get());
                    }
                    problem.set(Optional.empty());
                },
                error -> problem.set(Optional.of(error)));
    }

    /** Sets one of the script's fields, as its engine's inspector would; an empty value gives it back its own. */
    public void setField(String name, Optional<Object> value) {
        LaneScript old = setup().script().orElseThrow();
        var fields = new LinkedHashMap<>(old.fields());
        fields.compute(name, (same, was) -> value.orElse(null));
        LaneScript changed = old.withFields(fields);
        session.edit(
                experiment -> RuleEdits.withScript(experiment, session.laneIndex(), changed), List.of("field", name));
    }

    /** Turns a lesson's code to another language, with what was typed in that one before. */
    public void switchTo(AnswerLanguage answers, Optional<CourseEngine> language) {
        DraftKey old = key();
        session.attempt(() -> {
            Optional<String> kept = answers.switchTo(language, text.get());
            if (!old.equals(key())) {
                drafts.remove(old);
            }
            kept.ifPresent(this::replace);
        });
    }

    private boolean isScript() {
        return setup().get(Keys.SCRIPT).isPresent();
    }

    /** Whether the lane runs the text as it stands. */
    public boolean isApplied() {
        return text.get().equals(key().code());
    }

    /** Takes a whole new text, such as a fix, as a step of undo of its own. */
    public void replace(String code) {
        burst = new Object();
        type(code);
        burst = new Object();
    }

    /** Drops the draft and the lane's rule. */
    public void restore() {
        drafts.remove(key());
        session.edit(experiment -> RuleEdits.withoutRule(experiment, session.laneIndex()));
        drafts.remove(key());
        follow();
    }

    /** Replaces the lanes with three that run this code at different frame rates. */
    public void compare() {
        session.edit(experiment -> RuleEdits.compared(experiment, session.laneIndex()));
        session.playback().restart();
        session.playback().playing().set(true);
    }

    private void follow() {
        if (!applying) {
            burst = new Object();
            DraftKey key = key();
            String shown = drafts.getOrDefault(key, key.code());
            text.set(shown);
            if (!isScript()) {
                if (!key.equals(readFor)) {
                    reading.cancel();
                }
                readRule(shown);
            } else if (!key.equals(readFor) || isApplied()) {
                reading.cancel();
                readScript(shown);
            }
        }
    }

    /** The rule that a text is in this scene. Sets or clears the problem. */
    private Optional<Rule> readRule(String source) {
        try {
            if (source.isBlank()) {
                throw new InputError("editor.empty");
            }
            Rule rule = Rule.parse(source);
            setup().check(rule);
            checkWatched(rule);
            problem.set(Optional.empty());
            return Optional.of(rule);
        } catch (InputError error) {
            problem.set(Optional.of(error));
            return Optional.empty();
        }
    }

    /** A lane of the free scene cannot run without the variable that it shows. */
    private void checkWatched(Rule rule) {
        String watch = setup().get(Keys.WATCH);
        if (setup().watches()
                && setup().script().isEmpty()
                && !watch.isEmpty()
                && !Slot.BLOCK.contains(watch)
                && !rule.variables().contains(watch)) {
            throw new InputError("editor.watched", Names.quote(watch));
        }
    }

    private DraftKey key() {
        Experiment experiment = session.experiment();
        int lane = session.laneIndex();
        return new DraftKey(
                RuleEdits.inherits(experiment, lane)
                        ? ""
                        : experiment.lanes().get(lane).id(),
                setup().code());
    }

    public LaneSetup setup() {
        return session.experiment().setup(session.laneIndex());
    }

    public Observable<String> text() {
        return text;
    }

    /** Why the text is not what the lane runs. */
    public Observable<Optional<InputError>> problem() {
        return problem;
    }
}
