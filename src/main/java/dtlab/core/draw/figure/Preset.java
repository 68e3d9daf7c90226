package dtlab.core.draw.figure;

import dtlab.core.experiment.Layout;

/** Where a figure will be used. A narrower place gets fewer drawing units, so its text stays legible at that size. */
public enum Preset {
    /** 16:9 and 13.3 in wide; the smallest text is 13 pt. */
    SLIDE(1024, 960, 540, 1920),
    /**
     * 6.5 in wide at 300 dpi; the smallest text is 8 pt. It is at most 8 in high, which leaves an inch of a letter
     * page's text block for a caption, and more of an A4 page's.
     */
    PAGE(810, 468, 576, 1950),
    /** 3.3 in wide at 300 dpi, and otherwise as a page. */
    COLUMN(410, 240, 576, 1000);

    /** The width in drawing units. */
    public final double units;

    /** The printed width. */
    public final double points;

    /** In drawing units. */
    final double greatestHeight;

    public final int pixels;

    Preset(double units, double points, double greatestHeightPoints, int pixels) {
        this.units = units;
        this.points = points;
        this.pixels = pixels;
        greatestHeight = Math.floor(greatestHeightPoints * units / points);
    }

    /** The layout to use when none is asked for. A file's columns are meant for a wide window. */
    public Layout defaultLayout(Layout ofFile) {
        return this == COLUMN && ofFile == Layout.COLUMNS ? Layout.ROWS : ofFile;
    }
}
