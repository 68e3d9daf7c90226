package dtlab.export;

import dtlab.core.draw.figure.Figure;
import dtlab.core.draw.figure.FigureOptions;
import dtlab.core.draw.figure.Preset;
import dtlab.core.experiment.Cost;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.cost.RunCost;
import dtlab.core.experiment.settings.Limits;

/** The work of writing figures and movies. Prices are in nanoseconds. */
public final class ExportCost {
    private static final double PAINTED_LANE = 1_000_000;
    private static final double PNG_PIXEL = 25;
    private static final double GIF_PIXEL = 7;
    private static final double MP4_PIXEL = 5;

    /** One lane in one frame of a movie. */
    private static final double MOVING_LANE = 300_000;

    /** An MP4's. A GIF has nearly as many. */
    private static final double FRAMES_A_SECOND = 60;

    /** Height over width, of a slide and of a usual figure on paper. */
    private static final double SLIDE_SHAPE = 9 / 16.0;

    private static final double PAPER_SHAPE = 0.75;

    private ExportCost() {}

    /** Of making a figure and writing it. A size that will be refused costs nothing to write. */
    public static Cost of(Experiment experiment, FigureOptions options, FileKind kind) {
        var prices = new RunCost();
        Cost figure = Figure.cost(experiment, options, prices);
        Experiment shown = Figure.chosen(experiment, options);
        double width = Exporter.askedWidth(options, kind);
        double pixels = width * width * (options.preset() == Preset.SLIDE ? SLIDE_SHAPE : PAPER_SHAPE);
        if (!kind.moves()) {
            return figure.plus(ofPainting(shown))
                    .plus(Cost.nanos(kind == FileKind.PNG && pixels <= Exporter.MOST_PIXELS ? pixels * PNG_PIXEL : 0));
        }
        double seconds = seconds(shown, options.span());
        if (!(seconds > 0 && seconds <= Limits.DURATION_SECONDS) || pixels > Exporter.MOST_PIXELS) {
            return figure;
        }
        double frames = seconds * FRAMES_A_SECOND;
        double frame = pixels * (kind == FileKind.GIF ? GIF_PIXEL : MP4_PIXEL)
                + shown.lanes().size() * MOVING_LANE;
        // The lanes' states are replayed as the movie goes along.
        return figure.plus(prices.run(shown)).plus(Cost.nanos(frames * frame));
    }

    private static double seconds(Experiment shown, FigureOptions.Span span) {
        double real = Math.min(shown.duration(), Double.isNaN(span.to()) ? shown.duration() : span.to()) - span.from();
        double folded = span.stalls() == FigureOptions.Stalls.FOLDED ? shown.stalledSeconds() / shown.duration() : 0;
        return real * Math.max(0, 1 - folded) / span.speed() + span.hold();
    }

    /** Of laying out and painting one picture of a run. */
    public static Cost ofPainting(Experiment experiment) {
        return Cost.nanos(PAINTED_LANE * experiment.lanes().size());
    }
}
