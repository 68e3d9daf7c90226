package dtlab.core.text;

/** A user's own words, such as a title, in both languages. */
public record Phrase(String en, String zh) implements Text {
    /** Fixes any text as it reads now. */
    public static Phrase of(Text text) {
        return new Phrase(text.in(Lang.EN), text.in(Lang.ZH));
    }

    @Override
    public String in(Lang lang) {
        return lang == Lang.ZH ? zh : en;
    }

    /** Rewords one language, or both if they were the same. */
    public Phrase with(Lang lang, String words) {
        if (en.equals(zh)) {
            return new Phrase(words, words);
        }
        return lang == Lang.ZH ? new Phrase(en, words) : new Phrase(words, zh);
    }
}
