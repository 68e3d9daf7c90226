package dtlab.core.lesson;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.text.Names;
import dtlab.core.time.Pacing;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One thing that a step lets the student change.
 *
 * @param name a setting, or one of the constants here
 * @param entry what follows the dot in {@code params.speed}, or empty
 */
public record StepControl(String name, String entry) {
    /** The stall's length, with the button that injects one. */
    public static final String STALL = "stall";
    /** The button that starts a game. */
    public static final String GAME = "game";
    /** The button that opens a capture. */
    public static final String CAPTURE = "capture";
    /** The button that records the window's own frames. */
    public static final String SCREEN = "screen";

    private static final Map<String, Key<?>> OTHERS =
            Map.of(STALL, Keys.STALLS, CAPTURE, Keys.PACING, SCREEN, Keys.PACING);

    /** Reads a list such as {@code fps, clamp, params.speed}. */
    static List<StepControl> parse(String list) {
        List<String> names = Stream.concat(Keys.ALL.stream().map(Key::name), Stream.of(STALL, GAME, CAPTURE, SCREEN))
                .toList();
        return Arrays.stream(list.split("[,，、\\s]+"))
                .filter(word -> !word.isEmpty())
                .map(word -> word.split("\\.", 2))
                .map(parts ->
                        new StepControl(Names.pick(parts[0], names, "noun.control"), parts.length > 1 ? parts[1] : ""))
                .distinct()
                .toList();
    }

    /** The setting that it changes; a game changes none. */
    public Optional<Key<?>> key() {
        return Keys.ALL.stream()
                .filter(key -> key.name().equals(name))
                .findFirst()
                .or(() -> Optional.ofNullable(OTHERS.get(name)));
    }

    /** Whether this is the control of one entry of its setting. A control of the whole setting has them all. */
    public boolean covers(String entryName) {
        return entry.isEmpty() || Names.fold(entry).equals(Names.fold(entryName));
    }

    /** Copies into {@code start} those parts of {@code edited} that this control can change. */
    Experiment adopt(Experiment start, Experiment edited) {
        if (name.equals(GAME)) {
            return start.withInputs(edited.inputs()).withDuration(edited.explicitDuration());
        }
        if (name.equals(CAPTURE) || name.equals(SCREEN)) {
            Pacing frames = edited.top().get(Keys.PACING);
            return frames.equals(start.top().get(Keys.PACING)) ? start : start.pacedBy(frames);
        }
        Key<?> key = key().orElseThrow();
        Experiment changed = start.withTop(copyCode(key, edited.top(), start.top()));
        if (key.equals(Keys.RULE) && edited.lanes().size() == start.lanes().size()) {
            for (int i = 0; i < start.lanes().size(); i++) {
                Settings own = edited.lanes().get(i).own();
                changed = changed.withLane(i, lane -> lane.withOwn(copyCode(key, own, lane.own())));
            }
        }
        return name.equals(STALL) ? changed.withDuration(edited.explicitDuration()) : changed;
    }

    /** A rule may be written in an engine's language. */
    private Settings copyCode(Key<?> key, Settings from, Settings to) {
        Settings copied = copy(key, from, to);
        return key.equals(Keys.RULE) && from.standaloneScript().isEmpty() ? copy(Keys.SCRIPT, from, copied) : copied;
    }

    private <T> Settings copy(Key<T> key, Settings from, Settings to) {
        if (!entry.isEmpty() && key.equals(Keys.PARAMS)) {
            Settings changed = to;
            for (Map<String, Double> params : List.of(to.get(Keys.PARAMS), from.get(Keys.PARAMS))) {
                for (String param :
                        params.keySet().stream().filter(this::covers).toList()) {
                    changed = changed.withEntry(
                            Keys.PARAMS, param, from.get(Keys.PARAMS).get(param));
                }
            }
            return changed;
        }
        return from.find(key).map(value -> to.with(key, value)).orElseGet(() -> to.without(key));
    }

    @Override
    public String toString() {
        return entry.isEmpty() ? name : name + "." + entry;
    }
}
