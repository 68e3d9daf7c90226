package dtlab.io.capture.table;

import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.Arrays;

/** A unit of time, as the number of decimal places by which it is smaller than a second. */
public enum DurationUnit {
    S(0, "s|secs?|seconds?|秒"),
    MS(3, "ms|msec|milliseconds?|毫秒"),
    US(6, "[uµμ]s|usec|microseconds?|微秒"),
    NS(9, "ns|nanoseconds?|纳秒");

    public final int places;
    private final String spellings;

    DurationUnit(int places, String spellings) {
        this.places = places;
        this.spellings = spellings;
    }

    public static DurationUnit parse(String typed) {
        return Arrays.stream(values())
                .filter(unit -> unit.isSpelled(typed))
                .findFirst()
                .orElseThrow(() -> new InputError("capture.unit.unknown", Names.quote(typed)));
    }

    public boolean isSpelled(String typed) {
        return Names.fold(typed).matches(spellings);
    }
}
