package dtlab.core.scene;

import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;

/**
 * A number that a scene can be given, with its default, its bounds and its unit.
 *
 * @param choices the names of the values 0, 1, 2 and so on; empty unless the param is a {@link #choice}
 * @param wordsPrefix how the keys of its words begin; empty unless the param is a {@link #gameControl}
 */
public record Param(
        String name,
        double defaultValue,
        double min,
        double max,
        String unit,
        List<String> choices,
        String wordsPrefix) {
    /** Far beyond any screen, and small enough that squares and products stay finite. */
    public static final double LARGEST = 1e9;

    public static final Param SPEED = any("speed", 260, "px/s");
    public static final Param JUMP_VELOCITY = atLeast(0, "jumpVelocity", 720, "px/s");
    public static final Param GRAVITY = any("gravity", -1800, "px/s²");

    public Param(String name, double defaultValue, double min, double max, String unit) {
        this(name, defaultValue, min, max, unit, List.of(), "");
    }

    public static Param any(String name, double defaultValue, String unit) {
        return atLeast(-LARGEST, name, defaultValue, unit);
    }

    /** A switch: 0 is off. */
    public static Param toggle(String name, double defaultValue) {
        return new Param(name, defaultValue, 0, 1, "");
    }

    /** One name out of a list. Its value is the name's index; files, {@code --set} and forms take and write the name. */
    public static Param choice(String name, int defaultIndex, String... names) {
        return new Param(name, defaultIndex, 0, names.length - 1, "", List.of(names), "");
    }

    public static Param atLeast(double min, String name, double defaultValue, String unit) {
        return new Param(name, defaultValue, min, LARGEST, unit);
    }

    /**
     * This toggle or choice as a control on the game bar, which shows them in the order of {@link Scene#params}. The
     * bar sets it for all lanes but those that set their own, so an example should leave it out of its lanes.
     *
     * <p>Its words are in the scene's own bundle, under a prefix that ends in a dot:
     *
     * <ul>
     *   <li>prefix + name: the label, of one or two words
     *   <li>prefix + name + ".help": a tooltip, which may be left out
     *   <li>prefix + name + "." + choice: the title of each choice
     *   <li>prefix + "title": a few words before the scene's controls, which may be left out
     * </ul>
     *
     * <p>A toggle is shown ticked when it is not 0.
     */
    public Param gameControl(String prefix) {
        return new Param(name, defaultValue, min, max, unit, choices, prefix);
    }

    public boolean isGameControl() {
        return !wordsPrefix.isEmpty();
    }

    public boolean isChoice() {
        return !choices.isEmpty();
    }

    /** A game control's label; for any other param, its name. */
    public Text title() {
        return isGameControl() ? Message.of(wordsPrefix + name) : Text.of(name);
    }

    /** What a choice is called on screen. */
    public Text titleOf(String choice) {
        return isGameControl() ? Message.of(wordsPrefix + name + "." + choice) : Text.of(choice);
    }

    /** A value as files write it. */
    public String write(double value) {
        return isChoice() ? choices.get((int) value) : Numbers.exact(value);
    }

    /** Whether the param can have this value. */
    public boolean allows(double value) {
        return value >= min && value <= max && (!isChoice() || value == Math.rint(value));
    }

    /** This param's value among those that a lane sets. */
    public double in(Map<String, Double> values) {
        return values.getOrDefault(name, defaultValue);
    }
}
