package dtlab.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.capture.FrameStats;
import dtlab.experiment.Keys;
import dtlab.time.FrameList;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ThisScreenTest extends WindowFixture {
    @Test
    void theStallButtonReallyBlocksAndShowsUpAsAFrame() {
        interact(desk.session().screen()::toggle);
        settle();
        clickOn("#stall");
        settle();
        type(KeyCode.SPACE);
        settle();
        var frames = (FrameList) desk.session().experiment().top().get(Keys.PACING);
        assertTrue(FrameStats.of(frames).worst() >= 0.23, "a sleep of 250 ms is part of some frame");
        assertEquals(List.of(), desk.session().stalls().all());
    }
}
