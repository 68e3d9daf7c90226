package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.settings.Keys;
import dtlab.core.time.FrameList;
import dtlab.io.capture.FrameStats;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ThisScreenTest extends WindowFixture {
    @Test
    void theStallButtonReallyBlocksAndShowsUpAsAFrame() {
        interact(context.session().screen()::toggle);
        settle();
        clickOn("#stall");
        settle();
        type(KeyCode.SPACE);
        settle();
        var frames = (FrameList) context.session().experiment().top().get(Keys.PACING);
        assertTrue(FrameStats.of(frames).worst() >= 0.23, "a sleep of 250 ms is part of some frame");
        assertEquals(List.of(), context.session().stalls().all());
    }
}
