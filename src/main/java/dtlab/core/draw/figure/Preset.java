package dtlab.core.draw.figure;

/** Where a figure will be used. A narrower place gets fewer drawing units, so its text stays legible at that size. */
public enum Preset {
    /** 16:9 and 13.3 in wide; the smallest text is 13 pt. */
    SLIDE(1024, 576, 960, 1920),
    /** 6.5 in wide at 300 dpi; the smallest text is 8 pt. */
    PAGE(810, 0, 468, 1950),
    /** 3.3 in wide at 300 dpi; the smallest text is 8 pt. */
    COLUMN(410, 0, 240, 1000);

    public final double units;

    /** In units; 0 where it follows the content. */
    final double height;

    public final double points;
    public final int pixels;

    Preset(double units, double height, double points, int pixels) {
        this.units = units;
        this.height = height;
        this.points = points;
        this.pixels = pixels;
    }
}
