package dtlab.core.player;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.format.Examples;
import org.junit.jupiter.api.Test;

class OpeningTest {
    @Test
    void isTheExampleOfTheGallery() {
        assertEquals(Examples.load(Examples.OPENING), Opening.experiment());
    }
}
