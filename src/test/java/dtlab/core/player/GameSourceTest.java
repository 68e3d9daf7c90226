package dtlab.core.player;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.Examples;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.Lang;
import dtlab.window.model.Threads;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class GameSourceTest {
    private final Queue<Runnable> work = new ArrayDeque<>();
    private final Session session = new Session(Examples.load("dash-held"), new Threads(work::add, Runnable::run));

    @Test
    void aGameDoesNotStartInTheExperimentThatFollowsIt() {
        session.open(Examples.load("five-ways"), null);
        session.game().toggle();
        assertFalse(session.game().running().get());
    }

    @Test
    void aGameThatCannotRunSaysWhy() {
        session.open(RuleEdits.withRule(session.experiment(), 0, Rule.parse("x += sped")), null);
        session.game().toggle();
        assertFalse(session.game().running().get());
        assertTrue(session.notice().get().words().in(Lang.EN).contains("sped"));
    }

    @Test
    void aSceneThatLacksTheCodesKeysIsRefused() {
        session.edit(experiment -> RuleEdits.withRule(experiment, 0, Rule.parse("x += right * dt")));
        Experiment game = session.experiment();
        session.edit(experiment ->
                LaneEdits.withScene(experiment, Examples.load("five-ways").scene()));
        assertEquals(game, session.experiment());
        assertTrue(session.notice().get().words().in(Lang.EN).contains("\"right\""));
    }

    @Test
    void undoEndsTheGameBeforeItTakesItsSceneAway() {
        Experiment game = session.experiment();
        session.open(Examples.load("five-ways"), null);
        session.edit(ignored -> game);
        session.game().toggle();
        var running = new ArrayList<Boolean>();
        session.document()
                .experiment()
                .onChange((was, now) -> running.add(session.game().running().get()));
        session.undo();
        assertEquals(List.of(false), running);
    }
}
