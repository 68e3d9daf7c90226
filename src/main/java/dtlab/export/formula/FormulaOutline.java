package dtlab.export.formula;

import dtlab.core.text.InputError;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A formula as one shape, to be filled in the colour of the text around it. Lengths are in {@link #EM}ths of that
 * text's size. The origin is the left end of the baseline, and y grows downwards.
 *
 * @param path as in an SVG, for the non-zero rule
 * @param ascent how far it reaches above the baseline
 * @param descent how far it reaches below
 */
public record FormulaOutline(String path, int width, int ascent, int descent) {
    public static final int EM = 1000;

    /** A stroke of this width along the outline gives TeX's thin letters the weight of the text. */
    public static final int STROKE = 12;

    private static final int MOST_KEPT = 256;
    private static final Map<String, FormulaOutline> KEPT = new LinkedHashMap<>();

    /**
     * The library is loaded by the first call. An {@link InputError} says what is wrong with the TeX.
     *
     * @param display whether it stands on a line of its own, where fractions and sums are set larger
     */
    public static synchronized FormulaOutline of(String tex, boolean display) {
        if (KEPT.size() > MOST_KEPT) {
            KEPT.remove(KEPT.keySet().iterator().next());
        }
        return KEPT.computeIfAbsent(display + tex, key -> Typesetter.set(tex, display));
    }

    public int height() {
        return ascent + descent;
    }
}
