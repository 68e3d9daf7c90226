package dtlab.core.player.lesson;

import static dtlab.core.player.lesson.LessonEffect.ANNOUNCE_END;
import static dtlab.core.player.lesson.LessonEffect.APPLY_SOLUTION;
import static dtlab.core.player.lesson.LessonEffect.BEGIN_STEP;
import static dtlab.core.player.lesson.LessonEffect.CONFIRM_LEAVING;
import static dtlab.core.player.lesson.LessonEffect.JUDGE_AGAIN;
import static dtlab.core.player.lesson.LessonEffect.LEAVE_FOR_NEXT_LESSON;
import static dtlab.core.player.lesson.LessonEffect.PAUSE;
import static dtlab.core.player.lesson.LessonEffect.PLAY_FROM_START;
import static dtlab.core.player.lesson.LessonEffect.SAVE_PREDICTION;
import static dtlab.core.player.lesson.LessonEffect.SHOW_END;
import static dtlab.core.player.lesson.LessonEffect.STAGE;

import dtlab.core.lesson.LessonStep;
import dtlab.core.player.lesson.LessonPosition.Phase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The rules of a lesson as a pure function: a state and an event give the next state and what to do. A step goes
 * question, run, freeze, reveal, fix. A student's run waits for a prediction; a presenter moves on by hand.
 */
public final class LessonFlow {
    /** The state after an event, and the effects to carry out, in order. */
    public record Transition(LessonState state, List<LessonEffect> effects) {}

    private LessonFlow() {}

    public static Transition on(LessonState state, LessonEvent event) {
        LessonPosition at = state.position();
        if (event instanceof LessonEvent.Start start) {
            return enter(state, start.step());
        } else if (event instanceof LessonEvent.GoTo goTo) {
            return goTo(state, goTo.step());
        } else if (event instanceof LessonEvent.Choose choose) {
            return choose(state, choose.choice());
        } else if (event instanceof LessonEvent.Next next) {
            return next(state, next.live());
        } else if (event instanceof LessonEvent.Back) {
            return back(state);
        } else if (event instanceof LessonEvent.Replay replay) {
            Phase own = at.phase() == Phase.FIX ? Phase.REVEAL : at.phase();
            return to(state.in(replay.fix() ? Phase.FIX : own), CONFIRM_LEAVING, STAGE);
        } else if (event instanceof LessonEvent.ShowAside) {
            return to(state.at(new LessonPosition(
                    at.lesson(), at.lang(), at.engine(), at.index(), at.phase(), at.choice(), true)));
        } else if (event instanceof LessonEvent.ShowSolution) {
            return at.aside() ? to(state.in(at.phase()), STAGE, APPLY_SOLUTION) : to(state, APPLY_SOLUTION);
        } else if (event instanceof LessonEvent.Played played) {
            return to(played(state, played));
        } else if (event instanceof LessonEvent.Present present) {
            return enter(new LessonState(at, present.on(), state.predictions()), at.index());
        }
        return reread(state, (LessonEvent.Reread) event);
    }

    private static Transition to(LessonState state, LessonEffect... effects) {
        return new Transition(state, List.of(effects));
    }

    /** A student who has answered a step's question, or is asked none, starts at its explanation. */
    private static Transition enter(LessonState state, int step) {
        LessonPosition from = state.position();
        var at = new LessonPosition(from.lesson(), from.lang(), from.engine(), step, Phase.QUESTION, -1, false);
        if (!state.presenting()) {
            at = at.withChoice(state.predictions().getOrDefault(at.index(), -1));
            at = at.choice() >= 0 || !at.step().asks() ? at.in(Phase.REVEAL) : at;
        }
        return to(state.at(at), BEGIN_STEP, STAGE);
    }

    private static Transition goTo(LessonState state, int step) {
        return to(enter(state, step).state(), CONFIRM_LEAVING, BEGIN_STEP, STAGE);
    }

