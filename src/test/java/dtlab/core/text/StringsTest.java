package dtlab.core.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class StringsTest {
    @Test
    void linesAreThoseOfTheJdk() {
        var random = new Random(8);
        for (int trial = 0; trial < 2000; trial++) {
            String text = random.ints(random.nextInt(8), 0, 3)
                    .mapToObj(List.of("a", "\n", "\r")::get)
                    .collect(Collectors.joining());
            assertEquals(text.lines().toList(), Strings.lines(text).toList());
        }
    }

    @Test
    void hexIsPaddedAndHasNoSign() {
        assertEquals("00000000000000ff", Strings.hex(255, 16));
        assertEquals("fffffffffffffffe", Strings.hex(-2, 16));
        assertEquals("00A0", Strings.codePointNumber(0xA0));
        assertEquals("1F600", Strings.codePointNumber(0x1F600));
    }
}
