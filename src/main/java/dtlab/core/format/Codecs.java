package dtlab.core.format;

import dtlab.core.experiment.KeyPress;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Range;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.experiment.settings.ValueType;
import dtlab.core.format.value.NumberRange;
import dtlab.core.format.value.Quantity;
import dtlab.core.format.value.Times;
import dtlab.core.format.yaml.PastedText;
import dtlab.core.format.yaml.YamlNode;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.core.time.ClockJump;
import dtlab.core.time.FrameList;
import dtlab.core.time.Pacing;
import dtlab.core.time.Schedule;
import dtlab.core.time.Stall;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * The codecs for each kind of value, from which {@link SettingFields} and {@link ExperimentFields} are put together.
 */
final class Codecs {
    private static final List<String> PRESS_KEYS = List.of("at", "key", "for");
    private static final List<String> PRESS_KEYS_WITH_GAME_TIME = List.of("at", "key", "for", "gameAt", "gameFor");
    private static final Codec<KeyPress.Button> BUTTON = choice(KeyPress.Button.values(), "noun.button");

    /** Game time can run far ahead of real time. */
    private static final NumberRange GAME_MOMENT = NumberRange.UPTIME;

    static final Codec<Long> SEED = of((node, name, context) -> node.as(name, Codecs::seed), Object::toString);
    static final Codec<Text> TEXT = of((node, name, context) -> TextCodec.read(node, name), TextCodec::write);
    static final Codec<String> PLOT = of((node, name, context) -> node.as(name, text -> text), TextCodec::quote);
    static final Codec<Rule> RULE = of(Codecs::rule, rule -> TextCodec.quote(rule.source()));
    static final Codec<String> NAME = of(
            (node, name, context) -> node.isBlank() ? "" : node.as(name, String::strip),
            text -> text.isEmpty() ? "\"\"" : TextCodec.quote(text));
    static final Codec<Stall> STALL = timed("for", "250ms", NumberRange.MOMENT, Stall::new, Stall::at, Stall::length);
    static final Codec<ClockJump> CLOCK_JUMP =
            timed("by", "-1h", NumberRange.of(Range.CLOCK_JUMP), ClockJump::new, ClockJump::at, ClockJump::by);
    static final Codec<KeyPress> PRESS = of(
            Codecs::press,
            press -> "{at: " + Times.show(press.at()) + ", key: " + BUTTON.write(press.button()) + ", for: "
                    + Times.show(press.length())
                    + (press.hasOwnGameTime()
                            ? ", gameAt: " + Times.show(press.gameAt()) + ", gameFor: " + Times.show(press.gameLength())
                            : "")
                    + "}");

    @FunctionalInterface
    private interface Parser<T> {
        T read(YamlNode node, String name, Codec.Context context);
    }

    private record SimpleCodec<T>(Parser<T> parser, Function<T, String> printer, List<String> choices, boolean isTime)
            implements Codec<T> {
        @Override
        public T read(YamlNode node, String name, Context context) {
            return parser.read(node, name, context);
        }

        @Override
        public String write(T value) {
            return printer.apply(value);
        }
    }

    private Codecs() {}

    private static <T> Codec<T> of(Parser<T> parser, Function<T, String> printer) {
        return new SimpleCodec<>(parser, printer, List.of(), false);
    }

    private static <T> Codec<T> inUnitOf(NumberRange range, Parser<T> parser, Function<T, String> printer) {
        return new SimpleCodec<>(parser, printer, List.of(), range.isTime());
    }

    /** The codec that follows from a key's type. */
    @SuppressWarnings("unchecked") // each kind of ValueType fixes its T
    static <T> Codec<T> of(Key<T> key) {
        ValueType<T> type = key.type();
        if (type instanceof ValueType.Numeric numeric) {
            return (Codec<T>) number(NumberRange.of(numeric.range()));
        }
        if (type instanceof ValueType.Scheduled scheduled) {
            return (Codec<T>) schedule(NumberRange.of(scheduled.range()), (Schedule) Settings.NONE.get(key));
        }
        if (type instanceof ValueType.OneOf<T> oneOf) {
            return choice(oneOf);
        }
        if (type instanceof ValueType.SomeOf<?> someOf) {
            return (Codec<T>) list(choice(someOf.item()));
        }
        throw new IllegalArgumentException(key + " has a structure of its own, and needs a codec in SettingFields");
    }

    static Codec<Double> number(NumberRange range) {
        return inUnitOf(range, (node, name, context) -> range.read(node, name), range::write);
    }

    private static <T> Codec<T> choice(ValueType.OneOf<T> type) {
        return choice(type.all(), type.nameOf(), type.nounKey());
    }

    static <T> Codec<T> choice(List<T> all, Function<T, String> nameOf, String nounKey) {
        return new SimpleCodec<>(
                (node, name, context) -> node.as(name, text -> Names.pick(PastedText.name(text), all, nameOf, nounKey)),
                nameOf,
                all.stream().map(nameOf).toList(),
                false);
    }

    /** Constants are written in lower case with hyphens. */
    static <E extends Enum<E>> Codec<E> choice(E[] all, String nounKey) {
        return choice(List.of(all), Names::of, nounKey);
    }

    static <T> Codec<List<T>> list(Codec<T> item) {
        return of(
                (node, name, context) -> node.asList().stream()
                        .map(each -> item.read(each, name, context))
                        .toList(),
                values -> values.stream().map(item::write).collect(Collectors.joining(", ", "[", "]")));
    }

