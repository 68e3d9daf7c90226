package dtlab.draw;

import dtlab.text.Lang;

/**
 * What a picture is drawn with.
 *
 * @param thinnest the width of the finest line
 */
public record Look(Palette palette, Lang lang, double thinnest) {
    public static Look of(Palette palette, Lang lang) {
        return new Look(palette, lang, 1);
    }
}
