package dtlab.export.movie;

import dtlab.core.draw.figure.Movie;
import dtlab.core.experiment.Progress;
import dtlab.core.text.InputError;
import dtlab.export.movie.GifStream.Patch;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/**
 * Writes a movie as a GIF that loops for ever. Delays are in hundredths of a second and browsers stretch those under
 * two, so there are 50 frames a second. A frame holds only what changed, and one in which nothing did lengthens the
 * frame before it.
 */
public final class GifWriter {
    private static final int PER_SECOND = 50;
    private static final int DELAY = 100 / PER_SECOND;
    private static final int LONGEST_DELAY = 0xFFFF;
    private static final int LONGEST_SIDE = 8192;

    private final int width;
    private final int height;
    private final GifPalette palette;
    private final IndexColorModel model;
    private final int[] shown;

    private GifWriter(int width, int height, GifPalette palette) {
        this.width = width;
        this.height = height;
        this.palette = palette;
        model = palette.model();
        shown = new int[width * height];
    }

    /** Leaves {@code out} open. */
    public static void write(Movie movie, int widthPixels, Progress progress, OutputStream out) throws IOException {
        int height = (int) Math.max(1, Math.round(MovieRasterizer.height(movie, widthPixels)));
        if (widthPixels < 1 || Math.max(widthPixels, height) > LONGEST_SIDE) {
            throw new InputError("error.gif.size", widthPixels + "×" + height, String.valueOf(LONGEST_SIDE));
        }
        var rasterizer = new MovieRasterizer(movie, widthPixels, height);
        long total = Math.max(2 * DELAY, Math.round(movie.seconds() * 100));
        new GifWriter(widthPixels, height, new GifPalette(movie, rasterizer))
                .writeFrames(rasterizer, total, progress, new GifStream(out));
    }

    private void writeFrames(MovieRasterizer rasterizer, long total, Progress progress, GifStream gif)
            throws IOException {
        long count = total / DELAY;
        Patch waiting = patch(rasterizer.frame(0, count, PER_SECOND), 0, 0, width, height, true);
        int delay = DELAY;
        progress.report(1.0 / count);
        for (long index = 1; index < count; index++) {
            int[] pixels = rasterizer.frame(index, count, PER_SECOND);
            boolean changed = !Arrays.equals(pixels, shown);
            if (changed || delay + 2 * DELAY > LONGEST_DELAY) {
                gif.add(waiting, delay);
                waiting = changed ? changes(pixels) : patch(pixels, 0, 0, 1, 1, false);
                delay = 0;
            }
            delay += DELAY;
            progress.report((index + 1.0) / count);
        }
        gif.add(waiting, delay + (int) (total % DELAY));
        gif.finish();
    }

    /** The smallest patch that holds every changed pixel. */
    private Patch changes(int[] pixels) {
        int left = width;
        int top = height;
        int right = 0;
        int bottom = 0;
        for (int y = 0; y < height; y++) {
            int row = y * width;
            int from = Arrays.mismatch(pixels, row, row + width, shown, row, row + width);
            if (from >= 0) {
                int to = width;
                while (to > right && pixels[row + to - 1] == shown[row + to - 1]) {
                    to--;
                }
                left = Math.min(left, from);
                right = to;
                top = Math.min(top, y);
                bottom = y + 1;
            }
        }
        return patch(pixels, left, top, right, bottom, false);
    }

    private Patch patch(int[] pixels, int left, int top, int right, int bottom, boolean opaque) {
        var image = new BufferedImage(right - left, bottom - top, BufferedImage.TYPE_BYTE_INDEXED, model);
        byte[] indices = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        int next = 0;
        for (int y = top; y < bottom; y++) {
            for (int i = y * width + left; i < y * width + right; i++) {
                indices[next++] =
                        opaque || pixels[i] != shown[i] ? palette.indexOf(pixels[i]) : (byte) GifPalette.UNCHANGED;
                shown[i] = pixels[i];
            }
        }
        return new Patch(left, top, image);
    }
}
