package dtlab.core.experiment.settings;

import java.util.function.Function;

/**
 * A setting that may stand at the top of a file, for all lanes, or in one lane. {@link Keys} lists them.
 *
 * @param standard its value where nobody sets it, which may depend on the lane's other settings
 */
public record Key<T>(String name, Function<Settings, T> standard) {
    static <T> Key<T> of(String name, T standard) {
        return new Key<>(name, lane -> standard);
    }

    @Override
    public String toString() {
        return name;
    }
}
