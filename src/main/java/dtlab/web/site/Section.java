package dtlab.web.site;

import dtlab.core.text.Message;
import dtlab.core.text.Text;

/** A link in the site's bar, and the words that stand for it in an address. */
enum Section {
    LAB("lab", "example", "site.lab"),
    LESSONS("lessons", "lesson", "ui.menu.lessons"),
    EXAMPLES("examples", "search", "ui.do.examples"),
    GAMES("games", "game", "ui.menu.games"),
    CHECK("check", "check", "mine.title");

    /** Stands alone, as in {@code #lessons}. */
    final String word;

    /** Names one of the section's things, as in {@code #lesson=5}. */
    final String itemKey;

    private final String titleKey;

    Section(String word, String itemKey, String titleKey) {
        this.word = word;
        this.itemKey = itemKey;
        this.titleKey = titleKey;
    }

    Text title() {
        return Message.of(titleKey);
    }
}
