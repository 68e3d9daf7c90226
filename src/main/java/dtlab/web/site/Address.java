package dtlab.web.site;

import dtlab.core.format.LinkSettings;
import java.util.ArrayList;
import java.util.List;

/**
 * A screen of the site, as the fragment of a link has it: {@code #games}, {@code #lesson=5} or {@code #example=judder&fps=30}.
 *
 * @param item the example, lesson, game or search; empty for the section's first screen
 * @param settings what {@code --set} takes
 */
record Address(Section section, String item, List<String> settings) {
    static Address of(Section section) {
        return of(section, "");
    }

    static Address of(Section section, String item) {
        return new Address(section, item, List.of());
    }

    /** Settings alone are those of the opening screen. Fails with an {@link InputError} if the fragment is too long. */
    static Address parse(String fragment) {
        List<String> parts = LinkSettings.parse(fragment);
        for (int i = 0; i < parts.size(); i++) {
            String[] pair = parts.get(i).split("=", 2);
            for (Section section : Section.values()) {
                if (pair[0].equals(pair.length == 1 ? section.word : section.itemKey)) {
                    var settings = new ArrayList<>(parts);
                    settings.remove(i);
                    return new Address(section, pair.length == 1 ? "" : pair[1], settings);
                }
            }
        }
        return new Address(Section.LAB, "", parts);
    }

    /** Without its #. */
    String fragment() {
        var parts = new ArrayList<>(settings);
        if (!item.isEmpty()) {
            parts.add(0, section.itemKey + "=" + item);
        } else if (section != Section.LAB || settings.isEmpty()) {
            parts.add(0, section.word);
        }
        return LinkSettings.write(parts);
    }

    String link() {
        return "#" + fragment();
    }

    Address withSettings(List<String> changed) {
        return new Address(section, item, changed);
    }

    boolean isSameScreen(Address other) {
        return section == other.section && item.equals(other.item);
    }

    /** Whether it shows a built-in experiment, which its settings change. */
    boolean takesSettings() {
        return section == Section.LAB || (section == Section.GAMES && !item.isEmpty());
    }
}
