package dtlab.core.format;

import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Range;
import dtlab.core.experiment.settings.ValueType;
import dtlab.core.format.value.Quantity;
import dtlab.core.format.value.Times;
import dtlab.core.loop.engine.EngineOption;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Gives a number typed into a time's field the unit that the field showed: 30 over {@code 20ms} is {@code 30ms}. A fraction is
 * always seconds. Where the field showed no unit, as in {@code 1/15} or {@code off}, a number is seconds too, except that for a
 * time of about one frame a number from 1 up is milliseconds. All other text is left as it was typed.
 */
public final class TypedTimes {
    private TypedTimes() {}

    /** For a setting's field. */
    public static String of(Key<?> key, String typed, String shown) {
        Optional<Range.Unit> unit = key.type() instanceof ValueType.Numeric number
                ? Optional.of(number.range().unit())
                : key.type() instanceof ValueType.Scheduled schedule
                        ? Optional.of(schedule.range().unit())
                        : Optional.empty();
        if (unit.equals(Optional.of(Range.Unit.FRAME_SECONDS)) || key.equals(Keys.STEP_COST)) {
            return withUnit(typed, shown, true);
        }
        return unit.equals(Optional.of(Range.Unit.SECONDS)) ? withUnit(typed, shown, false) : typed;
    }

    /** For the field of an engine's setting. */
    public static String of(EngineOption option, String typed, String shown) {
        return option.kind() == EngineOption.Kind.TIME ? withUnit(typed, shown, true) : typed;
    }

    /** For the field of a run's length. */
    public static String ofDuration(String typed, String shown) {
        return withUnit(typed, shown, false);
    }

    /** For the values of a sweep, which take the unit of the first old value that has one. */
    public static List<String> ofSweep(String varied, List<String> typed, List<String> shown) {
        String example = shown.stream().filter(Times::hasUnit).findFirst().orElse("");
        UnaryOperator<String> value = varied.equals("duration")
                ? text -> ofDuration(text, example)
                : text -> Keys.ALL.stream()
                        .filter(key -> key.name().equals(varied))
                        .findFirst()
                        .map(key -> of(key, text, example))
                        .orElse(text);
        return typed.stream().map(value).toList();
    }

    private static String withUnit(String typed, String shown, boolean aboutOneFrame) {
        Optional<Quantity> bare = Quantity.parse(typed)
                .filter(number ->
                        number.unit().isEmpty() && !Quantity.plain(typed).contains("/"));
        if (bare.isEmpty()) {
            return typed;
        } else if (Times.hasUnit(shown)) {
            return typed.strip() + Quantity.parse(shown).orElseThrow().unit();
        }
        return aboutOneFrame && bare.get().value() >= 1 ? typed.strip() + "ms" : typed;
    }
}
