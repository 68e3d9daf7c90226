package dtlab.export.movie;

import dtlab.core.draw.figure.Drawing;
import dtlab.core.draw.figure.Movie;
import dtlab.core.draw.surface.DisplayList;
import dtlab.export.font.Glyph;
import dtlab.export.still.RasterSurface;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** Paints the frames of a movie, one after another, into one picture that is used again. */
final class MovieRasterizer {
    private final Movie movie;
    private final BufferedImage picture;
    private DisplayList shown = new DisplayList(Glyph::width);

    MovieRasterizer(Movie movie, int width, int height) {
        this.movie = movie;
        picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    }

    /** The height in pixels that keeps the movie's shape. */
    static double height(Movie movie, int width) {
        Drawing first = movie.at().apply(0);
        return width * first.height() / first.width();
    }

    /** The RGB pixels at a time, row by row. The next call paints over them, so the caller must not. */
    int[] at(double time) {

        Drawing drawing = movie.at().apply(time);
        var now = new DisplayList(Glyph::width);
        // Rounding the height can leave a sliver that the drawing does not cover.
        now.fillRect(
                0, 0, 2 * drawing.width(), 2 * drawing.height(), movie.colours().get(0));
        drawing.painter().accept(now);
        DisplayList before = shown;
        shown = now;
        RasterSurface.paint(
                new Drawing(drawing.width(), drawing.height(), surface -> now.paintOver(before, surface)), picture);
        return ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
    }

    /** Each frame shows the time at which it appears, except that the last shows the end of the movie. */
    int[] frame(long index, long count, int perSecond) {
        return at(index == count - 1 ? movie.seconds() : Math.min(movie.seconds(), (double) index / perSecond));
    }
}
