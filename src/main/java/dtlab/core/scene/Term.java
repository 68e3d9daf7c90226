package dtlab.core.scene;

import dtlab.core.text.Numbers;

/** A rate in a listing: a constant, or an expression where {@code constant} is NaN. */
public record Term(double constant, String expression) {
    public static final Term ZERO = of(0);

    public static Term of(double constant) {
        return new Term(constant, Numbers.exact(constant));
    }

    /** The expression must bind at least as tightly as a product. */
    public static Term of(String expression) {
        return new Term(Double.NaN, expression);
    }

    public boolean isConstant() {
        return !Double.isNaN(constant);
    }
}
