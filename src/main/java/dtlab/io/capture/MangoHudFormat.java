package dtlab.io.capture;

import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.io.capture.table.DurationParser;
import dtlab.io.capture.table.DurationUnit;
import dtlab.io.capture.table.TableHeader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** MangoHud's log. It does not name its unit, which changed in 0.6.9, so the unit is inferred from fps times frametime. */
final class MangoHudFormat implements TableFormat {
    @Override
    public String name(TableHeader header) {
        return "mangohud";
    }

    @Override
    public boolean matches(TableHeader header) {
        return header.has("fps", "frametime")
                && (header.find("cpu_load", "gpu_load", "elapsed") >= 0
                        || header.head().stream()
                                .limit(header.line())
                                .anyMatch(line -> line.matches("(?i)\\W*os\\W+cpu\\W+gpu.*")));
    }

    @Override
    public FrameTimeColumn columns(TableHeader header, Optional<DurationUnit> given) {
        double[] rates = values(header, "fps");
        double[] lengths = values(header, "frametime");
        DurationUnit unit = given.orElseGet(() ->
                unit(SampleList.median(IntStream.range(0, rates.length).mapToDouble(i -> rates[i] * lengths[i]))));
        var warnings = new ArrayList<Text>();
        if (given.isEmpty() && unit == DurationUnit.US) {
            warnings.add(Message.of("capture.mangohud.micro"));
        }
        double[] elapsed = values(header, "elapsed");
        double gap = SampleList.median(IntStream.range(1, elapsed.length).mapToDouble(i -> elapsed[i] - elapsed[i - 1]))
                / 1e9;
        if (gap > 1.5 * SampleList.median(Arrays.stream(lengths)) / Math.pow(10, unit.places)) {
            warnings.add(Message.of("capture.mangohud.sampled", Numbers.span(gap)));
        }
        return new FrameTimeColumn(name(header), header.find("frametime"), -1, unit, warnings);
    }

    private static DurationUnit unit(double unitsInASecond) {
        return Stream.of(DurationUnit.MS, DurationUnit.US)
                .filter(unit -> Math.abs(Math.log10(unitsInASecond) - unit.places) < 1)
                .findFirst()
                .orElseThrow(() -> new InputError("capture.unit.needed", "frametime"));
    }

    private static double[] values(TableHeader header, String name) {
        int column = header.find(name);
        return header.sample().stream()
                .mapToDouble(
                        row -> column >= 0 && column < row.size() ? DurationParser.plain(row.get(column)) : Double.NaN)
                .toArray();
    }
}