    /** A map of {@code at} and one other key. */
    private static <T> Codec<T> timed(
            String key,
            String sample,
            NumberRange range,
            BiFunction<Double, Double, T> make,
            ToDoubleFunction<T> at,
            ToDoubleFunction<T> other) {
        return of(
                (node, name, context) -> {
                    List<YamlNode> parts =
                            node.asRecord(name, "{at: 1s, " + key + ": " + sample + "}", List.of("at", key));
                    return make.apply(
                            NumberRange.MOMENT.read(parts.get(0), name + ".at"),
                            range.read(parts.get(1), key.equals("value") ? name : name + "." + key));
                },
                value -> "{at: " + Times.show(at.applyAsDouble(value)) + ", " + key + ": "
                        + range.write(other.applyAsDouble(value)) + "}");
    }

    /** One value, or a list of changes. Before the first change the value is that of {@code defaultValue}. */
    private static Codec<Schedule> schedule(NumberRange range, Schedule defaultValue) {
        String sample = range.write(defaultValue.at(0));
        Codec<Schedule.Change> change =
                timed("value", sample, range, Schedule.Change::new, Schedule.Change::at, Schedule.Change::value);
        return inUnitOf(
                range,
                (node, name, context) -> {
                    if (node instanceof YamlNode.Scalar) {
                        return Schedule.constant(range.read(node, name));
                    }
                    var changes = new TreeMap<Double, Schedule.Change>();
                    for (YamlNode item : node.asList()) {
                        Schedule.Change next = change.read(item, name, context);
                        if (changes.put(next.at(), next) != null) {
                            throw item.error("error.schedule.twice", name, Times.show(next.at()));
                        }
                    }
                    if (changes.isEmpty()) {
                        throw node.error("error.blank", name);
                    }
                    changes.putIfAbsent(0.0, defaultValue.changes().get(0));
                    return new Schedule(List.copyOf(changes.values()));
                },
                value -> value.isConstant()
                        ? range.write(value.at(0))
                        : list(change).write(value.changes()));
    }

    static Codec<Pacing> rate(Pacing defaultValue) {
        Codec<Schedule> fps = schedule(NumberRange.FPS, ((Pacing.Rate) defaultValue).fps());
        return of(
                (node, name, context) -> new Pacing.Rate(fps.read(node, name, context)),
                pacing -> fps.write(((Pacing.Rate) pacing).fps()));
    }

    static Codec<Pacing> frames() {
        return inUnitOf(NumberRange.FRAME, Codecs::frameList, pacing -> {
            var frames = (FrameList) pacing;
            var text = new StringBuilder("[");
            for (int i = 0; i < frames.size(); i++) {
                text.append(i == 0 ? "" : ", ").append(Times.show(frames.get(i)));
            }
            return text.append(']').toString();
        });
    }

    private static Pacing frameList(YamlNode node, String name, Codec.Context context) {
        if (CapturedFrames.isNamedBy(node, context)) {
            return CapturedFrames.read(node, name, context);
        }
        List<YamlNode> items = node.asList();
        if (items.isEmpty()) {
            throw node.error("error.blank", name);
        }
        var seconds = new double[items.size()];
        Arrays.setAll(seconds, i -> NumberRange.FRAME.read(items.get(i), name));
        return new FrameList(seconds);
    }

    private static KeyPress press(YamlNode node, String name, Codec.Context context) {
        String example = "{at: 1s, key: jump, for: 100ms}";
        boolean hasGameTime = node.asEntries(name, example).size() > PRESS_KEYS.size();
        List<YamlNode> parts = hasGameTime
                ? node.asRecord(
                        name,
                        "{at: 1s, key: jump, for: 100ms, gameAt: 500ms, gameFor: 50ms}",
                        PRESS_KEYS_WITH_GAME_TIME)
                : node.asRecord(name, example, PRESS_KEYS);
        double at = NumberRange.MOMENT.read(parts.get(0), name + ".at");
        KeyPress.Button button = BUTTON.read(parts.get(1), name + ".key", context);
        double length = NumberRange.MOMENT.read(parts.get(2), name + ".for");
        return hasGameTime
                ? new KeyPress(
                        at,
                        button,
                        length,
                        GAME_MOMENT.read(parts.get(3), name + ".gameAt"),
                        GAME_MOMENT.read(parts.get(4), name + ".gameFor"))
                : new KeyPress(at, button, length);
    }

    private static Rule rule(YamlNode node, String name, Codec.Context context) {
        String source = node.isBlank() ? "" : node.as(name, text -> text);
        try {
            Rule rule = Rule.parse(source);
            new LaneSetup(context.scene(), Settings.NONE).check(rule);
            return rule;
        } catch (InputError e) {
            // The lines of a block scalar start on the line after its key.
            int line = node.line() + (node.line() > 0 && source.endsWith("\n") ? e.line() : 0);
            throw new InputError("rule.error.place", e.line(), e.column(), e.reason()).atLine(line);
        }
    }

    private static long seed(String typed) {
        try {
            return Quantity.parse(typed)
                    .filter(number -> number.unit().isEmpty())
                    .map(number ->
                            number.numerator().divide(number.denominator()).longValueExact())
                    .orElseThrow(ArithmeticException::new);
        } catch (ArithmeticException e) {
            Text allowed = Message.of("error.range.whole", Long.MIN_VALUE, Long.MAX_VALUE);
            throw new InputError("error.range", "seed", Names.quote(typed), allowed);
        }
    }
}
