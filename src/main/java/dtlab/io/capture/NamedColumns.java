package dtlab.io.capture;

import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.io.capture.table.DurationUnit;
import dtlab.io.capture.table.TableHeader;
import dtlab.io.capture.table.TimeName;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Finds the frame times in a table of someone's own, from the names and units in its header. */
final class NamedColumns {
    /** A clock that is read less often than this, in seconds, is read once in many frames. */
    private static final double LONGEST_TICK = 0.45;

    /** Why a column might hold the frame times, the best reason first. */
    private enum Reason {
        UNSCALED_LENGTH,
        LENGTH,
        BARE_UNIT,
        TIMESTAMPS,
        ANY_TIME
    }

    private record Candidate(int column, DurationUnit unit, Reason reason) {}

    private NamedColumns() {}

    /** Empty if no column has a unit, or if several have one and nothing tells them apart. */
    static Optional<FrameTimeColumn> guess(TableHeader header, Optional<DurationUnit> given) {
        List<Candidate> ranked = IntStream.range(
                        0, Math.min(TableHeader.MOST_SEARCHED, header.names().size()))
                .mapToObj(column -> candidate(header, column, given))
                .flatMap(Optional::stream)
                .filter(found -> found.reason() != Reason.TIMESTAMPS || ticksEachFrame(header, found))
                .sorted(Comparator.comparing(Candidate::reason))
                .toList();
        return ranked.stream()
                .findFirst()
                .filter(best -> best.reason() != Reason.ANY_TIME || ranked.size() == 1)
                .map(best -> read(header, best, true));
    }

    /** A column that the user chose. Empty if the table does not give its unit. */
    static Optional<FrameTimeColumn> chosen(TableHeader header, int column) {
        return candidate(header, column, Optional.empty()).map(found -> read(header, found, false));
    }

    private static Optional<Candidate> candidate(TableHeader header, int column, Optional<DurationUnit> given) {
        var name = TimeName.of(header.names().get(column));
        Optional<DurationUnit> stated = header.unit(column);
        if (stated.isEmpty() && (given.isEmpty() || !(name.isLength() || name.isClock()))) {
            return Optional.empty();
        }
        double[] values = header.numbers(column);
        return given.or(() -> stated)
                .filter(unit -> values.length > 0)
                .map(unit -> new Candidate(column, unit, reason(name, values)));
    }

    private static Reason reason(TimeName name, double[] values) {
        int steps = values.length - 1;
        long rises =
                IntStream.range(0, steps).filter(i -> values[i + 1] > values[i]).count();
        boolean keepsRising = values.length >= SampleList.PATTERN_ROWS && rises >= 0.9 * steps;
        if (name.isLength()) {
            // Android's frameTimeNanos is a timestamp, but a dt that keeps rising is a game that is slowing down.
            if (keepsRising && name.isClock()) {
                return Reason.TIMESTAMPS;
            }
            return name.isUnscaled() ? Reason.UNSCALED_LENGTH : Reason.LENGTH;
        }
        boolean countsUp = steps >= 2 && (name.isClock() ? rises >= 0.75 * steps : values[0] == 0 && rises == steps);
        if (keepsRising || countsUp) {
            return Reason.TIMESTAMPS;
        }
        return name.isBare() ? Reason.BARE_UNIT : Reason.ANY_TIME;
    }

    private static boolean ticksEachFrame(TableHeader header, Candidate clock) {
        double[] times = header.numbers(clock.column());
        double step = SampleList.median(IntStream.range(1, times.length).mapToDouble(i -> times[i] - times[i - 1]));
        return step / Math.pow(10, clock.unit().places) < LONGEST_TICK;
    }

    private static FrameTimeColumn read(TableHeader header, Candidate found, boolean guessed) {
        if (GenericTable.hasSplitDecimals(header)) {
            throw new InputError("capture.split");
        }
        boolean timestamps = found.reason() == Reason.TIMESTAMPS;
        String name = header.names().get(found.column());
        Text said = Message.of(
                timestamps ? "capture.guess.timestamps" : "capture.guess.column",
                name.isEmpty() ? String.valueOf(found.column() + 1) : Names.quote(name),
                found.unit().word());
        return new FrameTimeColumn(
                GenericTable.NAME,
                found.column(),
                -1,
                found.unit(),
                guessed || timestamps ? List.of(said) : List.of(),
                timestamps,
                UnaryOperator.identity());
    }
}
