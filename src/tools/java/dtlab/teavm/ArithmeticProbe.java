package dtlab.teavm;

import dtlab.core.text.Numbers;
import dtlab.core.text.Unicode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The {@link Probe} for Java's own arithmetic and strings, where TeaVM needs correcting. */
final class ArithmeticProbe {
    private ArithmeticProbe() {}

    /** {@code numbers} has a space between each two. Each is combined with the two after it. */
    static List<String> lines(String numbers) {
        String[] texts = numbers.split(" ", -1);
        var lines = new ArrayList<String>();
        for (int i = 0; i + 2 < texts.length; i++) {
            double a = Double.parseDouble(texts[i]);
            double b = Double.parseDouble(texts[i + 1]);
            double c = Double.parseDouble(texts[i + 2]);
            String start = texts[i] + "\t";
            lines.add(start + "read\t" + bits(a));
            lines.add(start + "order\t"
                    + bits(a + (b + c), a + (b - c), a * (b * c), a * (b / c), a / (b % c), a - -0.0));
            lines.add(start + "casts\t" + (int) a + " " + (long) a + " " + bits((float) a, (float) a * (float) b));
            lines.add(start + "rounding\t" + Math.round(a) + " " + bits(Math.rint(a), Math.floor(a), Math.ceil(a)));
            lines.add(start + "signs\t" + bits(Math.signum(a), Math.copySign(1, a), Math.min(a, b), Math.max(a, b)));
            lines.add(
                    start + "others\t" + bits(Math.toRadians(a), Math.toDegrees(a), Math.ulp(a), Math.sqrt(a), a % b));
            lines.add(start + "comparisons\t" + (a < b) + !(a < b) + (a >= b) + !(a > b) + Double.compare(a, b));
            lines.add(
                    start + "longs\t" + ((((long) a) * ((long) b)) >>> 7) + " " + bits((double) ((long) a + (long) b)));
            lines.add(start + "text\t" + Numbers.exact(a) + " " + Numbers.brief(a) + " " + Numbers.rounded(a, 3));
            if (Double.isFinite(a)) {
                lines.add(start + "decimal\t" + bits(new BigDecimal(texts[i]).doubleValue()));
            }
        }
        for (String text : List.of("\t\n", "\u00a0a\u00a0", "\u3000İß１２\u2003", "\ufeffÉ x ", "😀")) {
            lines.add("text\tstrings\t" + text.isBlank() + "[" + text.strip() + "]" + text.toLowerCase(Locale.ROOT)
                    + text.toUpperCase(Locale.ROOT) + Unicode.nfkc(text) + text.matches(".*\\p{L}.*")
                    + text.matches(".*\\p{Nd}.*"));
        }
        return lines.stream().map(line -> line.replace("\n", "\\n")).toList();
    }

    private static String bits(double... values) {
        var text = new StringBuilder();
        for (double value : values) {
            text.append(Double.isNaN(value) ? "NaN" : Long.toHexString(Double.doubleToLongBits(value)))
                    .append(' ');
        }
        return text.toString();
    }
}
