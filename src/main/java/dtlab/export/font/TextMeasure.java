package dtlab.export.font;

import dtlab.core.draw.surface.MeasuringSurface;
import dtlab.core.draw.surface.Surface;

/** Measures text as every exported format sets it. */
public final class TextMeasure {
    private TextMeasure() {}

    public static Surface surface() {
        return new MeasuringSurface(Glyph::width);
    }
}
