package dtlab.core.experiment.scenery;

import dtlab.core.text.BilingualText;
import dtlab.core.text.Lang;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/**
 * A user's words, in which a formula in braces stands for its value.
 *
 * @param formulas by the text between their braces
 */
public record Wording(Text text, Map<String, Formula> formulas) {
    public static final Wording NONE = of(Text.EMPTY);

    public static Wording of(Text text) {
        var formulas = new HashMap<String, Formula>();
        for (Lang lang : Lang.values()) {
            replace(
                    text.in(lang),
                    source -> formulas.computeIfAbsent(source, Formula::parse).source());
        }
        return new Wording(BilingualText.of(text), Map.copyOf(formulas));
    }

    public Text filled(ToDoubleFunction<String> variables) {
        UnaryOperator<String> number =
                source -> show(Objects.requireNonNull(formulas.get(source)).value(variables));
        return new BilingualText(replace(text.in(Lang.EN), number), replace(text.in(Lang.ZH), number));
    }

    /** With no more digits than are taken in at a glance. */
    private static String show(double value) {
        if (!Double.isFinite(value)) {
            return "?";
        }
        return Math.abs(value) < 10 || Math.abs(value) >= 1e6 ? Numbers.significant(value, 2) : Numbers.fixed(value, 0);
    }

    private static String replace(String words, UnaryOperator<String> replacement) {
        var out = new StringBuilder();
        int from = 0;
        while (true) {
            int open = words.indexOf('{', from);
            int close = open < 0 ? -1 : words.indexOf('}', open);
            if (close < 0) {
                return out.append(words, from, words.length()).toString();
            }
            out.append(words, from, open).append(replacement.apply(words.substring(open + 1, close)));
            from = close + 1;
        }
    }
}
