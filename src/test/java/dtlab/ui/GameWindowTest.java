package dtlab.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.experiment.Press;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class GameWindowTest extends WindowFixture {
    @Test
    void keysPlayEveryLaneAndAreKeptAsInputs() {
        open("dash-gap");
        clickOn("#game");
        press(KeyCode.RIGHT);
        type(KeyCode.SPACE);
        while (Fx.call(() -> desk.session().playback().now()) < 0.6) {
            settle();
        }
        release(KeyCode.RIGHT);
        assertTrue(desk.session().playback().playing().get(), "Space went to the game");
        type(KeyCode.ESCAPE, KeyCode.SPACE, KeyCode.END);
        assertEquals(
                List.of(Press.Button.RIGHT, Press.Button.JUMP),
                desk.session().experiment().inputs().stream().map(Press::button).toList());
        assertShows("jumps 1", lane(0));
        assertShows("jumps 1", lane(2));
    }
}
