package dtlab.io.capture;

import dtlab.io.capture.table.DurationUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the frame times in one line of a game's console output. */
final class ConsoleLine {
    /** As a column, the numbers that stand alone on their lines. */
    static final String UNNAMED = "1";

    private static final String UNITS = "(?:" + DurationUnit.SPELLINGS + ")";
    private static final String VALUE = "(?<number>-?+\\d{1,20}+(?:[.,]\\d{1,20}+)?+(?:e[-+]?\\d{1,3}+)?+)"
            + "(?: ?(?<unit>" + UNITS + ")(?![a-z0-9_=]))?+(?![a-z0-9_/*%]|[:.]\\d)";
    private static final String NAMES = "_?(?:unscaled|raw|real|process)?_?(?:dt|delta(?:[ _]?t(?:ime)?)?)"
            + "|frame[ _]?(?:time|duration|interval|delta|dt)|frame(?=_?ms)|[Δ∆]t|帧(?:时间|时长|耗时|间隔)";

    /** Each of those names has one of these in it. */
    private static final List<String> HINTS = List.of("dt", "delta", "frame", "δt", "∆t", "帧");

    private static final String BETWEEN = "[\"']? {0,40}+(?:[:=：]|is |->)?+[ \t\"']{0,40}+";

    /** As in "frame 7: 16.7 ms", where only the unit shows that the number is a time. */
    private static final Pattern FRAME =
            Pattern.compile("(?i)\\bframe[ #]{0,9}+(?:\\d{1,12}+(?![.,]\\d))?(?: took|:)? {1,9}+" + VALUE);

    private static final String LOGCAT = "\\b[VDIWEF][ /](?<tag>[\\w.$-]{1,40}+) *+(?:\\( *+\\d++\\))?: ";
    private static final String PLACE = "\\S{1,200}:\\d{1,7}";

    /** A number alone, or with only what logcat or a browser adds to each message. */
    private static final Pattern ALONE = Pattern.compile("(?:(?<before>.{0,60}?" + LOGCAT + "|(?=\\S*\\p{L})" + PLACE
            + " ))?(?i:" + VALUE + ")(?<after> " + PLACE + ")?");

    private static final Pattern LOGCAT_TAG = Pattern.compile(LOGCAT);
    private static final Pattern TAG = Pattern.compile("\\[(?!(?i:info|warn(?:ing)?|error|debug|trace|verbose|log"
            + "|notice|[diwev]) *])[\\p{L}_][\\p{L}_ .]{0,30}]");

    /** Words before a name that make it something else than this frame's length. */
    private static final Pattern QUALIFIER = Pattern.compile(
            "(?i)physics|fixed|物理|(?:\\b(?:avg|average|mean|max|min|smooth|smoothed|target|mouse)|平均|最大|最小)(?= ?$)");

    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]{0,40}m");

    /** Tags and qualifiers are looked for in this many characters, so that a huge line takes no longer. */
    private static final int REACH = 200;

    /**
     * One number on a line.
     *
     * @param source the line's tag, such as {@code [game]}
     * @param qualifier a word such as {@code physics} before the name
     * @param unit as written after the number
     * @param fromConsole whether the line shows that a console printed it
     */
    record Value(String source, String qualifier, String name, String number, String unit, boolean fromConsole) {}

    private final boolean anyName;
    private final Pattern named;

    /** {@code column} is the name to look for, or empty for all the usual ones. */
    ConsoleLine(String column) {
        anyName = column.isEmpty();
        named = Pattern.compile("(?i)(?<![a-z0-9_])(?<name>(?:" + (anyName ? NAMES : Pattern.quote(column)) + ")(?:_?"
                + UNITS + "| ?[(（\\[]" + UNITS + "[)）\\]])?)" + BETWEEN + VALUE);
    }

    List<Value> values(String text) {
        String line = text.indexOf('\033') < 0 ? text : COLOUR.matcher(text).replaceAll("");
        // The regular expressions are slow, so cheap tests rule out most other lines first.
        String lower = line.toLowerCase(Locale.ROOT);
        boolean hinted = !anyName || HINTS.stream().anyMatch(lower::contains);
        var values = new ArrayList<Value>();
        Matcher match = named.matcher(line);
        String source = "";
        for (int from = 0; hinted && match.find(); from = match.end()) {
            source = from == 0 ? source(line, match.start()) : source;
            Matcher qualifier = QUALIFIER.matcher(line).region(Math.max(from, match.start() - REACH), match.start());
            String word = qualifier.find() ? qualifier.group().toLowerCase(Locale.ROOT) : "";
            values.add(value(source, word, match.group("name"), match, false));
        }
        if (values.isEmpty() && anyName && line.length() < 2 * REACH) {
            Matcher frame = FRAME.matcher(line);
            String bare = line.strip();
            Matcher alone = ALONE.matcher(bare);
            if (hinted && frame.find() && frame.group("unit") != null) {
                values.add(value(source(line, frame.start()), "", "frame", frame, false));
            } else if (endsInNumberOrUnit(bare) && alone.matches()) {
                boolean framed = alone.group("before") != null || alone.group("after") != null;
                values.add(value(source(line, line.length()), "", UNNAMED, alone, framed));
            }
        }
        return values;
    }

    private static boolean endsInNumberOrUnit(String line) {
        return !line.isEmpty() && "0123456789s秒".indexOf(line.charAt(line.length() - 1)) >= 0;
    }

    private static Value value(String source, String qualifier, String name, Matcher match, boolean fromConsole) {
        String unit = match.group("unit");
        return new Value(source, qualifier, name, match.group("number"), unit == null ? "" : unit, fromConsole);
    }

    private static String source(String line, int end) {
        String start = line.substring(0, Math.min(end, REACH));
        Matcher tag = TAG.matcher(start);
        Matcher logcat = LOGCAT_TAG.matcher(start);
        return tag.find() ? tag.group() : logcat.find() ? logcat.group("tag") : "";
    }
}
