package dtlab.window.shell;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Window;

/**
 * Which screen shows what. The primary screen, which is the first in each list here, is taken to be the lecturer's, and
 * any other to be the room's.
 */
final class Screens {
    private Screens() {}

    static List<Rectangle2D> now() {
        return Screen.getScreens().stream()
                .sorted(Comparator.comparing(screen -> !screen.equals(Screen.getPrimary())))
                .map(Screen::getBounds)
                .toList();
    }

    static Rectangle2D boundsOf(Window window) {
        return new Rectangle2D(window.getX(), window.getY(), window.getWidth(), window.getHeight());
    }

    /** Screens that mirror each other all show the window. */
    private static boolean shows(Rectangle2D screen, Rectangle2D window) {
        return screen.contains(window.getMinX() + window.getWidth() / 2, window.getMinY() + window.getHeight() / 2);
    }

    private static Optional<Rectangle2D> other(List<Rectangle2D> screens, Rectangle2D window) {
        return screens.stream().filter(screen -> !shows(screen, window)).findFirst();
    }

    /** Where to move a window that is on the lecturer's screen, so that the room sees it. */
    static Optional<Rectangle2D> forSlides(List<Rectangle2D> screens, Rectangle2D window) {
        return shows(screens.get(0), window) ? other(screens, window) : Optional.empty();
    }

    /** Whether notes may open unasked: the slides are on another screen than the lecturer's. */
    static boolean hasPrivateScreen(List<Rectangle2D> screens, Rectangle2D slides) {
        return !shows(screens.get(0), slides) && screens.stream().anyMatch(screen -> shows(screen, slides));
    }

    static Rectangle2D forNotes(List<Rectangle2D> screens, Rectangle2D slides) {
        return other(screens, slides).orElse(screens.get(0));
    }
}
