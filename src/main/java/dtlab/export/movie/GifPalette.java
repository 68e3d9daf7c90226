package dtlab.export.movie;

import dtlab.core.draw.figure.Movie;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;

/**
 * The 255 colours of a GIF: the movie's own, and then the colours of some sample frames that these match worst, such
 * as the soft edges of text. All frames share it and a pixel takes the nearest colour, with no dithering, so nothing
 * flickers.
 */
final class GifPalette {
    /** The index that leaves a pixel as the frame before had it. */
    static final int UNCHANGED = 255;

    private static final int RGB = 0xFFFFFF;
    private static final int SAMPLES = 6;
    private static final int CACHE_BITS = 16;

    private final int[] colours;
    /** Recent look-ups. Each entry has an RGB value in its top three bytes, and the palette index in the lowest. */
    private final int[] cache = new int[1 << CACHE_BITS];

    GifPalette(Movie movie, MovieRasterizer rasterizer) {
        Set<Integer> chosen = movie.colours().stream()
                .map(colour -> colour & RGB)
                .distinct()
                .limit(UNCHANGED)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        addWorstMatched(chosen, histogram(movie, rasterizer));
        colours = chosen.stream().mapToInt(Integer::intValue).toArray();
        Arrays.fill(cache, colours[0] << 8);
    }

    /** How many pixels of each colour the sample frames have. */
    private static Map<Integer, Integer> histogram(Movie movie, MovieRasterizer rasterizer) {
        var counts = new TreeMap<Integer, Integer>();
        for (int sample = 1; sample <= SAMPLES; sample++) {
            int[] pixels = rasterizer.at(movie.seconds() * sample / SAMPLES);
            int start = 0;
            for (int i = 1; i <= pixels.length; i++) {
                if (i == pixels.length || pixels[i] != pixels[start]) {
                    counts.merge(pixels[start] & RGB, i - start, Integer::sum);
                    start = i;
                }
            }
        }
        return counts;
    }

    private static void addWorstMatched(Set<Integer> chosen, Map<Integer, Integer> histogram) {
        int[] seen = histogram.keySet().stream().mapToInt(Integer::intValue).toArray();
        int[] counts = histogram.values().stream().mapToInt(Integer::intValue).toArray();
        long[] error = new long[seen.length];
        Arrays.fill(error, Long.MAX_VALUE);
        IntConsumer account =
                colour -> Arrays.setAll(error, i -> Math.min(error[i], (long) counts[i] * distance(seen[i], colour)));
        chosen.forEach(account::accept);
        while (chosen.size() < UNCHANGED) {
            int worst = 0;
            for (int i = 1; i < error.length; i++) {
                worst = error[i] > error[worst] ? i : worst;
            }
            if (!chosen.add(seen[worst])) {
                return;
            }
            account.accept(seen[worst]);
        }
    }

    /** Squared, and weighted roughly as the eye does. */
    private static int distance(int one, int other) {
        int red = (one >> 16) - (other >> 16);
        int green = (one >> 8 & 0xFF) - (other >> 8 & 0xFF);
        int blue = (one & 0xFF) - (other & 0xFF);
        return 3 * red * red + 4 * green * green + 2 * blue * blue;
    }

    byte indexOf(int pixel) {
        int rgb = pixel & RGB;
        int slot = (rgb * 0x9E3779B1) >>> (32 - CACHE_BITS);
        if (cache[slot] >>> 8 != rgb) {
            int nearest = 0;
            for (int i = 1; i < colours.length; i++) {
                nearest = distance(rgb, colours[i]) < distance(rgb, colours[nearest]) ? i : nearest;
            }
            cache[slot] = rgb << 8 | nearest;
        }
        return (byte) cache[slot];
    }

    IndexColorModel model() {
        return new IndexColorModel(8, 256, Arrays.copyOf(colours, 256), 0, false, UNCHANGED, DataBuffer.TYPE_BYTE);
    }
}
