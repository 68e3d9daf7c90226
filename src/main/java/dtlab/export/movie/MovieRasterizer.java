package dtlab.export.movie;

import dtlab.core.draw.figure.Drawing;
import dtlab.core.draw.figure.Movie;
import dtlab.export.still.RasterSurface;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/** Paints the frames of a movie, one after another, into one picture that is used again. */
final class MovieRasterizer {
    private final Movie movie;
    private final BufferedImage picture;

    MovieRasterizer(Movie movie, int width, int height) {
        this.movie = movie;
        picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    }

    /** The height in pixels that keeps the movie's shape. */
    static double height(Movie movie, int width) {
        Drawing first = movie.at().apply(0);
        return width * first.height() / first.width();
    }

    /** The RGB pixels at a time, row by row. The next call overwrites them. */
    int[] at(double time) {
        int[] pixels = ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
        // Rounding the height can leave a sliver that the drawing does not cover.
        Arrays.fill(pixels, movie.colours().get(0));
        RasterSurface.paint(movie.at().apply(time), picture);
        return pixels;
    }

    /** Each frame shows the time at which it appears, except that the last shows the end of the movie. */
    int[] frame(long index, long count, int perSecond) {
        return at(index == count - 1 ? movie.seconds() : Math.min(movie.seconds(), (double) index / perSecond));
    }
}
