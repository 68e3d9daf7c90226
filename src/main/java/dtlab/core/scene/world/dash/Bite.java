package dtlab.core.scene.world.dash;

import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;

/**
 * A bug that has just changed the game, and where the block was then.
 *
 * @param amount the number in its message: pixels, or milliseconds for the two timers
 */
public record Bite(TimingBug bug, double amount, double x, double y) {
    public Text message() {
        return Message.of("dash.bite." + bug.id(), Numbers.significant(amount, amount < 100 ? 2 : 3));
    }
}
