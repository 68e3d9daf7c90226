package dtlab.export.font;

import java.awt.geom.Path2D;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Decodes a simple TrueType glyph: closed contours whose points are on the curve, or control quadratic Béziers. */
final class GlyphContours {
    private static final int ON_CURVE = 0x01;
    private static final int SHORT_X = 0x02;
    private static final int SHORT_Y = 0x04;
    private static final int REPEATED = 0x08;
    private static final int SAME_X = 0x10;
    private static final int SAME_Y = 0x20;

    private GlyphContours() {}

    static void read(ByteBuffer in, int count, Path2D path) {
        int[] starts = new int[count + 1];
        for (int i = 1; i <= count; i++) {
            starts[i] = in.getChar() + 1;
        }
        int hints = in.getChar();
        in.position(in.position() + hints);
        byte[] flags = new byte[starts[count]];
        int filled = 0;
        while (filled < flags.length) {
            byte flag = in.get();
            int times = (flag & REPEATED) == 0 ? 1 : 1 + (in.get() & 0xFF);
            Arrays.fill(flags, filled, filled + times, flag);
            filled += times;
        }
        double[] x = coordinates(in, flags, SHORT_X, SAME_X);
        double[] y = coordinates(in, flags, SHORT_Y, SAME_Y);
        for (int ring = 0; ring < count; ring++) {
            int first = starts[ring];
            int last = starts[ring + 1] - 1;
            path.moveTo(joint(x, flags, last, first), joint(y, flags, last, first));
            for (int i = first; i <= last; i++) {
                int next = i == last ? first : i + 1;
                if ((flags[i] & ON_CURVE) == 0) {
                    path.quadTo(x[i], y[i], joint(x, flags, i, next), joint(y, flags, i, next));
                } else if ((flags[i == first ? last : i - 1] & ON_CURVE) != 0) {
                    path.lineTo(x[i], y[i]);
                }
            }
            path.closePath();
        }
    }

    /** Where the curve is between two neighbours: at the one that is on it, or else halfway. */
    private static double joint(double[] values, byte[] flags, int point, int next) {
        if ((flags[point] & ON_CURVE) != 0) {
            return values[point];
        }
        return (flags[next] & ON_CURVE) != 0 ? values[next] : (values[point] + values[next]) / 2;
    }

    private static double[] coordinates(ByteBuffer in, byte[] flags, int shortBit, int sameBit) {
        double[] values = new double[flags.length];
        int value = 0;
        for (int i = 0; i < flags.length; i++) {
            boolean sameOrPositive = (flags[i] & sameBit) != 0;
            if ((flags[i] & shortBit) != 0) {
                value += (in.get() & 0xFF) * (sameOrPositive ? 1 : -1);
            } else if (!sameOrPositive) {
                value += in.getShort();
            }
            values[i] = value;
        }
        return values;
    }
}