    private static Transition choose(LessonState state, int choice) {
        LessonPosition at = state.position();
        if (at.phase() != Phase.QUESTION || choice >= at.step().choices().size()) {
            return to(state);
        }
        LessonPosition chosen = at.withChoice(choice).in(at.setup().isPresent() ? Phase.RUN : Phase.REVEAL);
        if (state.presenting()) {
            return to(state.at(chosen), STAGE);
        }
        var predictions = new HashMap<>(state.predictions());
        predictions.put(at.index(), choice);
        return to(new LessonState(chosen, false, predictions), SAVE_PREDICTION, STAGE);
    }

    /** Whether a run belongs on screen. A step that is only text has none, unless a link in it has been followed. */
    public static boolean hasPicture(LessonPosition at) {
        return at.setup().isPresent() || at.aside();
    }

    /** Whether a presenter's next click would leave the step. */
    public static boolean endsPresentedStep(LessonPosition at, boolean live) {
        List<LessonEffect> effects =
                next(new LessonState(at, true, Map.of()), live).effects();
        return effects.contains(BEGIN_STEP) || effects.contains(ANNOUNCE_END);
    }

    private static Transition next(LessonState state, boolean live) {
        LessonPosition at = state.position();
        LessonStep step = at.step();
        boolean hasFix =
                step.fix().isPresent() || (state.presenting() && step.task().isPresent());
        if (state.presenting() && at.phase() == Phase.QUESTION && at.setup().isPresent()) {
            return to(at.aside() ? state : state.in(Phase.RUN), PLAY_FROM_START);
        } else if (state.presenting() && at.phase() == Phase.RUN && !live) {
            return to(at.aside() ? state : state.in(Phase.FREEZE), PAUSE);
        } else if (!at.isRevealed()
                && !state.holdsRun()
                && (step.asks() || !step.explanation().isEmpty())) {
            return reveal(state);
        } else if (hasFix && at.phase() != Phase.FIX && !state.holdsRun()) {
            return step.task().isPresent()
                    ? to(state.in(Phase.FIX), STAGE, APPLY_SOLUTION)
                    : to(state.in(Phase.FIX), STAGE);
        } else if (!at.isLast()) {
            return goTo(state, at.index() + 1);
        }
        return to(state, state.presenting() ? ANNOUNCE_END : LEAVE_FOR_NEXT_LESSON);
    }

    private static Transition reveal(LessonState state) {
        boolean showsAnotherRun = state.position().aside() || state.position().phase() == Phase.FIX;
        return showsAnotherRun ? to(state.in(Phase.REVEAL), STAGE, SHOW_END) : to(state.in(Phase.REVEAL), SHOW_END);
    }

    /** A presenter first goes back within the step. */
    private static Transition back(LessonState state) {
        LessonPosition at = state.position();
        if (state.presenting() && at.phase() == Phase.FIX && at.step().asks()) {
            return reveal(state);
        } else if (state.presenting() && at.phase() != Phase.QUESTION) {
            return goTo(state, at.index());
        }
        return at.index() > 0 ? goTo(state, at.index() - 1) : to(state);
    }

    private static LessonState played(LessonState state, LessonEvent.Played playback) {
        Phase phase = state.position().phase();
        if (state.position().aside() || state.holdsRun()) {
            return state;
        } else if (playback.playing() && (phase == Phase.QUESTION || phase == Phase.FREEZE)) {
            return state.in(Phase.RUN);
        } else if (phase != Phase.RUN || playback.live()) {
            return state;
        } else if (state.presenting()) {
            return playback.playing() ? state : state.in(Phase.FREEZE);
        }
        return playback.finished() ? state.in(Phase.REVEAL) : state;
    }

    /** The run goes on undisturbed if only the words have changed. */
    private static Transition reread(LessonState state, LessonEvent.Reread reread) {
        LessonPosition was = state.position();
        var now = new LessonPosition(
                reread.lesson(), reread.lang(), reread.engine(), was.index(), was.phase(), was.choice(), was.aside());
        if (now.step().asks() != was.step().asks()) {
            return enter(state.at(now), now.index());
        }
        return now.experiment().equals(was.experiment())
                ? to(state.at(now), JUDGE_AGAIN)
                : to(state.at(now.in(now.phase())), STAGE);
    }
}
