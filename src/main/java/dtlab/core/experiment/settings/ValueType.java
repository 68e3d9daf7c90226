package dtlab.core.experiment.settings;

import dtlab.core.text.Names;
import dtlab.core.time.Schedule;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The kind of value that a setting has. Files, forms and {@code --set} read and write a value by its type. */
public sealed interface ValueType<T> {
    /** One number. */
    record Numeric(Range range) implements ValueType<Double> {}

    /** A number that may change as real time passes. */
    record Scheduled(Range range) implements ValueType<Schedule> {}

    /** One name out of a list. {@code nounKey} is the message that says what kind of thing it names, for errors. */
    record OneOf<T>(List<T> all, Function<T, String> nameOf, String nounKey) implements ValueType<T> {}

    /** Any number of names out of a list. */
    record SomeOf<T>(OneOf<T> item) implements ValueType<List<T>> {}

    /** Numbers by name. A lane's entries join those at the top of the file instead of replacing them. */
    record NamedNumbers() implements ValueType<Map<String, Double>> {}

    /** A value with a structure of its own, which needs its own reader and writer. */
    record Structured<T>() implements ValueType<T> {}

    static <E extends Enum<E>> OneOf<E> oneOf(E[] constants, String nounKey) {
        return new OneOf<>(List.of(constants), Names::of, nounKey);
    }
}
