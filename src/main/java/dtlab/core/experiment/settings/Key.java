package dtlab.core.experiment.settings;

import dtlab.core.scene.Scene;
import java.util.function.Function;

/**
 * A setting that may stand at the top of a file, for all lanes, or in one lane. The key holds all that the rest of the
 * program needs to know about it: its type and unit, its default, and the lanes it applies to. {@link Keys} lists them.
 */
public final class Key<T> {
    /** What a setting is about, where that changes how it is treated. */
    public enum Role {
        GENERAL,
        /** It decides how long frames are, so frames that were measured replace it. */
        FRAME_LENGTHS,
        /** It is the user's code or a variable in it. The lane shows it, so a caption never does. */
        USER_CODE,
        /** It decides the lines of the lane's listing, so a caption names it only where all lanes share it. */
        LISTING
    }

    private final String name;
    private final ValueType<T> type;
    private final Function<Settings, T> defaultValue;
    private final LaneCondition condition;
    private final Role role;

    private Key(
            String name, ValueType<T> type, Function<Settings, T> defaultValue, LaneCondition condition, Role role) {
        this.name = name;
        this.type = type;
        this.defaultValue = defaultValue;
        this.condition = condition;
        this.role = role;
    }

    static <T> Key<T> of(String name, ValueType<T> type, T defaultValue) {
        return derived(name, type, lane -> defaultValue);
    }

    /** A setting whose default depends on the lane's other settings. */
    static <T> Key<T> derived(String name, ValueType<T> type, Function<Settings, T> defaultValue) {
        return new Key<>(name, type, defaultValue, LaneCondition.ALWAYS, Role.GENERAL);
    }

    Key<T> when(LaneCondition applies) {
        return new Key<>(name, type, defaultValue, applies, role);
    }

    Key<T> as(Role newRole) {
        return new Key<>(name, type, defaultValue, condition, newRole);
    }

    /** The name in files. */
    public String name() {
        return name;
    }

    public ValueType<T> type() {
        return type;
    }

    public Role role() {
        return role;
    }

    /** Its value where nobody sets it. */
    T defaultFor(Settings lane) {
        return defaultValue.apply(lane);
    }

    /** Whether it makes any difference to a lane. */
    public boolean appliesTo(Scene scene, Settings lane) {
        return condition.holds(scene, lane);
    }

    /** Whether a lane's own value adds to the one at the top instead of replacing it. */
    public boolean merges() {
        return type instanceof ValueType.NamedNumbers;
    }

    @Override
    public String toString() {
        return name;
    }
}
