package dtlab.core.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    @ParameterizedTest
    @CsvSource({
        "260, 260",
        "-0.0, 0",
        "0.1, 0.1",
        "0.00001, 0.00001",
        "12345678.5, 12345678.5",
        "2e23, 2e23",
        "1.5e-9, 1.5e-9",
        "NaN, NaN"
    })
    void exact(double value, String text) {
        assertEquals(text, Numbers.exact(value));
    }

    @Test
    void exactReadsBackAsTheSameDouble() {
        new Random(5)
                .longs(20_000)
                .mapToDouble(Double::longBitsToDouble)
                .forEach(value -> assertEquals(value, Double.parseDouble(Numbers.exact(value))));
    }

    @ParameterizedTest
    @CsvSource({
        "2.5, 0, 3",
        "-2.5, 0, -3",
        "-0.001, 2, 0.00",
        "3, 2, 3.00",
        "1.2345e12, 2, 1.23e12",
        "Infinity, 1, Infinity",
        "123456789.5, 12, 123456789.500000000000",
        "2600, 16, 2600.0000000000000000"
    })
    void fixed(double value, int decimals, String text) {
        assertEquals(text, Numbers.fixed(value, decimals));
    }

    @ParameterizedTest
    @CsvSource({"0.016666, 0.0167", "12345.6, 12346", "999.9, 1000", "-1.2344e-7, -1.23e-7", "9.999e20, 1e21", "0, 0"})
    void threeSignificantDigits(double value, String text) {
        assertEquals(text, Numbers.significant(value, 3));
    }

    @Test
    void roundedDropsOnlyZerosAfterThePoint() {
        assertEquals("100", Numbers.rounded(100.001, 2));
        assertEquals("1.5", Numbers.rounded(1.5, 3));
    }

    @ParameterizedTest
    @CsvSource({"12, +12", "-12, -12", "0, 0", "0.00, 0.00", "0.01, +0.01"})
    void zeroHasNoSign(String number, String text) {
        assertEquals(text, Numbers.signed(number));
    }

    @ParameterizedTest
    @CsvSource({"0.0166667, 16.7 ms", "-0.25, -250 ms", "8, 8 s", "0, 0 s"})
    void span(double seconds, String text) {
        assertEquals(text, Numbers.span(seconds));
    }
}
