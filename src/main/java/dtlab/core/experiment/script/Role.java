package dtlab.core.experiment.script;

import dtlab.core.script.value.NameHints;
import java.util.Arrays;
import java.util.Locale;

/** What a script's variable is to a player, as far as its name tells. */
public enum Role {
    POSITION,
    ANGLE,
    SCALE,
    ALPHA,
    /** Anything else, such as a speed or the fuel. */
    NUMBER;

    private static final String RATES =
            "vel velocity speed spd acc accel acceleration force angular rate gravity v d a";

    /** Vectors that are no place. */
    private static final String NO_PLACE =
            "dir direction input move movement motion shift size color delta step axis normal thrust drag friction look mouse";

    public static Role of(String name) {
        String noun = noun(name);
        if (NameHints.has(noun, "alpha opacity") || (name.endsWith(".a") && NameHints.has(name, "color modulate"))) {
            return ALPHA;
        } else if (hasWord(noun, RATES) || NameHints.has(noun, "speed velocity")) {
            return NUMBER;
        } else if (hasWord(noun, "rot rotation angle angles euler heading yaw pitch theta")) {
            return ANGLE;
        } else if (hasWord(noun, "scale zoom radius") && !hasWord(noun, "time")) {
            return SCALE;
        }
        return axis(name) != 0 && (hasWord(noun, "pos position") || !hasWord(noun, NO_PLACE)) ? POSITION : NUMBER;
    }

    /** Whether one of the words of a name in camel case or snake case is among some, given with spaces between. */
    private static boolean hasWord(String name, String words) {
        String spaced = name.replaceAll("([a-z])([A-Z])", "$1 $2").toLowerCase(Locale.ROOT);
        return Arrays.stream(spaced.split("[^a-z]+", -1))
                .anyMatch(word -> (" " + words + " ").contains(" " + word + " "));
    }

    /** The axis that a name ends in, as {@code position.x}, {@code posX}, {@code pos_x} and {@code pos[0]} do; else 0. */
    public static char axis(String name) {
        int last = name.length() - 1;
        if (name.endsWith("]") && name.charAt(Math.max(0, last - 2)) == '[' && NameHints.has(name, "pos")) {
            int index = "01".indexOf(name.charAt(last - 1));
            return index < 0 ? 0 : "xy".charAt(index);
        }
        char axis = last < 0 ? 0 : Character.toLowerCase(name.charAt(last));
        boolean standsAlone = last <= 0
                || !Character.isLetter(name.charAt(last - 1))
                || Character.isUpperCase(name.charAt(last))
                || name.startsWith("center", last - "center".length());
        return standsAlone && axis >= 'x' && axis <= 'z' ? axis : 0;
    }

    /** A name without its axis: the same for all numbers of one vector. */
    public static String vector(String name) {
        return axis(name) == 0 ? name : name.substring(0, name.length() - (name.endsWith("]") ? "[0]".length() : 1));
    }

    /** A name without the way to it, as in {@code position.x}. */
    public static String brief(String name) {
        return noun(name).isEmpty() ? name : name.substring(vector(name).lastIndexOf(noun(name)));
    }

    /** The last name on the way to it that is no axis. */
    public static String noun(String name) {
        String vector = vector(name);
        String path = vector.endsWith(".") ? vector.substring(0, vector.length() - 1) : vector;
        String noun = path.substring(path.lastIndexOf('.') + 1);
        // One letter before a dot is an object, as in p.x. Before an axis it is a rate, as in vX.
        return noun.length() == 1 && !path.equals(vector) ? "" : noun;
    }
}
