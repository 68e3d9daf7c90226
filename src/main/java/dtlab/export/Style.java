package dtlab.export;

import dtlab.draw.Palette;

/** A figure's colours. */
public enum Style {
    LIGHT,
    DARK,
    GREYSCALE,
    /** The light colours with no background. */
    TRANSPARENT;

    Palette palette() {
        return this == DARK ? Palette.DARK : this == GREYSCALE ? Palette.GREYSCALE : Palette.LIGHT;
    }
}
