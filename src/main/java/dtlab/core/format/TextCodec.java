package dtlab.core.format;

import dtlab.core.format.yaml.YamlNode;
import dtlab.core.text.BilingualText;
import dtlab.core.text.Lang;
import dtlab.core.text.Strings;
import dtlab.core.text.Text;
import java.util.EnumMap;
import java.util.regex.Pattern;

/** A user's own text in a file: one string, or one for each language. */
public final class TextCodec {
    /** What every YAML reader takes as this same string without quotes, also inside braces. */
    private static final Pattern PLAIN = Pattern.compile("(?!(?i:null|true|false|yes|no|on|off|y|n)$)"
            + "(?:\\p{L}|\\d+ ?(?![eExXoObB])\\p{L})[\\p{L}\\p{Nd}\\p{Nl}\\p{No} ._/()+=、。（）-]*+(?<! )");

    private TextCodec() {}

    public static Text read(YamlNode node, String name) {
        if (node instanceof YamlNode.Scalar scalar) {
            return Text.of(scalar.text());
        }
        var words = new EnumMap<Lang, String>(Lang.class);
        for (YamlNode.Entry entry : node.asEntries(name, "{en: Jump, zh: 跳跃}")) {
            YamlNode value = entry.value();
            Lang lang = YamlNode.at(entry.line(), () -> Lang.parse(entry.key()));
            words.put(lang, value instanceof YamlNode.Scalar scalar ? scalar.text() : value.as(name, text -> text));
        }
        String english = words.getOrDefault(Lang.EN, words.getOrDefault(Lang.ZH, ""));
        return new BilingualText(english, words.getOrDefault(Lang.ZH, english));
    }

    public static String write(Text text) {
        String english = quote(text.in(Lang.EN));
        String chinese = quote(text.in(Lang.ZH));
        return english.equals(chinese) ? english : "{en: " + english + ", zh: " + chinese + "}";
    }

    /** A string as one line of YAML, in quotes only if it needs them. */
    public static String quote(String text) {
        if (PLAIN.matcher(text).matches()) {
            return text;
        }
        var out = new StringBuilder("\"");
        text.codePoints().forEach(c -> {
            if (c == '"' || c == '\\') {
                out.append('\\').appendCodePoint(c);
            } else if (c == '\n') {
                out.append("\\n");
            } else if (isInvisible(c)) {
                out.append("\\u").append(Strings.hex(c, 4));
            } else {
                out.appendCodePoint(c);
            }
        });
        return out.append('"').toString();
    }

    private static boolean isInvisible(int c) {
        return Character.isISOControl(c)
                || (c != ' ' && Character.isSpaceChar(c))
                || Character.getType(c) == Character.SURROGATE
                || c == 0xFEFF
                || c == 0xFFFE
                || c == 0xFFFF;
    }
}
