package dtlab.core.draw.finding;

import dtlab.core.draw.surface.Palette;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;

/** The one thing that a lane shows, in a few words, such as "24 px too high". */
public record Finding(Text words, Tone tone, Topic topic) {
    /** How a finding is judged. A cure's price must never look like a fault. */
    public enum Tone {
        FAULT,
        PRICE,
        NEUTRAL,
        GOOD
    }

    /** What a finding is about, which decides what the stage draws to back it up. */
    public enum Topic {
        OUTCOME,
        REPLAY,
        VALUE,
        SPEED,
        LEAP,
        HEIGHT,
        ENERGY,
        SMOOTHNESS
    }

    public static Finding of(Tone tone, Topic topic, String key, Object... arguments) {
        return new Finding(Message.of(key, arguments), tone, topic);
    }

    public int colour(Palette palette) {
        return switch (tone) {
            case FAULT -> palette.bad();
            case PRICE -> palette.caution();
            case NEUTRAL -> palette.ink();
            case GOOD -> palette.good();
        };
    }

    /** A value against what it should be: "4×" where they are far apart, and "23%" where they are not. */
    static String ratio(double value) {
        double factor = Math.max(value, 1 / value);
        return factor >= 1.5
                ? Numbers.significant(factor, 2) + "×"
                : Numbers.significant(Math.abs(value - 1) * 100, 2) + "%";
    }

    /** A distance with no more digits than can be seen. */
    static String pixels(double value) {
        return Numbers.significant(Math.abs(value), 2);
    }
}
