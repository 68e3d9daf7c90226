package dtlab.core.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dtlab.core.experiment.Progress;
import dtlab.core.loop.Callback;
import dtlab.core.loop.catalog.Loops;
import dtlab.core.script.Script;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.Message;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

/** The check of a script with several handlers, which no rule has, on an engine's loop. */
class CallbacksTest {
    private static final CheckOptions WATCH_X = CheckOptions.DEFAULT.withWatch(List.of("x"));

    /** The fixed handler stands on line 1, and the per-frame one on line 2. */
    private static CheckResult check(String engine, String fixed, String update) {
        Script first = Rule.parse(fixed).script();
        Script second = Rule.parse("\n" + update).script();
        var script = new Script(
                first.language(),
                List.of(),
                List.of(
                        new Script.Handler(
                                Callback.FIXED, first.handlers().get(0).body()),
                        second.handlers().get(0)));
        return Check.of(script, Loops.named(engine), WATCH_X.withExpect(Map.of("ticks", 100.0)), Progress.NONE);
    }

    @Test
    void aFixedCallbackNeedsNoDt() {
        // Unity takes 50 fixed steps a second at any frame rate, so 100 in the check's two seconds.
        assertEquals(
                Verdict.INDEPENDENT,
                check("unity", "ticks += 1; x += 3", "y += 1").verdict());
    }

    @Test
    void theEngineDecidesHowOftenItIsCalled() {
        // Bevy takes 64 a second.
        CheckResult result = check("bevy", "ticks += 1; x += 3", "y += 1");
        assertEquals(
                Message.of("check.missed", "ticks", 128.0, 100.0),
                result.explanation().get(0));
    }

    @Test
    void theSameLineInThePerFrameCallbackIsBlamed() {
        CheckResult result = check("unity", "ticks += 1", "x += 3");
        assertEquals(Verdict.DEPENDENT, result.verdict());
        assertEquals(OptionalInt.of(2), result.guiltyLine());
    }

    @Test
    void aLoopThatWaitsIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> check("monogame", "ticks += 1", "x += 3"));
    }
}
