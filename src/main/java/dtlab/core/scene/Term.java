package dtlab.core.scene;

import dtlab.core.text.Numbers;

/**
 * A rate in a listing: a constant, or an expression where {@code constant} is NaN.
 *
 * @param param the scene's param that the constant is; else empty
 */
public record Term(double constant, String expression, String param) {
    public static final Term ZERO = of(0);

    public static Term of(double constant) {
        return param("", constant);
    }

    public static Term param(String name, double value) {
        return new Term(value, Numbers.exact(value), name);
    }

    /** The expression must bind at least as tightly as a product. */
    public static Term of(String expression) {
        return new Term(Double.NaN, expression, "");
    }

    public boolean isConstant() {
        return !Double.isNaN(constant);
    }
}
