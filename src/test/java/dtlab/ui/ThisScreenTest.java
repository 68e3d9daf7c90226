package dtlab.ui;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.assertEquals;
import dtlab.experiment.Keys;
import dtlab.time.FrameList;
import dtlab.capture.FrameStats;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import java.util.List;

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
