package dtlab.web.lab;

import org.teavm.jso.dom.events.KeyboardEvent;

/** Reads the left and right arrow keys. */
final class Arrows {
    private Arrows() {}

    /** -1 for left, 1 for right, and 0 for any other key or for one of the browser's own shortcuts. */
    static int direction(KeyboardEvent event) {
        if (event.isAltKey() || event.isMetaKey() || event.isCtrlKey()) {
            return 0;
        }
        return event.getKey().equals("ArrowLeft") ? -1 : event.getKey().equals("ArrowRight") ? 1 : 0;
    }
}
