package dtlab.io.capture.table;

import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A unit of time, as the number of decimal places by which it is smaller than a second. */
public enum DurationUnit {
    S(0, "s|secs?|seconds?|秒"),
    MS(3, "ms|msecs?|millis|milliseconds?|毫秒"),
    US(6, "[uµμ]s|usecs?|micros|microseconds?|微秒"),
    NS(9, "ns|nanos|nanoseconds?|纳秒");

    /** A regular expression for every spelling of every unit. */
    public static final String SPELLINGS =
            Arrays.stream(values()).map(unit -> unit.spellings.pattern()).collect(Collectors.joining("|"));

    /** Frames of under 0.25 ms, over 4,000 FPS, are far rarer than frames of under 0.25 s. */
    private static final double MOST_SECONDS = 0.25;

    public final int places;
    private final Pattern spellings;

    DurationUnit(int places, String spellings) {
        this.places = places;
        this.spellings = Pattern.compile(spellings);
    }

    public static DurationUnit parse(String typed) {
        return find(typed).orElseThrow(() -> new InputError("capture.unit.unknown", Names.quote(typed)));
    }

    public static Optional<DurationUnit> find(String typed) {
        return Arrays.stream(values()).filter(unit -> unit.isSpelled(typed)).findFirst();
    }

    /** The unit in which a typical frame of this size is that of a game; empty if there are two or none. */
    public static Optional<DurationUnit> guess(double typical) {
        return Arrays.stream(values())
                .filter(unit -> {
                    double seconds = typical / Math.pow(10, unit.places);
                    return seconds < MOST_SECONDS && (unit == S || seconds >= 0.002);
                })
                .findFirst();
    }

    /** Its name in a sentence. */
    public Text word() {
        return Message.of("capture.unit." + Names.of(this));
    }

    public boolean isSpelled(String typed) {
        return spellings.matcher(Names.fold(typed)).matches();
    }
}
