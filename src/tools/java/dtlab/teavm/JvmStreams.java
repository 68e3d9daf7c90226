package dtlab.teavm;

import java.util.HashSet;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * TeaVM's {@code distinct} forgets what it has seen whenever its source hands over another batch, as a concatenation
 * does. {@link JvmBehaviour} sends calls here.
 */
final class JvmStreams {
    private JvmStreams() {}

    static <T> Stream<T> distinct(Stream<T> stream) {
        return stream.filter(new HashSet<T>()::add);
    }

    static IntStream distinct(IntStream stream) {
        return stream.filter(new HashSet<Integer>()::add);
    }

    static DoubleStream distinct(DoubleStream stream) {
        return stream.filter(new HashSet<Double>()::add);
    }
}
