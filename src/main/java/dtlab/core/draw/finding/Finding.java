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

    /**
     * A value that is {@code ratio} times what it should be. The key ends in a dot. Its {@code times} form is used where the two are far
     * apart, and its {@code percent} form where they are not; both get the amount, and then the subject.
     */
    static Finding ofRatio(Tone tone, Topic topic, String key, double ratio, String subject) {
        double factor = Math.max(ratio, 1 / ratio);
        return factor >= 1.5
                ? of(tone, topic, key + "times", Numbers.significant(factor, 2), subject)
                : of(tone, topic, key + "percent", Numbers.significant(Math.abs(ratio - 1) * 100, 2), subject);
    }

    static Finding ofSpeed(Tone tone, double ratio) {
        return ofRatio(tone, Topic.SPEED, ratio < 1 ? "finding.slow." : "finding.fast.", ratio, "");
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
