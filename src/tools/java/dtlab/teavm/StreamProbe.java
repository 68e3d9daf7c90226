package dtlab.teavm;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The {@link Probe} for streams. TeaVM's pass their elements on in batches, so each kind of source is tried. */
final class StreamProbe {
    private static final List<Integer> FIRST = List.of(3, 1, 4, 1, 5);
    private static final List<Integer> SECOND = List.of(9, 2, 6, 5, 3, 5);

    private StreamProbe() {}

    static List<String> lines() {
        List<Supplier<Stream<Integer>>> sources = List.of(
                FIRST::stream,
                () -> Stream.concat(FIRST.stream(), SECOND.stream()),
                () -> Stream.concat(
                        Stream.concat(Stream.empty(), FIRST.stream().limit(2)),
                        SECOND.stream().sorted()),
                () -> Stream.of(FIRST, List.<Integer>of(), SECOND).flatMap(List::stream),
                () -> Stream.iterate(1, n -> n * 3 % 7).limit(9));
        List<Function<Stream<Integer>, Object>> uses = List.of(
                all -> all.distinct().toList(),
                all -> all.distinct().limit(5).toList(),
                all -> all.mapToInt(n -> n).distinct().sum(),
                all -> all.mapToDouble(n -> n).distinct().count(),
                all -> all.skip(3).limit(4).toList(),
                all -> all.skip(6).findFirst().orElse(-1),
                all -> all.limit(0).count(),
                all -> all.takeWhile(n -> n != 4 && n != 6).toList(),
                all -> all.dropWhile(n -> n != 4 && n != 6).toList(),
                all -> all.sorted(Comparator.comparing(n -> n % 2 == 0)).toList(),
                all -> all.max(Comparator.comparing(n -> n % 2)).orElse(-1),
                all -> all.min(Comparator.comparing(n -> n % 2)).orElse(-1),
                all -> all.reduce((a, b) -> 2 * a - b).orElse(-1),
                all -> all.filter(n -> n > 4).findFirst().orElse(-1),
                all -> all.allMatch(n -> n < 9),
                all -> all.flatMap(n -> Stream.of(n, -n)).skip(1).limit(6).toList(),
                all -> all.map(String::valueOf).collect(Collectors.joining(",")));
        var lines = new ArrayList<String>();
        for (int source = 0; source < sources.size(); source++) {
            for (int use = 0; use < uses.size(); use++) {
                lines.add("source " + source + "\tuse " + use + "\t"
                        + uses.get(use).apply(sources.get(source).get()));
            }
        }
        return lines;
    }
}
