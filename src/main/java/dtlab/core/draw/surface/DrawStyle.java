package dtlab.core.draw.surface;

import dtlab.core.text.Lang;

/**
 * The colours and language that a picture is drawn in.
 *
 * @param thinnest the width of the finest line
 */
public record DrawStyle(Palette palette, Lang lang, double thinnest) {
    public static DrawStyle of(Palette palette, Lang lang) {
        return new DrawStyle(palette, lang, 1);
    }
}
