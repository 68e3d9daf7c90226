package dtlab.export;

import dtlab.core.draw.figure.Drawing;
import dtlab.core.draw.figure.Figure;
import dtlab.core.draw.figure.FigureOptions;
import dtlab.core.draw.figure.FigureStyle;
import dtlab.core.draw.figure.Preset;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.settings.Limits;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import dtlab.export.movie.GifWriter;
import dtlab.export.movie.Mp4Writer;
import dtlab.export.page.FigurePage;
import dtlab.export.page.PageOptions;
import dtlab.export.still.PdfWriter;
import dtlab.export.still.PngWriter;
import dtlab.export.still.SvgWriter;
import dtlab.io.AtomicFile;
import java.nio.file.Path;

/** Writes a figure as the kind of file that its name asks for. A failed or cancelled export leaves an old file as it was. */
public final class Exporter {
    static final long MOST_PIXELS = 100_000_000;
    private static final int LEAST_WIDTH = 100;
    private static final int MOVIE_WIDTH = 1280;

    private Exporter() {}

    public static void write(Figure figure, Path file, Progress progress) {
        write(figure, PageOptions.DEFAULT, file, progress);
    }

    /** {@code page} counts only if the file is a web page. */
    public static void write(Figure figure, PageOptions page, Path file, Progress progress) {
        FileKind kind = FileKind.of(file);
        int width = width(figure, kind);
        Preset preset = figure.options().preset();
        if (kind.moves()) {
            checkMovie(figure);
        }
        AtomicFile.write(file, out -> {
            switch (kind) {
                case PNG -> PngWriter.write(figure.still(), width, preset.points, figure.stamp(), out);
                case SVG -> SvgWriter.write(figure.still(), width, figure.stamp(), out);
                // A pixel of --width is a CSS pixel, three quarters of a point.
                case PDF ->
                    PdfWriter.write(
                            figure.still(),
                            figure.options().width() == 0 ? preset.points : width * 0.75,
                            figure.stamp(),
                            out);
                case GIF -> GifWriter.write(figure.movie(), width, progress, out);
                case MP4 -> Mp4Writer.write(figure.movie(), width, progress, out);
                case HTML -> FigurePage.write(figure, page, out);
            }
            progress.report(1);
        });
    }

    private static void checkMovie(Figure figure) {
        if (figure.options().style() == FigureStyle.TRANSPARENT) {
            throw new InputError("figure.error.transparent");
        }
        double seconds = figure.movie().seconds();
        if (!(seconds >= 0.04 && seconds <= Limits.DURATION_SECONDS)) {
            throw new InputError("figure.error.length", seconds, Limits.DURATION_SECONDS);
        }
    }

    static int askedWidth(FigureOptions options, FileKind kind) {
        int standard = switch (kind) {
            case GIF, MP4 -> Math.min(MOVIE_WIDTH, options.preset().pixels);
            case SVG -> (int) options.preset().units;
            default -> options.preset().pixels;
        };
        return options.width() == 0 ? standard : options.width();
    }

    /** The width in pixels, checked against the limits. */
    public static int width(Figure figure, FileKind kind) {
        int width = askedWidth(figure.options(), kind);
        Drawing drawing = figure.still();
        long height = Math.round(width * drawing.height() / drawing.width());
        if (width < LEAST_WIDTH || width * height > MOST_PIXELS) {
            throw new InputError("figure.error.size", width, height, LEAST_WIDTH);
        }
        return width;
    }

    /** Reads a width as it was typed, such as {@code 1280} or {@code 1280px}. */
    public static int parseWidth(String typed) {
        String digits = typed.strip().replaceFirst("(?i)\\s*px$", "");
        if (!digits.matches("0*[1-9]\\d{0,8}")) {
            throw new InputError("figure.error.width", Names.quote(typed), LEAST_WIDTH);
        }
        return Integer.parseInt(digits);
    }
}
