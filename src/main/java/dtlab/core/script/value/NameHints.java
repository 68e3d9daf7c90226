package dtlab.core.script.value;

import java.util.Locale;
import java.util.Set;

/** What a name suggests about a value that nothing else is known of. */
public final class NameHints {
    /** Unknown things stand at least this far along each axis. */
    static final double FAR = 100;

    private static final Set<String> FRAME_TIMES = Set.of(
            "dt",
            "delta",
            "deltatime",
            "deltat",
            "timedelta",
            "deltaseconds",
            "deltasec",
            "deltams",
            "deltatimems",
            "elapsed",
            "elapsedtime",
            "elapsedms",
            "elapsedseconds",
            "timeelapsed",
            "frametime",
            "framedelta",
            "timestep",
            "timepassed",
            "secondspassed",
            "clocktick",
            "dtime",
            "dtms",
            "getdelta",
            "getdeltatime");

    /** The first row that has a part of the name decides. */
    private static final String[][] NUMBERS = {
        {"60", "fps framerate"},
        {"0.9", "friction drag damp decay resist"},
        {"0.1", "smooth lerp chance weight"},
        {"1", "scale direction dir sign alpha opacity volume zoom mass multiplier factor"},
        {"0", "min index"},
        {"0.5", "duration delay interval cooldown time"},
        {"20", "gravity accel force thrust"},
        {"50", "speed vel spd"},
        {"800", "screenw windoww winw canvasw canvas.w gamew virtualw innerw screensize windowsize constraint boundary"
        },
        {"600", "screenh windowh winh canvash canvas.h gameh virtualh innerh"},
        {"32", "width height size radius"},
        {"100", "max health fuel energy range distance"},
        {"3", "count length len num"}
    };

    private static final String OFF =
            "dead died over pause stop lock disable freez frozen finish done debug stun destroy kill hurt win won lost fail busy empty editor menu reset restart cancel quit exit press key button click";

    private static final String EVENTS =
            "just was click hit collid collis overlap intersect trigger touch contain release shoot fire jump finish done expire cast attack";

    private static final String ON =
            "run play activ alive start ready enable ground floor valid mov visible control author";

    private NameHints() {}

    /** In lower case, without underscores. */
    public static String fold(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "");
    }

    /** Whether a name has one of some parts, given with spaces between. */
    public static boolean has(String name, String parts) {
        String folded = fold(name);
        for (int start = 0, end; start < parts.length(); start = end + 1) {
            end = parts.indexOf(' ', start) < 0 ? parts.length() : parts.indexOf(' ', start);
            if (folded.contains(parts.substring(start, end))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a Lua function's first parameter is its object. */
    public static boolean isSelf(String name) {
        return name.equals("self") || name.equals("this");
    }

    /** Whether it sounds like a place or an angle. */
    public static boolean isPosition(String name) {
        return name.equals("x")
                || name.equals("y")
                || name.equals("z")
                || has(name, "pos rect translation origin angle rotation");
    }

    /** Whether it sounds like something that an engine shows by itself. */
    public static boolean isVisible(String name) {
        return isPosition(name)
                || has(name, "scale alpha opacity color zoom velocity text width height size fill spawned");
    }

    public static boolean isFrameTime(String name) {
        return FRAME_TIMES.contains(fold(name));
    }

    /** Whether it sounds like something that is true for a moment, such as a hit. */
    public static boolean isEvent(String name) {
        return has(name, EVENTS);
    }

    /** Whether a game that is being played would have it true. */
    static boolean isUsuallyTrue(String name, boolean isResult) {
        if (has(name, OFF) || isEvent(name)) {
            return false;
        }
        String folded = fold(name);
        boolean asks = folded.startsWith("is") || folded.startsWith("has") || folded.startsWith("check");
        return has(name, ON)
                || !(asks || has(name, "left right down") || folded.equals("up") || (isResult && has(name, "input")));
    }

    /** Whether it names the state in which a game is being played. */
    static boolean isPlaying(String name) {
        return has(name, "play run activ game start") && !has(name, OFF + " player");
    }

    /** A plausible number; NaN if the name suggests none. Positions differ with the path, so two things stand apart. */
    public static double number(String path, String name) {
        String folded = fold(name);
        if (folded.equals("x")
                || folded.equals("y")
                || folded.equals("z")
                || folded.endsWith("centerx")
                || folded.endsWith("centery")) {
            String owner = path.substring(path.lastIndexOf('.', path.length() - name.length() - 2) + 1);
            if (has(owner, "size.")) {
                return has(owner, "screen win display")
                        ? (folded.equals("x") ? 800 : 600)
                        : has(owner, "map grid") ? 3 : 32;
            }
            double spread = Math.floorMod(path.hashCode(), 20);
            return has(path, "dir input axis normal") ? 0.6 : has(path, "vel speed") ? 30 + spread : FAR + 10 * spread;
        } else if (name.equals("WIDTH") || name.equals("HEIGHT")) {
            return name.equals("WIDTH") ? 800 : 600;
        }
        for (String[] row : NUMBERS) {
            if (has(name, row[1]) || (row[1].contains(".") && has(path, row[1]))) {
                return Double.parseDouble(row[0]);
            }
        }
        return Double.NaN;
    }
}
