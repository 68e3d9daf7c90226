package dtlab.core.format;

import dtlab.core.format.value.NumberRange;
import dtlab.core.format.yaml.PastedText;
import dtlab.core.format.yaml.YamlNode;
import dtlab.core.scene.Param;
import dtlab.core.scene.Scene;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A scene's params: a map of numbers and choices, whose names and bounds depend on the scene. */
final class ParamsCodec implements Codec<Map<String, Double>> {
    @Override
    public Map<String, Double> read(YamlNode node, String name, Context context) {
        var values = new TreeMap<String, Double>();
        for (YamlNode.Entry entry : node.asEntries(name, "{speed: 180}")) {
            Param param = entry.pick(context.scene().params(), Param::name, "noun.param");
            values.put(param.name(), entry.value().as(param.name(), typed -> parse(param, typed)));
        }
        return Collections.unmodifiableMap(values);
    }

    static double parse(Param param, String typed) {
        if (!param.isChoice()) {
            return NumberRange.of(param).parse(param.name(), typed);
        }
        List<String> names = param.choices();
        String wanted = PastedText.name(typed);
        for (int i = 0; i < names.size(); i++) {
            if (Names.fold(names.get(i)).equals(Names.fold(wanted))) {
                return i;
            }
        }
        throw new InputError(Names.unknown(param.name(), wanted, names), "", 0, 0);
    }

    /** With no scene to name them, choices are shown by their index. */
    @Override
    public String write(Map<String, Double> values) {
        return write(values, List.of());
    }

    @Override
    public String write(Map<String, Double> values, Scene scene) {
        return write(values, scene.params());
    }

    private static String write(Map<String, Double> values, List<Param> params) {
        var texts = new TreeMap<String, String>();
        values.forEach((name, value) -> texts.put(name, Numbers.exact(value)));
        for (Param param : params) {
            if (values.containsKey(param.name())) {
                texts.put(param.name(), param.write(param.in(values)));
            }
        }
        return texts.entrySet().stream()
                .map(entry -> entry.getKey() + ": " + entry.getValue())
                .collect(Collectors.joining(", ", "{", "}"));
    }
}
