package dtlab.teavm;

import org.teavm.jso.JSBody;

/** Arithmetic as a JVM does it, to run in a browser in place of TeaVM's. {@link JvmBehaviour} sends calls here. */
final class JvmMath {
    private JvmMath() {}

    static int toInt(double value) {
        return value >= Integer.MAX_VALUE
                ? Integer.MAX_VALUE
                : value <= Integer.MIN_VALUE ? Integer.MIN_VALUE : (int) value;
    }

    static long toLong(double value) {
        if (Math.abs(value) < 0x1p63) {
            return (long) value;
        }
        return value > 0 ? Long.MAX_VALUE : value < 0 ? Long.MIN_VALUE : 0;
    }

    static float toFloat(double value) {
        return nearestFloat(value);
    }

    static double rint(double value) {
        double up = nearestOrUp(value);
        return up - value == 0.5 && up % 2 != 0 ? up - 1 : up;
    }

    static long round(double value) {
        return toLong(nearestOrUp(value));
    }

    static int round(float value) {
        return toInt(nearestOrUp(value));
    }

    static double toRadians(double degrees) {
        return degrees * (Math.PI / 180);
    }

    static double toDegrees(double radians) {
        return radians * (180 / Math.PI);
    }

    static double ulp(double value) {
        double size = Math.abs(value);
        if (!Double.isFinite(size)) {
            return size;
        }
        double powerOfTwo = Double.longBitsToDouble(Double.doubleToRawLongBits(size) & 0x7FF0000000000000L);
        return Math.max(powerOfTwo * 0x1p-52, Double.MIN_VALUE);
    }

    static double copySign(double size, double sign) {
        return sign < 0 || 1 / sign < 0 ? -Math.abs(size) : Math.abs(size);
    }

    static double log10(double value) {
        return browser("log10", value, 0);
    }

    static double cbrt(double value) {
        return browser("cbrt", value, 0);
    }

    static double tanh(double value) {
        return browser("tanh", value, 0);
    }

    static double hypot(double x, double y) {
        return browser("hypot", x, y);
    }

    /** TeaVM's own parser can miss the nearest double by one. It is left with the odd forms, and with the errors. */
    static double parseDouble(String text) {
        double plain = parsePlainNumber(text);
        return Double.isNaN(plain) ? Double.parseDouble(text) : plain;
    }

    @JSBody(params = "x", script = "return Math.fround(x);")
    private static native float nearestFloat(double value);

    @JSBody(params = "x", script = "return Math.round(x);")
    private static native double nearestOrUp(double value);

    @JSBody(
            params = {"name", "x", "y"},
            script = "return Math[name](x, y);")
    private static native double browser(String function, double x, double y);

    @JSBody(params = "text", script = "return /^[-+.0-9eE]+$/.test(text) ? Number(text) : NaN;")
    private static native double parsePlainNumber(String text);
}
