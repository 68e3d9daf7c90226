package dtlab.core.player.lesson;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.InEngine;
import dtlab.core.player.RuleEdits;
import dtlab.core.player.Session;
import dtlab.core.player.state.KeyValueStore;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Whether a student writes rules in dtlab's language or in their engine's. The choice is stored, and so is code that they
 * leave behind in one language when they turn to another.
 */
public final class AnswerLanguage {
    private static final String PREFERENCE = "answersInEngine";

    private final Session session;
    private final KeyValueStore store;
    private final Value<CourseEngine> engine;
    private final Observable<Optional<LessonPosition>> position;

    AnswerLanguage(
            Session session,
            KeyValueStore store,
            Value<CourseEngine> engine,
            Observable<Optional<LessonPosition>> position) {
        this.session = session;
        this.store = store;
        this.engine = engine;
        this.position = position;
    }

    /** dtlab's own language, which is the empty one, and then each engine's. */
    public static List<Optional<CourseEngine>> choices() {
        return Stream.concat(
                        Stream.of(Optional.<CourseEngine>empty()),
                        Stream.of(CourseEngine.values()).map(Optional::of))
                .toList();
    }

    /** What choosing a language does. */
    public static Text help(Optional<CourseEngine> language) {
        return Message.of(
                "editor.language.help",
                language.map(engine -> Text.of(engine.language().title())).orElse(Message.of("editor.language.own")));
    }

    /** Whether the open step has a rule to edit. */
    public boolean isOffered() {
        return position.get()
                .filter(at -> !at.aside())
                .flatMap(LessonPosition::setup)
                .filter(setup -> setup.has(Keys.RULE.name()))
                .isPresent();
    }

    /** The open step's experiment, in the language that the student last chose. */
    Experiment preferred(Experiment start) {
        return isOffered() && !store.get(PREFERENCE, "").isEmpty() ? InEngine.ifPossible(start, engine.get()) : start;
    }

    /** That of the chosen lane's code; empty for dtlab's own. */
    public Optional<CourseEngine> current() {
        return InEngine.engineOf(session.experiment().setup(session.laneIndex()));
    }

    /**
     * Puts the step's starting code in the chosen lane, in another language, and keeps what was {@code typed} in the old one.
     * Fails with an {@link InputError}, and changes nothing, if the code cannot be written in that language.
     *
     * @return what the student had typed in the new language, for the editor to take up again
     */
    public Optional<String> switchTo(Optional<CourseEngine> wanted, String typed) {
        Optional<CourseEngine> old = current();
        if (wanted.equals(old)) {
            return Optional.empty();
        }
        Experiment start = position.get().flatMap(LessonPosition::experiment).orElseThrow();
        int lane = session.laneIndex();
        Experiment switched = withStartingCode(start, wanted);
        if (!typed.equals(withStartingCode(start, old).setup(lane).code()) && !store.put(draftKey(old), typed)) {
            throw new InputError("editor.language.unsaved");
        }
        session.edit(attempt -> switched);
        String kept = store.get(draftKey(wanted), "");
        store.put(draftKey(wanted), "");
        store.put(PREFERENCE, wanted.isPresent() ? "1" : "");
        wanted.ifPresent(engine::set);
        return Optional.of(kept).filter(text -> !text.isEmpty());
    }

    private Experiment withStartingCode(Experiment start, Optional<CourseEngine> language) {
        Experiment attempt = session.experiment();
        int lane = session.laneIndex();
        int original = Math.min(lane, start.lanes().size() - 1);
        LaneSetup setup = start.setup(original);
        if (language.isPresent()) {
            return RuleEdits.withScript(attempt, lane, InEngine.translated(start, original, language.get()));
        }
        return setup.hasRule()
                ? RuleEdits.withRule(attempt, lane, setup.get(Keys.RULE))
                : RuleEdits.withoutRule(attempt, lane);
    }

    /** A step is known by its experiment's file, which outlasts a change in the order of steps. */
    private String draftKey(Optional<CourseEngine> language) {
        LessonPosition at = position.get().orElseThrow();
        int lane = session.laneIndex();
        return String.join(
                "/",
                "draft",
                at.lesson().page(Lang.EN).title(),
                at.setup().orElseThrow().link().file(),
                session.experiment().sharesCode(lane)
                        ? ""
                        : session.experiment().lanes().get(lane).id(),
                language.map(Names::of).orElse("rule"));
    }
}
