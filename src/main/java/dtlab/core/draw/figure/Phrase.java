package dtlab.core.draw.figure;

import dtlab.core.draw.LaneTrack;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.experiment.settings.ValueType;
import dtlab.core.format.SettingText;
import dtlab.core.loop.engine.Engine;
import dtlab.core.loop.engine.EngineOption;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.core.time.FrameList;
import dtlab.core.time.Pacing;
import dtlab.core.time.Schedule;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A setting in the words of a caption: a noun phrase in English ("a dt clamp of 20 ms"), and a clause in Chinese.
 *
 * @param subject what is set: a key's name, or a param's
 * @param value the value as a file has it
 */
record Phrase(Key<?> key, String subject, String value, Text words) {
    /** A longer list or schedule is only counted. The experiment that the figure carries has all of it. */
    private static final int MOST_LISTED = 3;

    private static final Set<Key<?>> TIMES = Set.of(Keys.CLAMP, Keys.STEP, Keys.STEP_COST, Keys.UPTIME);

    /** What a lane sets a key to: one phrase, or one for each of a map's numbers. A default needs none. */
    static List<Phrase> of(Key<?> key, LaneSetup lane) {
        Settings settings = lane.settings();
        if (key.equals(Keys.PACING)) {
            Pacing pacing = lane.get(Keys.PACING);
            String value = pacing instanceof FrameList list
                    ? list.size() + "x" + list.hashCode()
                    : SettingText.show(key, settings);
            return List.of(new Phrase(key, key.name(), value, pacing(pacing)));
        } else if (key.equals(Keys.PARAMS)) {
            return params(lane);
        } else if (key.equals(Keys.ENGINE)) {
            return engineOptions(lane);
        } else if (!settings.has(key)
                || lane.get(key).equals(settings.without(key).get(key))) {
            return List.of();
        }
        return List.of(new Phrase(key, key.name(), SettingText.show(key, settings), words(key, settings)));
    }

    private static List<Phrase> params(LaneSetup lane) {
        Map<String, Double> values = lane.get(Keys.PARAMS);
        return lane.scene().params().stream()
                .filter(param -> param.in(values) != param.defaultValue())
                .map(param -> {
                    String value = param.isChoice()
                            ? param.write(param.in(values))
                            : (Numbers.brief(param.in(values)) + " " + param.unit()).strip();
                    Message words = Message.of("figure.caption.setTo", param.name(), value);
                    return new Phrase(Keys.PARAMS, param.name(), value, words);
                })
                .toList();
    }

    private static List<Phrase> engineOptions(LaneSetup lane) {
        List<EngineOption> options = lane.loop() instanceof Engine engine ? engine.options() : List.of();
        return options.stream()
                .filter(option -> lane.get(Keys.ENGINE).containsKey(option.name()))
                .map(option -> {
                    String value = SettingText.showOption(option, lane.settings());
                    return new Phrase(
                            Keys.ENGINE,
                            option.name(),
                            value,
                            Message.of("figure.caption.setTo", option.name(), value));
                })
                .toList();
    }

    private static Text pacing(Pacing pacing) {
        if (pacing instanceof FrameList frames) {
            return frames.size() > MOST_LISTED
                    ? Message.of("figure.caption.frames", frames.size())
                    : Message.of(
                            "figure.caption.lengths",
                            listed(IntStream.range(0, frames.size())
                                    .mapToObj(i -> Text.of(Numbers.span(frames.get(i))))
                                    .toList()));
        }
        Schedule fps = ((Pacing.Rate) pacing).fps();
        return Message.of("figure.with.fps", scheduled(fps, rate -> Numbers.brief(rate) + " FPS"));
    }

    private static Text words(Key<?> key, Settings settings) {
        if (key.equals(Keys.STALLS)) {
            return events(
                    settings.get(Keys.STALLS),
                    stall -> Message.of("figure.caption.stall", Numbers.span(stall.length()), stall.at()),
                    "figure.caption.stalls");
        } else if (key.equals(Keys.CLOCK_JUMPS)) {
            return events(
                    settings.get(Keys.CLOCK_JUMPS),
                    jump -> Message.of("figure.caption.clockJump", Numbers.span(jump.by()), jump.at()),
                    "figure.caption.clockJumps");
        } else if (key.equals(Keys.BUGS)) {
            return listed(settings.get(Keys.BUGS).stream()
                    .map(bug -> Message.of("figure.with.bugs." + Names.of(bug)))
                    .toList());
        } else if (settings.get(key) instanceof Engine engine) {
            return Message.of("figure.caption.engine", Message.of("name.loop." + engine.name()));
        }
        String value = SettingText.show(key, settings);
        String pattern = "figure.with." + key.name();
        if (Message.exists(pattern + "." + value)) {
            return Message.of(pattern + "." + value);
        }
        Text shown = Keys.<Schedule>ofType(ValueType.Scheduled.class).stream()
                .filter(key::equals)
                .findFirst()
                .map(timed -> scheduled(
                        settings.get(timed),
                        number ->
                                withUnit(key, SettingText.show(key, settings.with(timed, Schedule.constant(number))))))
                .orElse(nameOf(key, value).orElse(Text.of(withUnit(key, value))));
        return Message.exists(pattern)
                ? Message.of(pattern, shown)
                : Message.of("figure.caption.setTo", Message.of("setting." + key.name()), shown);
    }

