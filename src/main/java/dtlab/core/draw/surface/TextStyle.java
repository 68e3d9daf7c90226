package dtlab.core.draw.surface;

/** A font and its size. Nothing is set smaller than {@link #SMALL}. */
public record TextStyle(FontFace face, double size) {
    public static final TextStyle SMALL = new TextStyle(FontFace.REGULAR, 14);
    public static final TextStyle STRONG = new TextStyle(FontFace.BOLD, 14);
    public static final TextStyle HEADING = new TextStyle(FontFace.BOLD, 17);
    public static final TextStyle CODE = new TextStyle(FontFace.CODE, 14);

    public TextStyle sized(double value) {
        return new TextStyle(face, value);
    }

    /** The distance from one line to the next. */
    public double leading() {
        return Math.ceil(size * 1.27);
    }
}
