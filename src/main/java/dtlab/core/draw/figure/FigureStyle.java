package dtlab.core.draw.figure;

import dtlab.core.draw.surface.Palette;

/** A figure's colours. */
public enum FigureStyle {
    LIGHT,
    DARK,
    GREYSCALE,
    /** The light colours with no background. */
    TRANSPARENT;

    Palette palette() {
        return this == DARK ? Palette.DARK : this == GREYSCALE ? Palette.GREYSCALE : Palette.LIGHT;
    }
}
