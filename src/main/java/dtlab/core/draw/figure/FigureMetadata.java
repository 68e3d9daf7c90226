package dtlab.core.draw.figure;

import dtlab.core.text.Lang;
import java.nio.charset.StandardCharsets;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * What a still says about itself.
 *
 * @param experiment the YAML of the experiment that it shows
 */
public record FigureMetadata(String title, String description, Lang lang, String experiment) {
    private static final int PIECE = 1 << 16;

    /** The experiment in UTF-8, escaped and encoded a piece at a time, since it may list millions of frames. */
    public Iterable<byte[]> experimentBytes(UnaryOperator<String> escape) {
        return () -> IntStream.rangeClosed(0, experiment.length() / PIECE)
                .mapToObj(i -> escape.apply(experiment.substring(cut(i * PIECE), cut((i + 1) * PIECE)))
                        .getBytes(StandardCharsets.UTF_8))
                .iterator();
    }

    /** The nearest place that is inside the text and between two characters. */
    private int cut(int at) {
        if (at >= experiment.length()) {
            return experiment.length();
        }
        return at > 0 && Character.isLowSurrogate(experiment.charAt(at)) ? at - 1 : at;
    }
}
