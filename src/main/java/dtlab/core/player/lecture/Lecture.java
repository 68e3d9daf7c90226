package dtlab.core.player.lecture;

import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.Goal;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.talk.TalkPlan;
import dtlab.core.player.Session;
import dtlab.core.player.lesson.LessonFlow;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.player.lesson.LessonPosition.Phase;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;

/**
 * What a lecturer's two keys do. Within a step, {@link LessonFlow} gives the order of the phases, and each phase's
 * {@link Slides} come before the next phase. After a step comes the next of the talk that is being given, or else of the
 * course.
 */
public final class Lecture {
    /** The slide on show, and its place among those of the phase, from 0. */
    public record Shown(Slide slide, int index, int count) {
        static final Shown NOTHING = new Shown(Slide.NONE, 0, 1);
    }

    private final Session session;
    private final LessonPlayer player;
    private final DoubleSupplier now;
    private final Job reading;
    private final Value<Shown> shown = new Value<>(Shown.NOTHING);
    private final Value<Optional<TalkPlace>> talk = new Value<>(Optional.empty());
    private Optional<TalkPlace> lastPlace = Optional.empty();
    private double startedAt;
    private boolean starting;

    /** {@code now} reads a monotonic clock, in seconds. */
    public Lecture(Session session, LessonPlayer player, DoubleSupplier now) {
        this.session = session;
        this.player = player;
        this.now = now;
        reading = session.scheduler().newJob();
        player.position().onChange((was, at) -> {
            reading.cancel();
            talk.set(talk.get().filter(this::isAt));
            show(
                    was.isPresent() && at.isPresent() && keepsSlide(was.get(), at.get())
                            ? shown.get().index()
                            : 0);
        });
        player.presenting().onChange((was, on) -> {
            if (on && lastPlace.isEmpty()) {
                restartClock();
            }
            show(0);
        });
        restartClock();
        show(0);
    }

    private static boolean keepsSlide(LessonPosition was, LessonPosition at) {
        boolean samePhase = was.phase() == at.phase() || at.phase() == Phase.RUN || at.phase() == Phase.FREEZE;
        return samePhase
                && was.index() == at.index()
                && was.lesson().source().equals(at.lesson().source());
    }

    private void show(int index) {
        shown.set(player.position()
                .get()
                .filter(at -> player.presenting().get())
                .map(at -> {
                    List<Slide> slides = Slides.of(at);
                    int within = Math.min(index, slides.size() - 1);
                    return new Shown(slides.get(within), within, slides.size());
                })
                .orElse(Shown.NOTHING));
    }

    /** The open step, unless a student is reading it. */
    private Optional<LessonPosition> presented() {
        return player.position().get().filter(at -> player.presenting().get());
    }

    public void next() {
        LessonPosition at = presented().orElse(null);
        if (at == null || session.display().hasCoveredLanes()) {
            player.next();
        } else if (shown.get().index() + 1 < shown.get().count()) {
            show(shown.get().index() + 1);
        } else if (!LessonFlow.endsPresentedStep(at, session.isLive())) {
            player.next();
        } else if (talk.get().isPresent()) {
            talk.get().get().moved(1).ifPresentOrElse(this::goTo, () -> session.tell("course.end"));
        } else {
            player.following().filter(source -> at.isLast()).ifPresentOrElse(player::open, player::next);
        }
    }

    public void back() {
        LessonPosition at = presented().orElse(null);
        boolean uncovering =
                session.display().hasCoveredLanes() && session.display().uncoveredLanes() > 1;
        if (at != null && shown.get().index() > 0 && at.phase() != Phase.RUN && at.phase() != Phase.FREEZE) {
            show(shown.get().index() - 1);
        } else if (at == null || uncovering || at.phase() != Phase.QUESTION) {
            player.back();
        } else if (talk.get().isPresent()) {
            talk.get().get().moved(-1).ifPresent(this::goTo);
        } else {
            player.preceding().filter(source -> at.index() == 0).ifPresentOrElse(this::openAtEnd, player::back);
        }
    }

