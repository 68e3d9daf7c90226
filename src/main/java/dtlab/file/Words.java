package dtlab.file;

import dtlab.text.Lang;
import dtlab.text.Phrase;
import dtlab.text.Text;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** A user's own text in a file: one string, or one for each language. */
final class Words {
    /** What every YAML reader takes as this same string without quotes, also inside braces. */
    private static final Pattern PLAIN = Pattern.compile("(?!(?i:null|true|false|yes|no|on|off|y|n)$)"
            + "(?:\\p{L}|\\d+ ?(?![eExXoObB])\\p{L})[\\p{L}\\p{N} ._/()+=、。（）-]*+(?<! )");

    private Words() {}

    static Text read(Node node, String name) {
        if (node instanceof Node.Scalar scalar) {
            return Text.of(scalar.text());
        }
        var words = new EnumMap<Lang, String>(Lang.class);
        for (Node.Entry entry : node.asEntries(name, "{en: Jump, zh: 跳跃}")) {
            Node value = entry.value();
            Lang lang = Node.at(entry.line(), () -> Lang.parse(entry.key()));
            words.put(lang, value instanceof Node.Scalar scalar ? scalar.text() : value.as(name, text -> text));
        }
        String english = words.getOrDefault(Lang.EN, words.getOrDefault(Lang.ZH, ""));
        return new Phrase(english, words.getOrDefault(Lang.ZH, english));
    }

    static String write(Text text) {
        String english = quote(text.in(Lang.EN));
        String chinese = quote(text.in(Lang.ZH));
        return english.equals(chinese) ? english : "{en: " + english + ", zh: " + chinese + "}";
    }

    /** A string as one line of YAML, in quotes only if it needs them. */
    static String quote(String text) {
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
                out.append("\\u").append(HexFormat.of().toHexDigits((char) c));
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
