package dtlab.core.text;

import java.math.BigInteger;

/**
 * A positive decimal number: digits x 10^exponent.
 *
 * <p>{@link #shortest} exists because {@code Double.toString} gives a needless digit for some values before JDK 19, so
 * its output differs between JDKs. The method rests on the idea of Raffaello Giulietti's Schubfach, in exact integer
 * arithmetic: choose the power of ten at which the numbers that round to the double span 1 to 10 units. That span holds
 * at most one multiple of ten, which is then the shortest; otherwise the nearest whole number is.
 */
record Decimal(long digits, int exponent) {
    private static final int FRACTION_BITS = 52;
    private static final int LOWEST_BINARY_EXPONENT = -1074;
    private static final double LOG10_OF_2 = 0.3010299956639812;
    private static final double LOG10_OF_THREE_QUARTERS = -0.12493873660829995;

    /** All that fit in a long. */
    private static final long[] POWERS_OF_FIVE = new long[28];

    static {
        POWERS_OF_FIVE[0] = 1;
        for (int i = 1; i < POWERS_OF_FIVE.length; i++) {
            POWERS_OF_FIVE[i] = 5 * POWERS_OF_FIVE[i - 1];
        }
    }

    /** The decimal with the fewest digits that reads back as this positive, finite double; of several, the nearest. */
    static Decimal shortest(double value) {
        // value = significand x 2^twos
        long bits = Double.doubleToLongBits(value);
        int biased = (int) (bits >>> FRACTION_BITS);
        long fraction = bits & ((1L << FRACTION_BITS) - 1);
        long significand = biased == 0 ? fraction : fraction | (1L << FRACTION_BITS);
        int twos = LOWEST_BINARY_EXPONENT + Math.max(0, biased - 1);

        // Below a power of two the doubles lie twice as close together.
        boolean narrowBelow = fraction == 0 && biased > 1;
        int tens = (int) Math.floor(twos * LOG10_OF_2 + (narrowBelow ? LOG10_OF_THREE_QUARTERS : 0));
        if (significand < 3) {
            // The two smallest doubles get a second digit, as in Java: 4.9e-324.
            tens--;
        }

        // All in quarters of 10^tens. A tie reads back as the even significand, so an odd one loses its span's ends.
        long exact = scaled(4 * significand, twos, tens);
        long low = scaled(4 * significand - (narrowBelow ? 1 : 2), twos, tens) + (significand & 1);
        long high = scaled(4 * significand + 2, twos, tens) - (significand & 1);

        long below = exact / 4;
        long multipleOfTen = high / 40 * 10;
        if (below >= 100 && 4 * multipleOfTen >= low) {
            return withoutTrailingZeros(multipleOfTen, tens);
        }
        long pastHalf = exact - (4 * below + 2);
        boolean belowIsNearer = pastHalf < 0 || (pastHalf == 0 && below % 2 == 0);
        boolean takeBelow = 4 * below >= low && (belowIsNearer || 4 * (below + 1) > high);
        return withoutTrailingZeros(takeBelow ? below : below + 1, tens);
    }

    /**
     * x * 2^twos / 10^tens, rounded down, with the lowest bit set if anything was cut off. It therefore compares with
     * any even number exactly as the unrounded quotient does.
     */
    private static long scaled(long x, int twos, int tens) {
        int shift = tens - twos;
        if (tens <= 0 && -tens < POWERS_OF_FIVE.length && shift > 0) {
            // From about 1e-11 to 1e15 the product fits in 128 bits, and the shift is below 64.
            long low = x * POWERS_OF_FIVE[-tens];
            long whole = (highWord(x, POWERS_OF_FIVE[-tens]) << (64 - shift)) | (low >>> shift);
            return whole | ((low << (64 - shift)) == 0 ? 0 : 1);
        }
        BigInteger top =
                BigInteger.valueOf(x).shiftLeft(Math.max(0, twos)).multiply(BigInteger.TEN.pow(Math.max(0, -tens)));
        BigInteger bottom = BigInteger.TEN.pow(Math.max(0, tens)).shiftLeft(Math.max(0, -twos));
        BigInteger[] quotient = top.divideAndRemainder(bottom);
        return quotient[0].longValue() | quotient[1].signum();
    }

    /** The upper 64 bits of the product of two positive numbers. */
    private static long highWord(long a, long b) {
        long lowerHalf = 0xFFFFFFFFL;
        long middle = (a >>> 32) * (b & lowerHalf) + (((a & lowerHalf) * (b & lowerHalf)) >>> 32);
        long carry = (a & lowerHalf) * (b >>> 32) + (middle & lowerHalf);
        return (a >>> 32) * (b >>> 32) + (middle >>> 32) + (carry >>> 32);
    }

    private static Decimal withoutTrailingZeros(long digits, int exponent) {
        long rest = digits;
        int zeros = 0;
        for (; rest % 10 == 0; zeros++) {
            rest /= 10;
        }
        return new Decimal(rest, exponent + zeros);
    }

    /** Such as {@code 0.00125}. */
    String plain() {
        var text = new StringBuilder(32).append(digits);
        if (exponent >= 0) {
            return text.append("0".repeat(exponent)).toString();
        }
        int point = text.length() + exponent;
        return (point > 0
                        ? text.insert(point, '.')
                        : text.insert(0, "0".repeat(-point)).insert(0, "0."))
                .toString();
    }

    /** Such as {@code 1.25e-3}. */
    String scientific() {
        int decimals = Long.toString(digits).length() - 1;
        return new Decimal(digits, -decimals).plain() + "e" + (exponent + decimals);
    }
}
