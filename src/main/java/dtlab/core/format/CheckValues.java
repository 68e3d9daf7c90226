package dtlab.core.format;

import dtlab.core.check.CheckOptions;
import dtlab.core.format.value.NumberRange;
import dtlab.core.format.value.Quantity;
import dtlab.core.format.value.Times;
import dtlab.core.format.yaml.DecimalCommas;
import dtlab.core.format.yaml.YamlNode;
import dtlab.core.format.yaml.YamlTree;
import dtlab.core.script.play.KeyHold;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import dtlab.core.text.Unicode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The options of a check as people type them. */
public final class CheckValues {
    private CheckValues() {}

    public static double duration(String typed) {
        double seconds = Times.parseDuration(typed);
        if (seconds < CheckOptions.SHORTEST) {
            throw new InputError("check.error.duration", Names.quote(typed));
        }
        return seconds;
    }

    public static double stall(String typed) {
        return NumberRange.MOMENT.parse("--stall", typed);
    }

    public static double tolerance(String typed) {
        return NumberRange.SHARE.parse("--tolerance", typed);
    }

    /** Names, from options that may each hold several. */
    public static List<String> watch(List<String> typed) {
        return items("--watch", typed);
    }

    /** Pairs such as {@code x=180}, from options that may each hold several. */
    public static Map<String, Double> expect(List<String> typed) {
        var values = new LinkedHashMap<String, Double>();
        typed.forEach(option -> DecimalCommas.refuseIn(option.substring(option.lastIndexOf('=') + 1)));
        for (String item : items("--expect", typed)) {
            String[] parts = item.split("=", 2);
            double value = Quantity.parse(parts.length < 2 ? "" : parts[1])
                    .filter(number -> number.unit().isEmpty())
                    .map(Quantity::value)
                    .orElse(Double.NaN);
            if (parts[0].isBlank() || !Double.isFinite(value)) {
                throw new InputError("check.error.expect", Names.quote(item));
            }
            values.put(parts[0].strip(), value);
        }
        return values;
    }

    /** Pairs such as {@code speed=5}, one in each option. */
    public static Map<String, Object> fields(List<String> typed) {
        var values = new LinkedHashMap<String, Object>();
        for (String item : typed) {
            String[] parts = item.split("[=＝]", 2);
            if (parts.length < 2 || parts[0].isBlank()) {
                throw new InputError("check.error.field", Names.quote(item));
            }
            values.put(parts[0].strip(), ScriptTexts.value(parts[1]));
        }
        return values;
    }

    /** Lists as in a script's {@code keys}, whose square brackets may be left out. */
    public static List<KeyHold> keys(List<String> typed) {
        var holds = new ArrayList<KeyHold>();
        for (String item : typed) {
            YamlNode list = YamlTree.typed(item.strip().startsWith("[") ? item : "[" + item + "]");
            List<KeyHold> read = StagingCodec.read(Map.of("keys", list), Map.of())
                    .orElseThrow()
                    .keys();
            if (read.isEmpty()) {
                throw new InputError("check.error.keys");
            }
            holds.addAll(read);
        }
        return holds;
    }

    private static List<String> items(String option, List<String> typed) {
        String all = Unicode.nfkc(String.join(",", typed));
        List<String> items = Arrays.stream(all.split("[,、]"))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
        if (items.isEmpty()) {
            throw new InputError("check.error.empty", option);
        }
        return items;
    }
}
