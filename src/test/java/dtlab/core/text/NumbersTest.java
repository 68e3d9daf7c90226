package dtlab.core.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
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

    /** Jackson has an independent implementation of the same digits. */
    @Test
    void exactHasTheDigitsOfJacksonsWriter() {
        var random = new Random(6);
        DoubleStream powers = DoubleStream.concat(
                IntStream.rangeClosed(-1074, 1023).mapToDouble(n -> Math.scalb(1.0, n)),
                IntStream.rangeClosed(-323, 308).mapToDouble(n -> Double.parseDouble("1e" + n)));
        Stream.of(
                        powers.flatMap(power -> DoubleStream.of(Math.nextDown(power), power, Math.nextUp(power))),
                        LongStream.range(1, 300).mapToDouble(Double::longBitsToDouble),
                        DoubleStream.of(Double.MAX_VALUE),
                        random.longs(20_000)
                                .mapToDouble(Double::longBitsToDouble)
                                .filter(Double::isFinite),
                        random.doubles(200_000).map(share -> Math.scalb(share - 0.5, random.nextInt(-45, 60))),
                        random.ints(50_000).mapToDouble(whole -> whole / Math.pow(10, random.nextInt(12))),
                        random.ints(50_000).mapToDouble(whole -> Math.scalb((double) whole, -random.nextInt(30))))
                .flatMapToDouble(values -> values)
                .forEach(value -> assertEquals(
                        new BigDecimal(NumberOutput.toString(value, true)).stripTrailingZeros(),
                        new BigDecimal(Numbers.exact(value)).stripTrailingZeros()));
    }

    @Test
    void roundAgreesWithTheJdk() {
        var random = new Random(7);
        for (int trial = 0; trial < 5000; trial++) {
            BigDecimal value = BigDecimal.valueOf(random.nextInt(-99_999, 99_999), random.nextInt(-5, 9));
            int digits = random.nextInt(1, 7);
            assertEquals(
                    0, value.round(new MathContext(digits)).compareTo(Numbers.round(value, digits)), value::toString);
        }
    }
}
