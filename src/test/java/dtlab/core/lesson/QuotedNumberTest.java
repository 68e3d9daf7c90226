package dtlab.core.lesson;

import static org.junit.jupiter.api.Assertions.*;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuotedNumberTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    432       | 432.49  | 432.51
    432.0 px  | 431.96  | 431.94
    141.5     | 141.55  | 141.56
    400       | 400.4   | 432
    −3.2      | -3.24   | 3.2
    +18 px    | 18      | -18
    .5        | 0.54    | 0.56
    1,440 px  | 1440    | 1.44
    16.7 ms   | 0.01667 | 16.7
    17 毫秒   | 0.01667 | 17
    12%       | 0.124   | 12
    1.2e3     | 1249    | 1251
    ４３２    | 432     | 43
    about 90  | 90      | 91
    980 px/s² | 980     | 9802
    0         | -0.4    | NaN
    """)
    void aNumberClaimsOnlyItsDigits(String words, double inside, double outside) {
        QuotedNumber quoted = QuotedNumber.parse(words).orElseThrow();
        assertTrue(quoted.matches(inside));
        assertFalse(quoted.matches(outside));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "far", "-", "3 or 4", "1/15", "1,5", "1.2.3"})
    void anythingButOneNumberIsRefused(String words) {
        assertEquals(Optional.empty(), QuotedNumber.parse(words));
    }
}
