package dtlab.core.format.value;

import dtlab.core.experiment.settings.Limits;
import dtlab.core.experiment.settings.Range;
import dtlab.core.format.yaml.DecimalCommas;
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
public record NumberRange(Kind kind, double min, double max, List<String> units, boolean switchable) {
    /** What a value measures. */
    public enum Kind {
        NUMBER,
        WHOLE,
        TIME,
        /** A time of about one frame, where a large bare number is refused. */
        BRIEF_TIME
    }

    private static final Set<String> OFF = Set.of("off", "none", "false", "no", "关", "关闭");

    public static final NumberRange DURATION = of(Range.DURATION);
    public static final NumberRange MOMENT = of(Range.MOMENT);
    public static final NumberRange FRAME = of(Range.FRAME);
    public static final NumberRange UPTIME = of(Range.UPTIME);
    public static final NumberRange FPS = of(Range.FPS);
    public static final NumberRange SHARE = of(Range.SHARE);

    public static NumberRange of(Range range) {
        return switch (range.unit()) {
            case COUNT -> of(Kind.WHOLE, range);
            case SECONDS -> of(Kind.TIME, range);
            case FRAME_SECONDS -> of(Kind.BRIEF_TIME, range);
            case FRAMES_PER_SECOND -> of(Kind.NUMBER, range, "fps", "hz", "帧");
            case FACTOR -> of(Kind.NUMBER, range, "x", "%", "倍");
            case SHARE -> of(Kind.NUMBER, range, "%");
        };
    }

    private static NumberRange of(Kind kind, Range range, String... units) {
        return new NumberRange(kind, range.min(), range.max(), List.of(units), range.switchable());
    }

    public static NumberRange of(Param param) {
        String unit = Quantity.plain(param.unit());
        return new NumberRange(Kind.NUMBER, param.min(), param.max(), List.of(unit, unit.replace("2", "^2")), false);
    }

    /** {@code name} is the value's key, for errors. */
    public double read(YamlNode node, String name) {
        return node.as(name, text -> parse(name, text));
    }

    public double parse(String name, String typed) {
        if (switchable && OFF.contains(Quantity.plain(typed))) {
            return Double.POSITIVE_INFINITY;
        }
        DecimalCommas.refuseIn(typed);
        double value = isTime() ? Times.parse(name, typed, kind == Kind.BRIEF_TIME) : number(typed);
        if (!(value >= min && value <= max) || (kind == Kind.WHOLE && value != Math.rint(value))) {
            throw new InputError("error.range", name, Names.quote(typed.strip()), allowed());
        }
        return value;
    }

    public boolean isTime() {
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
        String form = min == Range.POSITIVE ? "positive" : kind == Kind.WHOLE ? "whole" : isTime() ? "time" : "number";
        Text range = Message.of("error.range." + form, write(min), upper);
        return switchable ? Message.of("error.range.off", range) : range;
    }

    public String write(double value) {
        if (value == Double.POSITIVE_INFINITY) {
            return "off";
        }
        return isTime() ? Times.show(value) : Fractions.of(value).orElse(Numbers.exact(value));
    }
}
