package dtlab.window;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.*;
import javafx.scene.robot.Robot;

/** The toolkit's own mouse and keyboard. Each move, press, release and turn of the wheel counts as an event. */
final class CountingRobot {
    private final Robot robot = new Robot();
    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);
    private int events;

    void move(Point2D to) {
        events++;
        robot.mouseMove(to);
    }

    void press(MouseButton button) {
        events++;
        robot.mousePress(button);
    }

    void release(MouseButton button) {
        events++;
        robot.mouseRelease(button);
    }

    void wheel(int notches) {
        events++;
        robot.mouseWheel(notches);
    }

    /** Presses a key that is up, and releases one that is down. */
    void flip(KeyCode key) {
        events++;
        if (down.add(key)) {
            robot.keyPress(key);
        } else {
            down.remove(key);
            robot.keyRelease(key);
        }
    }

    void stroke(KeyCode... keys) {
        letGo();
        List.of(keys).forEach(this::flip);
        for (int i = keys.length - 1; i >= 0; i--) {
            flip(keys[i]);
        }
    }

    void letGo() {
        List.copyOf(down).forEach(this::flip);
    }

    /** Text arrives in one piece, as from an input method, since no key makes a Chinese character. */
    void type(Node field, String text) {
        events++;
        field.fireEvent(new KeyEvent(KeyEvent.KEY_TYPED, text, "", KeyCode.UNDEFINED, false, false, false, false));
    }

    int events() {
        return events;
    }
}