    private void openAtEnd(LessonSource source) {
        reading.start(
                progress -> Lesson.read(source), lesson -> player.open(lesson, Integer.MAX_VALUE), session::report);
    }

    /** Starts a talk that has at least one step, and its clock. */
    public void give(TalkPlan plan) {
        restartClock();
        goTo(new TalkPlace(plan, 0));
    }

    /** Presents a step of a talk. The talk then lasts until any other step is opened. */
    public void goTo(TalkPlace place) {
        lastPlace = Optional.of(place);
        starting = true;
        player.presenting().set(true);
        starting = false;
        player.open(place.stop().lesson(), place.stop().index());
        if (isAt(place)) {
            talk.set(lastPlace);
            show(0);
        }
    }

    /** Whether it is a talk that is turning presenter mode on just now. */
    public boolean isStartingTalk() {
        return starting;
    }

    /** A lesson that is edited during the talk may give the step another number. */
    private boolean isAt(TalkPlace place) {
        TalkPlan.Stop stop = place.stop();
        return player.position()
                .get()
                .filter(at -> at.lesson().source().equals(stop.lesson().source()))
                .filter(at -> at.lesson().equals(stop.lesson())
                        ? at.index() == stop.index()
                        : at.step().title().equals(stop.step(at.lang()).title()))
                .isPresent();
    }

    /** Shows the step's code for the next of its engines. */
    public void nextEngine() {
        player.position()
                .get()
                .ifPresent(at -> at.step().engine().ifPresent(engine -> {
                    List<CourseEngine> all = at.engines();
                    player.engine().set(all.get((all.indexOf(engine) + 1) % all.size()));
                }));
    }

    public Observable<Shown> shown() {
        return shown;
    }

    /** The talk that is being given. */
    public Observable<Optional<TalkPlace>> talk() {
        return talk;
    }

    /** Where the latest talk was, even if it has been left to try something out. */
    public Optional<TalkPlace> lastPlace() {
        return lastPlace;
    }

    /** The step after the open one: in the talk, or else in its lesson. */
    public Optional<LessonStep> upcoming() {
        return player.position()
                .get()
                .flatMap(at -> talk.get().isPresent()
                        ? talk.get().get().moved(1).map(next -> next.stop().step(at.lang()))
                        : at.page().steps().stream().skip(at.index() + 1L).findFirst())
                .map(step -> step.in(player.engine().get()));
    }

    /** What comes after the open step, in words. */
    public Text whatFollows() {
        boolean goesOn = talk.get().isEmpty() && player.following().isPresent();
        return upcoming()
                .map(step -> Message.of("talk.notes.next", step.title()))
                .orElse(Message.of(goesOn ? "talk.notes.nextLesson" : "talk.notes.last"));
    }

    /** How far things have come: the phase or the goals met, the slide, and the step of the talk or the lesson. */
    public Text progress(LessonPosition at) {
        List<Goal.Outcome> outcomes = player.task().standing().get().outcomes();
        var state = new ArrayList<Text>();
        if (player.task().standing().get().failedCase().isPresent()) {
            state.add(Message.of("talk.failsElsewhere"));
        } else if (!outcomes.isEmpty()) {
            state.add(Message.of(
                    "course.goals", outcomes.stream().filter(Goal.Outcome::met).count(), outcomes.size()));
        } else if (at.setup().isPresent() || at.step().asks()) {
            state.add(Message.of("course.phase." + Names.of(at.phase())));
        }
        if (shown.get().count() > 1) {
            state.add(Message.of(
                    "talk.slide.number", shown.get().index() + 1, shown.get().count()));
        }
        state.add(Text.of(talk.get()
                .map(place -> (place.index() + 1) + "/" + place.count())
                .orElse((at.index() + 1) + "/" + at.page().steps().size())));
        return Text.join(" · ", state);
    }

    public TalkClock clock() {
        return new TalkClock((long) (now.getAsDouble() - startedAt), talk.get());
    }

    public void restartClock() {
        startedAt = now.getAsDouble();
    }
}
