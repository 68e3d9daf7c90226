package dtlab.core.player.gallery;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.Examples;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.core.text.Unicode;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** One example in the gallery. */
public record GalleryEntry(String name, Text group, Experiment experiment) {
    static List<GalleryEntry> all() {
        return Examples.groups().stream()
                .flatMap(group ->
                        group.names().stream().map(name -> new GalleryEntry(name, group.title(), Examples.load(name))))
                .toList();
    }

    public Text title() {
        return experiment.title();
    }

    public Text question() {
        return Examples.question(name);
    }

    public Text hint() {
        return experiment.presentation().hint();
    }

    /** What a screen reader calls its card. */
    public Text label() {
        return Message.of("gallery.card", question(), title());
    }

    /** Whether every word of a search is somewhere in its words, in either language. */
    boolean matches(String search) {
        return hasAll(search, List.of(Text.of(name), title(), question(), hint(), group));
    }

    /** The same for its name and title alone, which makes it a better match. */
    boolean isNamedBy(String search) {
        return hasAll(search, List.of(Text.of(name), title()));
    }

    private static boolean hasAll(String search, List<Text> texts) {
        Text joined = Text.join(" ", texts);
        String words = folded(joined.in(Lang.EN) + " " + joined.in(Lang.ZH));
        return Arrays.stream(folded(search).split("\\s+")).allMatch(words::contains);
    }

    /** A Chinese input method may type full-width letters and spaces. */
    private static String folded(String words) {
        return Unicode.nfkc(words).toLowerCase(Locale.ROOT);
    }
}
