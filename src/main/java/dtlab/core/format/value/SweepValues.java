package dtlab.core.format.value;

import dtlab.core.format.yaml.DecimalCommas;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The values of a sweep as people write them: {@code 30,60,144}, {@code 10..240} or {@code 10ms..100ms:10ms}. */
public final class SweepValues {
    /** The most runs that one sweep may have. */
    public static final int LIMIT = 1000;

    /** The parts that a range without a step is cut into, unless its ends are whole numbers. */
    private static final int PARTS = 20;

    /** Few enough digits that 0.1 + 2 x 0.1 is 0.3. */
    private static final int DIGITS = 14;

    private static final Pattern FRACTION = Pattern.compile("(?<![\\w.])0,\\d+(?![\\w.])");

    private SweepValues() {}

    /** Cuts typed text at the commas that are outside brackets. An {@link InputError} says if one may be a decimal comma. */
    public static List<String> split(String typed) {
        var items = new ArrayList<String>();
        var commas = new DecimalCommas();
        int depth = 0;
        int start = 0;
        for (int i = 0; i <= typed.length(); i++) {
            char c = i < typed.length() ? typed.charAt(i) : ',';
            depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
            if (i == typed.length() || (depth == 0 && (c == ',' || c == '，' || c == '、'))) {
                String item = typed.substring(start, i).strip();
                items.add(item);
                commas.add(item, start > 0 && typed.startsWith("," + item, start - 1));
                start = i + 1;
            }
        }
        commas.end();
        // Nobody sweeps over just 0 and 25, or runs 0 twice.
        Matcher fraction = FRACTION.matcher(typed);
        if (fraction.find()
                && (items.size() == 2 ? typed.strip().endsWith("5") : items.indexOf("0") != items.lastIndexOf("0"))) {
            throw DecimalCommas.inList(fraction.group());
        }
        items.removeIf(String::isEmpty);
        return items;
    }

    /** Replaces each range by its values. */
    public static List<String> expand(List<String> items) {
        if (items.isEmpty()) {
            throw new InputError("error.sweep.empty");
        }
        var values = new ArrayList<String>();
        for (String item : items) {
            int dots = item.indexOf("..");
            // A path such as ../capture.csv is no range.
            values.addAll(dots < 0 || item.startsWith("/", dots + 2) ? List.of(item) : range(item, dots));
            checkCount(values.size());
        }
        return values;
    }

    private static List<String> range(String item, int dots) {
        String first = item.substring(0, dots);
        String[] rest = item.substring(dots + 2).split("[:：]", 2);
        boolean timed = Times.hasUnit(first) || Times.hasUnit(rest[0]);
        double from = number(first, item);
        double to = number(rest[0], item);
        boolean whole = !timed && from == Math.rint(from) && to == Math.rint(to);
        double step = rest.length > 1 ? number(rest[1], item) : whole || from == to ? 1 : (to - from) / PARTS;
        if (!(to >= from && step > 0)) {
            throw new InputError("error.sweep.range", Names.quote(item));
        }
        double count = Math.floor((to - from) / step + 1e-9) + 1;
        checkCount(count);
        return IntStream.range(0, (int) count)
                .mapToObj(i ->
                        BigDecimal.valueOf(step).multiply(BigDecimal.valueOf(i)).add(BigDecimal.valueOf(from)))
                .mapToDouble(value -> Numbers.round(value, DIGITS).doubleValue())
                .mapToObj(value -> timed ? Times.show(value) : Numbers.exact(value))
                .toList();
    }

    private static void checkCount(double count) {
        if (count > LIMIT) {
            throw new InputError("error.sweep.count", count, LIMIT);
        }
    }

    private static double number(String part, String item) {
        double value = number(part);
        if (!Double.isFinite(value)) {
            throw new InputError("error.sweep.range", Names.quote(item));
        }
        return value;
    }

    /** A value as a number, times in seconds; NaN for one such as {@code off} or {@code rk4}. */
    public static double number(String typed) {
        if (Times.hasUnit(typed)) {
            return Times.parse(typed);
        }
        return Quantity.parse(typed)
                .map(quantity -> quantity.unit().equals("%") ? quantity.value() / 100 : quantity.value())
                .orElse(Double.NaN);
    }
}
