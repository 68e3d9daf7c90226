package dtlab.core.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;

import dtlab.core.loop.catalog.Loops;
import dtlab.core.text.Lang;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class LoopsTest {
    @Test
    void everyLoopIsFoundByItsNameAndHasATitle() {
        for (LoopKind kind : Loops.ALL) {
            assertSame(kind, Loops.named(kind.name().toUpperCase(Locale.ROOT)));
            assertFalse(kind.title().in(Lang.ZH).isBlank());
        }
    }

    @Test
    void aPausedGameHasNoNegativeZero() {
        var frame = new FramePlan();
        frame.begin(-1, 0.1, 0);
        assertEquals(0.0, frame.dt());
    }
}
