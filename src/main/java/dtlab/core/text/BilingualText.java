package dtlab.core.text;

/** A user's own words, such as a title, in both languages. */
public record BilingualText(String en, String zh) implements Text {
    /** A copy of any text in both languages, which can be compared and stored. */
    public static BilingualText of(Text text) {
        return new BilingualText(text.in(Lang.EN), text.in(Lang.ZH));
    }

    @Override
    public String in(Lang lang) {
        return lang == Lang.ZH ? zh : en;
    }

    /** Rewords one language, or both if they were the same. */
    public BilingualText with(Lang lang, String words) {
        if (en.equals(zh)) {
            return new BilingualText(words, words);
        }
        return lang == Lang.ZH ? new BilingualText(en, words) : new BilingualText(words, zh);
    }
}
