package dtlab.draw;

/** A font and its size. Nothing is set smaller than {@link #SMALL}. */
public record Type(Face face, double size) {
    public static final Type SMALL = new Type(Face.REGULAR, 14);
    public static final Type STRONG = new Type(Face.BOLD, 14);
    public static final Type HEADING = new Type(Face.BOLD, 17);
    public static final Type CODE = new Type(Face.CODE, 14);

    public Type sized(double value) {
        return new Type(face, value);
    }

    /** The distance from one line to the next. */
    public double leading() {
        return Math.ceil(size * 1.27);
    }
}
