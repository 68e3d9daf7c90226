package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.KeyPress;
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
        while (Fx.call(() -> context.session().playback().now()) < 0.6) {
            settle();
        }
        release(KeyCode.RIGHT);
        assertTrue(context.session().playback().playing().get(), "Space went to the game");
        type(KeyCode.ESCAPE, KeyCode.SPACE, KeyCode.END);
        assertEquals(
                List.of(KeyPress.Button.RIGHT, KeyPress.Button.JUMP),
                context.session().experiment().inputs().stream()
                        .map(KeyPress::button)
                        .toList());
        assertShows("jumps 1", lane(0));
        assertShows("jumps 1", lane(2));
    }
}
