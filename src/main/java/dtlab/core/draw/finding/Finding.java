package dtlab.core.draw.finding;

import dtlab.core.draw.surface.Palette;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Ratios;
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

    /** A value that is {@code ratio} times what it should be, in the words of {@link Ratios#of}. */
    static Finding ofRatio(Tone tone, Topic topic, String key, double ratio, String subject) {
        return new Finding(Ratios.of(key, ratio, subject), tone, topic);
    }

    public static Finding ofSpeed(Tone tone, double ratio) {
        return new Finding(Ratios.speed(ratio), tone, Topic.SPEED);
    }

    /** A time with no more digits than can be felt. */
    static String seconds(double value) {
        return value < 1 ? Numbers.significant(value * 1000, 2) + " ms" : Numbers.significant(value, 3) + " s";
    }

    /** A distance with no more digits than can be seen. */
    static String pixels(double value) {
        return Numbers.significant(Math.abs(value), 2);
    }
}
