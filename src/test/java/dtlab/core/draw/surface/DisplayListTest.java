package dtlab.core.draw.surface;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.draw.view.ShapeSurface;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class DisplayListTest {
    private static DisplayList picture(Consumer<Surface> painter) {
        var picture = new DisplayList((words, style) -> 10 * words.length());
        picture.fillRect(0, 0, 1000, 1000, 0);
        painter.accept(picture);
        return picture;
    }

    @Test
    void equalPicturesHaveNoChange() {
        Consumer<Surface> painter = surface -> surface.text("dt", 5, 20, TextStyle.SMALL, 1);
        assertEquals(Optional.empty(), picture(painter).changeSince(picture(painter)));
    }

    @Test
    void aMovedShapeChangesBothOfItsPlaces() {
        DisplayList before = picture(surface -> surface.fillRect(100, 100, 10, 10, 1));
        DisplayList after = picture(surface -> surface.fillRect(130, 100, 10, 10, 1));
        // From 100 to 140 and from 100 to 110, with a fringe of 3.
        assertEquals(Optional.of(new Box(97, 97, 46, 16)), after.changeSince(before));
    }

    @Test
    void whatAClipHidesIsNoChange() {
        Consumer<Surface> clip = surface -> surface.clip(new Box(100, 0, 200, 200));
        DisplayList before = picture(clip.andThen(surface -> surface.fillRect(0, 50, 150, 10, 1)));
        DisplayList after = picture(clip.andThen(surface -> surface.fillRect(-20, 50, 150, 10, 1)));
        // From the clip's edge at 100 to 150, with a fringe of 3.
        assertEquals(Optional.of(new Box(97, 47, 56, 16)), after.changeSince(before));
    }

    @Test
    void aBandThatTheNextRectangleHidesIsNotFilled() {
        var shapes = new ShapeSurface();
        picture(surface -> surface.fillRect(0, 100, 1000, 800, 0xFF000000)).paint(shapes);
        // Each strip reaches 3 under the cover.
        assertEquals(List.of(new Box(0, 0, 1000, 103), new Box(0, 897, 1000, 103)), shapes.filledWith(0));
        var seenThrough = new ShapeSurface();
        picture(surface -> surface.fillRect(0, 100, 1000, 800, 0x80000000)).paint(seenThrough);
        assertEquals(List.of(new Box(0, 0, 1000, 1000)), seenThrough.filledWith(0));
    }

    @Test
    void aLineThatGrowsChangesOnlyAtItsEnd() {
        DisplayList before = picture(surface -> surface.stroke(new double[] {0, 0, 500, 500}, 2, false, 1));
        DisplayList after = picture(surface -> surface.stroke(new double[] {0, 0, 500, 500, 520, 500}, 2, false, 1));
        assertEquals(Optional.of(new Box(495, 495, 30, 10)), after.changeSince(before));
    }

    @Test
    void shapesThatSwapPlacesInTheOrderAreAChange() {
        Consumer<Surface> red = surface -> surface.fillRect(10, 10, 10, 10, 1);
        Consumer<Surface> blue = surface -> surface.fillRect(10, 10, 10, 10, 2);
        assertEquals(
                Optional.of(new Box(7, 7, 16, 16)), picture(red.andThen(blue)).changeSince(picture(blue.andThen(red))));
    }
}
