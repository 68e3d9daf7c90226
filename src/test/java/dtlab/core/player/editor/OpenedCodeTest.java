package dtlab.core.player.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.check.Verdict;
import dtlab.core.player.Session;
import dtlab.core.text.Lang;
import dtlab.window.model.Threads;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OpenedCodeTest {
    private final Session session = new Session(CodeSamples.ruleLanes(), Threads.DIRECT);
    private final RuleDraft draft = new RuleDraft(session, () -> 0);

    @Test
    void everySampleIsShownAtThreeRatesAndHasAFix() {
        var check = new LiveCheck(session);
        assertEquals(7, CodeSamples.all().size());
        for (CodeSamples.Sample sample : CodeSamples.all()) {
            draft.open(sample.fileName(), sample.source());
            assertEquals(Optional.empty(), draft.problem().get(), sample.source());
            assertEquals(sample.source(), draft.setup().code());
            assertEquals(
                    List.of("30 FPS", "60 FPS", "144 FPS"),
                    session.experiment().lanes().stream()
                            .map(lane -> lane.label().in(Lang.EN))
                            .toList());
            check.judge(draft.setup());
            assertEquals(Verdict.DEPENDENT, check.finding().get().orElseThrow().verdict(), sample.source());
            assertTrue(check.fix().isPresent(), sample.source());
        }
    }

    @Test
    void aBrokenFileStaysInTheEditorWithTheLineOfItsMistake() {
        String broken = "extends Node2D\n\nfunc _process(delta):\n\tposition.x += * 2\n";
        draft.open("player.gd", broken);
        assertEquals(broken, draft.text().get());
        assertEquals(4, draft.problem().get().orElseThrow().line());
        assertFalse(session.experiment().isScripted());
    }
}
