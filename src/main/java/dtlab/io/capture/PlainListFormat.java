package dtlab.io.capture;

import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.io.capture.table.DurationUnit;
import dtlab.io.capture.table.TableHeader;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** One number to a line and no header: milliseconds by convention, unless they are too small for that. */
final class PlainListFormat implements TableFormat {
    @Override
    public String name(TableHeader header) {
        return "plain";
    }

    @Override
    public boolean matches(TableHeader header) {
        return header.names().stream().allMatch(String::isEmpty)
                && header.numericColumns().size() == 1;
    }

    @Override
    public FrameTimeColumn columns(TableHeader header, Optional<DurationUnit> unit) {
        int column = header.pick(header.numericColumns().get(0));
        Optional<DurationUnit> stated = unit.or(() -> header.unit(column));
        if (stated.isPresent()) {
            return new FrameTimeColumn(name(header), column, -1, stated.get(), List.of());
        }
        double typical = SampleList.median(Arrays.stream(header.numbers(column)));
        DurationUnit guessed =
                DurationUnit.guess(typical).filter(DurationUnit.S::equals).orElse(DurationUnit.MS);
        List<Text> said = typical <= 1
                ? List.of(Message.of("capture.guess.unit", Numbers.significant(typical, 3), guessed.word()))
                : List.of();
        return new FrameTimeColumn(name(header), column, -1, guessed, said);
    }
}
