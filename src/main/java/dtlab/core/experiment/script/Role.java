package dtlab.core.experiment.script;

import dtlab.core.script.value.NameHints;

/** What a script's variable is to a player, as far as its name tells. */
public enum Role {
    POSITION,
    ANGLE,
    SCALE,
    ALPHA,
    /** Anything else, such as a speed or the fuel. */
    NUMBER;

    private static final String RATES = "vel speed spd accel force angular rate gravity";

    /** Vectors that are no place. */
    private static final String NO_PLACE =
            "dir input move shift size color delta step axis normal thrust drag friction look mouse";

    public static Role of(String name) {
        String noun = NameHints.fold(noun(name));
        if (NameHints.has(noun, RATES)) {
            return NUMBER;
        } else if ((noun.startsWith("rot") || NameHints.has(noun, "angle rotation euler heading yaw pitch theta"))
                && !NameHints.has(noun, "rectangle triangle")) {
            return ANGLE;
        } else if (NameHints.has(noun, "scale zoom radius") && !noun.contains("time")) {
            return SCALE;
        } else if (NameHints.has(noun, "alpha opacity")
                || (name.endsWith(".a") && NameHints.has(name, "color modulate"))) {
            return ALPHA;
        }
        boolean isPlace = noun.contains("pos") || (noun.length() != 1 && !NameHints.has(noun, NO_PLACE));
        return axis(name) != 0 && isPlace ? POSITION : NUMBER;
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

    /** The last name on the way to it that is no axis. */
    public static String noun(String name) {
        String vector = vector(name);
        String path = vector.endsWith(".") ? vector.substring(0, vector.length() - 1) : vector;
        String noun = path.substring(path.lastIndexOf('.') + 1);
        // One letter before a dot is an object, as in p.x. Before an axis it is a rate, as in vX.
        return noun.length() == 1 && !path.equals(vector) ? "" : noun;
    }
}
