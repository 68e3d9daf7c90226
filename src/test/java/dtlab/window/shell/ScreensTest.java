package dtlab.window.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class ScreensTest {
    private static final Rectangle2D LAPTOP = new Rectangle2D(0, 0, 1366, 768);
    private static final Rectangle2D PROJECTOR = new Rectangle2D(1366, 0, 1920, 1080);

    @Test
    void notesOpenUnaskedOnlyWhileTheSlidesAreOnTheProjector() {
        List<Rectangle2D> both = List.of(LAPTOP, PROJECTOR);
        assertEquals(Optional.of(PROJECTOR), Screens.forSlides(both, LAPTOP));
        assertEquals(Optional.empty(), Screens.forSlides(both, PROJECTOR));
        assertTrue(Screens.hasPrivateScreen(both, PROJECTOR));
        assertEquals(LAPTOP, Screens.forNotes(both, PROJECTOR));
        assertFalse(Screens.hasPrivateScreen(both, LAPTOP));
    }

    @Test
    void mirroredScreensAreOne() {
        List<Rectangle2D> mirrored = List.of(LAPTOP, new Rectangle2D(0, 0, 1280, 720));
        assertFalse(Screens.hasPrivateScreen(mirrored, LAPTOP));
        assertEquals(Optional.empty(), Screens.forSlides(mirrored, LAPTOP));
    }
}
