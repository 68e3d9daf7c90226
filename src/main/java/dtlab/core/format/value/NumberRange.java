package dtlab.core.format.value;

import dtlab.core.experiment.Limits;
import dtlab.core.format.Codec;
import dtlab.core.format.yaml.YamlNode;
import dtlab.core.scene.Param;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;

/**
 * The numbers or times that a key accepts, and how they are written.
 *
 * @param units what may follow a plain number, such as {@code fps}
 * @param switchable whether {@code off} is allowed, which reads as infinity
 */
public record NumberRange(Kind kind, double min, double max, List<String> units, boolean switchable)
        implements Codec<Double> {
    /** What a value measures. */
    public enum Kind {
        NUMBER,
        WHOLE,
        TIME,
        /** A time of about one frame, where a large bare number is refused. */
        BRIEF_TIME
    }

    /** As a lower bound: anything above 0. */
    private static final double POSITIVE = Double.MIN_VALUE;

    /** About 300 years: room for a clock that counts from 1970. */
    private static final double LONGEST_UPTIME = 1e10;

    private static final Set<String> OFF = Set.of("off", "none", "false", "no", "关", "关闭");

    public static final NumberRange DURATION = of(Kind.TIME, POSITIVE, Limits.DURATION_SECONDS);
    public static final NumberRange MOMENT = of(Kind.TIME, 0, Limits.DURATION_SECONDS);
    public static final NumberRange FRAME = of(Kind.BRIEF_TIME, POSITIVE, Limits.DURATION_SECONDS);
    public static final NumberRange UPTIME = of(Kind.TIME, 0, LONGEST_UPTIME);
    public static final NumberRange JUMP = of(Kind.TIME, -LONGEST_UPTIME, LONGEST_UPTIME);
    public static final NumberRange FPS = of(Kind.NUMBER, Limits.MIN_FPS, Limits.MAX_FPS, "fps", "hz", "帧");
    public static final NumberRange TIME_SCALE = of(Kind.NUMBER, 0, Limits.TIME_SCALE, "x", "%", "倍");
    public static final NumberRange SHARE = of(Kind.NUMBER, 0, 1, "%");
    public static final NumberRange STEPS = of(Kind.WHOLE, 1, (double) Limits.STEPS);

    private static NumberRange of(Kind kind, double min, double max, String... units) {
        return new NumberRange(kind, min, max, List.of(units), false);
    }

    public static NumberRange of(Param param) {
        String unit = Quantity.plain(param.unit());
        return of(Kind.NUMBER, param.min(), param.max(), unit, unit.replace("2", "^2"));
    }

    public NumberRange orOff() {
        return new NumberRange(kind, min, max, units, true);
    }

    @Override
    public Double read(YamlNode node, String name, Context context) {
        return node.as(name, text -> parse(name, text));
    }

    public double parse(String name, String typed) {
        if (switchable && OFF.contains(Quantity.plain(typed))) {
            return Double.POSITIVE_INFINITY;
        }
        double value = isTime() ? Times.parse(name, typed, kind == Kind.BRIEF_TIME) : number(typed);
        if (!(value >= min && value <= max) || (kind == Kind.WHOLE && value != Math.rint(value))) {
            throw new InputError("error.range", name, Names.quote(typed.strip()), allowed());
        }
        return value;
    }

    private boolean isTime() {
        return kind == Kind.TIME || kind == Kind.BRIEF_TIME;
    }

    /** NaN if it is not a number. */
    private double number(String typed) {
        String text = Quantity.plain(typed).replace('×', 'x');
        String unit = units.stream().filter(text::endsWith).findFirst().orElse("");
        return Quantity.parse(text.substring(0, text.length() - unit.length()))
                .filter(quantity -> quantity.unit().isEmpty())
                .map(quantity -> unit.equals("%") ? quantity.times(new BigDecimal("0.01")) : quantity.value())
                .orElse(Double.NaN);
    }

    private Text allowed() {
        String upper =
                write(max) + (isTime() && max == Limits.DURATION_SECONDS ? " (" + Numbers.exact(max) + "s)" : "");
        String form = min == POSITIVE ? "positive" : kind == Kind.WHOLE ? "whole" : isTime() ? "time" : "number";
        Text range = Message.of("error.range." + form, write(min), upper);
        return switchable ? Message.of("error.range.off", range) : range;
    }

    @Override
    public String write(Double value) {
        if (value == Double.POSITIVE_INFINITY) {
            return "off";
        }
        return isTime() ? Times.show(value) : Fractions.of(value).orElse(Numbers.exact(value));
    }
}
