package dtlab.io.capture.table;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a name such as {@code dt (s)}, {@code frameTimeMs} or {@code 帧时间（毫秒）} says about its numbers.
 *
 * @param stem the name without its unit, in lower case and with nothing between its words
 */
public record TimeName(String stem, Optional<DurationUnit> unit) {
    private static final Pattern WORD_BREAK = Pattern.compile(
            "[^\\p{L}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{IsHan})(?=[a-zA-Zμ])|(?=[毫微纳]秒)|(?<![毫微纳])(?=秒)");
    private static final Pattern RATE = Pattern.compile("(?i)(?:/|per[ _]?|每)\\s*(?:s|sec|second|秒)\\W*$");
    private static final Pattern LENGTH = Pattern.compile("(?:time)?(?:unscaled|raw|real)?"
            + "(?:dt|δt|delta(?:t|time)?|frame(?:times?|duration|length|interval|dt|delta(?:time)?))"
            + "|duration|interval|[每单]?帧(?:时间|时长|耗时|间隔|长)|耗时|时长|(?:时间)?间隔");
    private static final Pattern CLOCK =
            Pattern.compile("t|ts|now|clock|ticks|.*(?:time|stamp|elapsed|total|cumulative|since|zeit|时间|时刻|累计).*");
    private static final int LONGEST = 100;

    public static TimeName of(String written) {
        if (written.length() > LONGEST) {
            return new TimeName("?", Optional.empty());
        }
        String name = Normalizer.normalize(written, Normalizer.Form.NFKC).replace('∆', 'δ');
        var words = new ArrayList<>(WORD_BREAK
                .splitAsStream(name)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .filter(word -> !List.of("", "in", "单位").contains(word))
                .toList());
        Optional<DurationUnit> unit = Optional.empty();
        if (!words.isEmpty()) {
            // The unit comes last, except in names such as msPerFrame.
            int at = words.get(0).equals("ms") ? 0 : words.size() - 1;
            unit = DurationUnit.find(words.get(at));
            if (unit.isPresent()) {
                words.remove(at);
            }
        }
        var found = new TimeName(String.join("", words), unit);
        // In dt/s the slash gives a unit, but in m/s it makes a rate.
        boolean rate = RATE.matcher(name).find() && !found.isLength() && !found.isClock();
        return rate ? new TimeName(name, Optional.empty()) : found;
    }

    /** Whether it names a frame's length. */
    public boolean isLength() {
        return LENGTH.matcher(stem).matches();
    }

    /** Whether it names a length that the game has neither scaled nor cut. */
    public boolean isUnscaled() {
        return isLength() && stem.matches("(?:time)?(?:unscaled|raw|real).*");
    }

    /** Whether it is little more than a unit, as in {@code ms} or {@code frame_ms}. */
    public boolean isBare() {
        return stem.matches("(?:(?:per)?frame|每?帧)?");
    }

    /** Whether it could name the time since some start. */
    public boolean isClock() {
        return CLOCK.matcher(stem).matches() && !stem.contains("delta");
    }
}
