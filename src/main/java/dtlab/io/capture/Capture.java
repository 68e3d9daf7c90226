package dtlab.io.capture;

import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.io.capture.table.TableHeader;
import java.util.ArrayList;
import java.util.List;

/**
 * What a capture holds.
 *
 * @param series all that have frames, the likeliest to be the game first
 * @param chosen the one that was asked for, or else the first
 */
public record Capture(String format, List<FrameSeries> series, FrameSeries chosen, List<Text> warnings) {
    static Capture of(String format, List<FrameSeries> series, CaptureOptions options, List<Text> warnings) {
        if (series.isEmpty()) {
            throw new InputError("capture.empty");
        }
        FrameSeries chosen = options.process().isBlank()
                ? series.get(0)
                : find(series, options.process().strip());
        var all = new ArrayList<>(warnings);
        double mean = chosen.frames().total() / chosen.frames().size();
        // Below 1 FPS or above 10,000, a wrong unit is likelier than a real game.
        if (mean > 1 || mean < 1e-4) {
            all.add(Message.of("capture.implausible", Numbers.span(mean)));
        }
        return new Capture(format, List.copyOf(series), chosen, List.copyOf(all));
    }

    private static FrameSeries find(List<FrameSeries> all, String wanted) {
        return all.stream()
                .filter(series -> series.isCalled(wanted))
                .findFirst()
                .orElseThrow(() -> {
                    List<String> labels = all.stream()
                            .map(FrameSeries::label)
                            .filter(label -> !label.isEmpty())
                            .toList();
                    return labels.isEmpty()
                            ? new InputError("capture.process.none", Names.quote(wanted))
                            : new InputError(
                                    "capture.process.unknown", Names.quote(wanted), TableHeader.listed(labels));
                });
    }
}
