package dtlab.io.capture;

import dtlab.core.format.CapturedFrames;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.core.time.FrameList;
import dtlab.io.capture.table.TableHeader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a capture holds.
 *
 * @param series all that have frames, the likeliest to be the game first
 * @param chosen the one that was asked for, or else the first
 */
public record Capture(String format, List<FrameSeries> series, FrameSeries chosen, List<Text> warnings) {
    static Capture of(String format, List<FrameSeries> series, CaptureOptions options, List<Text> warnings) {
        FrameSeries chosen = series.get(choose(series, options));
        var all = new ArrayList<>(warnings);
        FrameList frames = CapturedFrames.withoutFalseStart(chosen.frames());
        double mean = frames.total() / frames.size();
        // Below 1 FPS or above 10,000, a wrong unit is likelier than a real game.
        if (mean > 1 || mean < 1e-4) {
            all.add(Message.of("capture.implausible", Numbers.span(mean)));
        }
        return new Capture(format, List.copyOf(series), chosen, List.copyOf(all));
    }

    /** The index of the series that the options ask for. */
    static int choose(List<FrameSeries> series, CaptureOptions options) {
        if (series.isEmpty()) {
            throw new InputError("capture.empty");
        }
        return options.process().isBlank()
                ? 0
                : series.indexOf(find(series, options.process().strip()));
    }

    /** The same with only these seconds of the chosen series. A false start among them is pointed out. */
    public Capture between(double from, double to) {
        FrameList whole = chosen.frames();
        CapturedFrames.Part part = CapturedFrames.range(whole, from, to);
        FrameSeries cut = part.to() - part.from() == whole.size()
                ? chosen
                : chosen.withFrames(whole.slice(part.from(), part.to()));
        return new Capture(
                format,
                series.stream().map(one -> one.equals(chosen) ? cut : one).toList(),
                cut,
                warningsAfter(CapturedFrames.falseStart(whole, part)));
    }

    /** For a graph, in which a false start would leave no room for the real frames. */
    public Capture withoutFalseStarts() {
        List<FrameSeries> trimmed = series.stream()
                .map(one -> one.withFrames(CapturedFrames.withoutFalseStart(one.frames())))
                .toList();
        Optional<Text> said = Optional.of(chosen.frames())
                .filter(CapturedFrames::hasFalseStart)
                .map(frames -> Message.of("capture.first.dropped", Numbers.span(frames.get(0))));
        return new Capture(format, trimmed, trimmed.get(series.indexOf(chosen)), warningsAfter(said));
    }

    private List<Text> warningsAfter(Optional<Text> first) {
        return Stream.concat(first.stream(), warnings.stream()).toList();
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