    private static Optional<Text> nameOf(Key<?> key, String value) {
        String named = "name." + key.name() + "." + value;
        return Message.exists(named) ? Optional.of(Message.of(named)) : Optional.empty();
    }

    /** "20ms" becomes "20 ms", and a time with no unit is in seconds. */
    private static String withUnit(Key<?> key, String value) {
        return !TIMES.contains(key)
                ? value
                : value.matches(".*\\d") ? value + " s" : value.replaceFirst("(\\d)([a-z]+)$", "$1 $2");
    }

    private static Text scheduled(Schedule schedule, DoubleFunction<String> show) {
        List<Schedule.Change> changes = schedule.changes();
        String first = show.apply(changes.get(0).value());
        List<Schedule.Change> later = changes.subList(1, changes.size());
        return later.isEmpty()
                ? Text.of(first)
                : Message.of(
                        "figure.caption.then",
                        first,
                        events(
                                later,
                                change -> Message.of("figure.caption.from", show.apply(change.value()), change.at()),
                                "figure.caption.changes"));
    }

    private static <T> Text events(List<T> all, Function<T, Text> each, String countKey) {
        return all.size() > MOST_LISTED
                ? Message.of(countKey, all.size())
                : listed(all.stream().map(each).toList());
    }

    /** "A, B and C". */
    static Text listed(List<? extends Text> items) {
        return joined(items, "figure.caption.comma", "figure.caption.and");
    }

    static Text joined(List<? extends Text> items, String betweenKey, String lastKey) {
        Text all = items.isEmpty() ? Text.EMPTY : items.get(0);
        for (int i = 1; i < items.size(); i++) {
            all = Message.of(i < items.size() - 1 ? betweenKey : lastKey, all, items.get(i));
        }
        return all;
    }

    /** Whether two phrases give the same thing the same value. */
    boolean sameAs(Phrase other) {
        return key.equals(other.key) && subject.equals(other.subject) && value.equals(other.value);
    }

    /** Whether a lane's name says this already, as "30 FPS", "Clamp 20 ms" and "Wall clock" do. */
    boolean isSaidBy(Text laneName) {
        String name = squeezed(laneName.in(Lang.EN));
        String own = squeezed(value);
        if (nameOf(key, value)
                .filter(title -> name.contains(squeezed(title.in(Lang.EN).replaceFirst("\\(.*", ""))))
                .isPresent()) {
            return true;
        }
        if (!Pattern.compile("(^|[^\\d./])" + Pattern.quote(own) + "($|[^\\d./])")
                .matcher(name)
                .find()) {
            return false;
        }
        // A bare number says nothing until the name also tells what it counts.
        return own.matches(".*[a-z].*")
                || name.contains(squeezed(subject))
                || (key.equals(Keys.PACING) && name.contains("hz"));
    }

    private static String squeezed(String words) {
        return words.toLowerCase(Locale.ROOT).replaceAll("[\\s\\[\\]-]", "");
    }

    /** Whether the code under a lane says this already. */
    boolean isSaidBy(LaneTrack track) {
        LaneSetup lane = track.lane().setup();
        boolean inListing = key.role() == Key.Role.LISTING
                || key.equals(Keys.SCALES)
                || (key.equals(Keys.LOOP) && lane.engine().isEmpty() && !lane.reads(Keys.STEP));
        if (inListing) {
            return !lane.hasRule() && !track.code().isEmpty();
        }
        String start = key.equals(Keys.CLAMP) ? "dt = min(" : key.equals(Keys.TIME_SCALE) ? "dt *= " : subject + ": ";
        return track.code().stream()
                .anyMatch(line -> line.lit()
                        && line.number() == 0
                        && (line.text().startsWith(start) || line.text().startsWith(subject + ": ")));
    }
}
