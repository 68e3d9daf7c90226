package dtlab.core.player.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.player.Opening;
import dtlab.core.player.ScriptKeys;
import dtlab.core.player.Session;
import dtlab.core.player.SliderSetting;
import dtlab.core.script.play.KeyHold;
import dtlab.core.text.Lang;
import dtlab.window.model.Threads;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ScriptEditingTest {
    private static final String WALKER =
            "speed = 2\nx = 0\nfunction love.update(dt)\n  if love.keyboard.isDown('right') then x = x + speed end\nend\n";

    private final Session session = new Session(Opening.experiment(), Threads.DIRECT);
    private final RuleDraft draft = new RuleDraft(session, () -> 0);

    private List<Double> ends() {
        return session.prepared().get().run().lanes().stream()
                .map(lane -> lane.metrics().get("x"))
                .toList();
    }

    @Test
    void pastedCodeBecomesThreeLanesAndUndoTakesItBack() {
        draft.type(WALKER);
        assertTrue(draft.problem().get().isEmpty());
        // The key is held for one second.
        assertEquals(List.of(60.0, 120.0, 288.0), ends());
        session.undo();
        assertEquals(Opening.experiment(), session.experiment());
        assertTrue(draft.problem().get().isEmpty());
    }

    @Test
    void aMistakeKeepsTheLastScriptAndSurvivesOtherEdits() {
        draft.type(WALKER);
        String broken = WALKER.replace("x + speed", "x + + )");
        draft.type(broken);
        SliderSetting.FPS.write(session, 15);
        assertEquals(4, draft.problem().get().orElseThrow().line());
        assertEquals(broken, draft.text().get());
        assertEquals(30, ends().get(0));
        draft.type(WALKER);
        assertTrue(draft.problem().get().isEmpty());
    }

    @Test
    void aRuleOrAnotherLanguageCanReplaceAScript() {
        draft.type(WALKER);
        draft.type(
                "using UnityEngine;\npublic class Belt : MonoBehaviour { void Update() { transform.Translate(1, 0, 0); } }");
        assertEquals("unity", draft.setup().loop().name());
        draft.type("x += 10 * dt");
        assertFalse(session.experiment().isScripted());
        assertEquals(25, ends().get(0), 1e-9);
    }

    @Test
    void aFieldChangesTheRunAndNotTheText() {
        draft.type(WALKER);
        draft.setField("speed", Optional.of(1.0));
        assertEquals(List.of(30.0, 60.0, 144.0), ends());
        assertEquals(WALKER, draft.text().get());
        draft.setField("speed", Optional.empty());
        assertEquals(60, ends().get(0));
    }

    @Test
    void theFixBringsTheLanesTogether() {
        draft.type(WALKER);
        ScriptSummary summary = ScriptSummary.of(session).orElseThrow();
        assertEquals(
                "Lua depends on the frame rate, at line 4. Keys: right.",
                summary.words().in(Lang.EN));
        ScriptSummary.apply(summary.fix().orElseThrow(), session);
        ends().forEach(x -> assertEquals(120, x, 1e-6));
        assertTrue(draft.text().get().contains("* dt"));
    }

    @Test
    void aPlayedScriptKeepsItsPressesAndReplaysTheSame() {
        draft.type(WALKER);
        session.game().toggle();
        session.playback().seek(0.5);
        assertFalse(session.game().scriptKey("left", true));
        assertTrue(session.game().scriptKey("right", true));
        session.playback().seek(1);
        session.game().scriptKey("right", false);
        session.playback().seek(1.5);
        List<Double> played = ends();
        session.game().stop();
        assertEquals(List.of(30.0, 60.0, 144.0), played);
        assertEquals(played, ends());
        assertEquals(
                List.of(new KeyHold("right", 0.5, 1)),
                draft.setup().script().orElseThrow().staging().keys());
    }

    @Test
    void anActionGetsTheKeyThatItsNameSuggests() {
        assertEquals(
                Map.of("moveleft", "left", "jump", "space", "z", "z", "dash", "x", "mouse", "c"),
                ScriptKeys.bind(List.of("dash", "moveleft", "jump", "z", "mouse")));
    }
}
