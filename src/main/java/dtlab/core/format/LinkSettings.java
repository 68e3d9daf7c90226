package dtlab.core.format;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.value.Times;
import dtlab.core.scene.Param;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Strings;
import dtlab.core.text.Text;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Changed settings as the fragment of a link, such as {@code fps=30&clamp=1/15}. Each is what {@code --set} takes. */
public final class LinkSettings {
    /** In characters. A link comes from anyone, and is read all at once. */
    public static final int LONGEST = 16_000;

    private static final int MOST_SETTINGS = 64;
    private static final String UNESCAPED = "-._~/:,=+*";

    /** What the keys of a whole experiment are set to in order to undo them. Any other is a list. */
    private static final Map<String, String> PLAIN =
            Map.of("layout", "auto", "view", "stage", "title", "", "hint", "", "link", "", "sweep", "{}");

    private LinkSettings() {}

    /** The items of a fragment, which may start with its #. */
    public static List<String> parse(String fragment) {
        String text = fragment.startsWith("#") ? fragment.substring(1) : fragment;
        if (text.length() > LONGEST) {
            throw new InputError("live.error.long", LONGEST);
        }
        List<String> items = Arrays.stream(text.split("&", -1))
                .filter(item -> !item.isEmpty())
                .map(LinkSettings::unescape)
                .toList();
        if (items.size() > MOST_SETTINGS) {
            throw new InputError("live.error.many", MOST_SETTINGS);
        }
        return items;
    }

    /** A fragment without its #. */
    public static String write(List<String> items) {
        return items.stream().map(LinkSettings::escape).collect(Collectors.joining("&"));
    }

    private static String escape(String item) {
        var out = new StringBuilder();
        for (byte each : item.getBytes(StandardCharsets.UTF_8)) {
            if (each > 0 && (Character.isLetterOrDigit((char) each) || UNESCAPED.indexOf(each) >= 0)) {
                out.append((char) each);
            } else {
                out.append('%').append(Strings.hex(each & 0xFF, 2).toUpperCase(Locale.ROOT));
            }
        }
        return out.toString();
    }

    /** A % that starts no escape stays, as in {@code x %= 5}, and so does a +. */
    private static String unescape(String item) {
        byte[] bytes = item.getBytes(StandardCharsets.UTF_8);
        var out = new ByteArrayOutputStream();
        int at = 0;
        while (at < bytes.length) {
            boolean escape =
                    bytes[at] == '%' && at + 2 < bytes.length && digit(bytes[at + 1]) >= 0 && digit(bytes[at + 2]) >= 0;
            out.write(escape ? digit(bytes[at + 1]) * 16 + digit(bytes[at + 2]) : bytes[at]);
            at += escape ? 3 : 1;
        }
        return new String(out.toByteArray(), StandardCharsets.UTF_8);
    }

    private static int digit(byte code) {
        return code < 0 ? -1 : Character.digit((char) code, 16);
    }

    /** The assignments that turn one experiment into another; none if they are too long for a link. */
    public static List<String> changes(Experiment before, Experiment after) {
        var changes = new ArrayList<String>();
        for (ExperimentFields.Field<?> field : ExperimentFields.ALL) {
            if (!field.get().apply(before).equals(field.get().apply(after))) {
                changes.add(field.name() + "=" + valueOf(field, after));
            }
        }
        for (SettingFields.Field<?> field : SettingFields.ALL) {
            if (!before.top().find(field.key()).equals(after.top().find(field.key()))) {
                addSetting(field, before, after, changes);
            }
        }
        if (!before.withTop(after.top()).lanes().equals(after.lanes())) {
            changes.add("lanes=" + ExperimentWriter.lanesInOneLine(after));
        }
        return changes.size() > MOST_SETTINGS || write(changes).length() > LONGEST ? List.of() : changes;
    }

    private static String valueOf(ExperimentFields.Field<?> field, Experiment experiment) {
        Object value = field.get().apply(experiment).orElse(null);
        if (value instanceof Text words) {
            // Words are taken as typed, unless they start as a map does.
            String english = words.in(Lang.EN);
            return english.equals(words.in(Lang.ZH)) && !english.startsWith("{")
                    ? english
                    : "{en: " + TextCodec.quote(english) + ", zh: " + TextCodec.quote(words.in(Lang.ZH)) + "}";
        }
        return field.write(experiment)
                .orElseGet(() -> field.name().equals("duration")
                        ? Times.show(experiment.duration())
                        : PLAIN.getOrDefault(field.name(), "[]"));
    }

    private static void addSetting(
            SettingFields.Field<?> field, Experiment before, Experiment after, List<String> changes) {
        Settings top = after.top();
        if (field.key().equals(Keys.PARAMS)) {
            for (Param param : after.scene().params()) {
                double value = param.in(top.get(Keys.PARAMS));
                if (value != param.in(before.top().get(Keys.PARAMS))) {
                    changes.add("params." + param.name() + "=" + param.write(value));
                }
            }
        } else if (field.key().equals(Keys.RULE)) {
            if (!top.has(Keys.SCRIPT)) {
                changes.add("rule=" + top.get(Keys.RULE).source());
            }
        } else if (!field.key().equals(Keys.SCRIPT) || top.get(Keys.SCRIPT).isPresent()) {
            field.write(top, after.scene()).ifPresent(text -> changes.add(field.name() + "=" + text));
        }
    }
}
