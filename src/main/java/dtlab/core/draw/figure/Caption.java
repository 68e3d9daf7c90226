package dtlab.core.draw.figure;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.experiment.settings.ValueType;
import dtlab.core.format.SettingText;
import dtlab.core.loop.engine.Engine;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.core.time.FrameList;
import dtlab.core.time.Stall;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The line under a figure: the settings that all lanes share, and then those in which each differs. */
final class Caption {
    /** A value longer than this, such as a long schedule, is left to the experiment that the figure carries. */
    private static final int LONGEST_VALUE = 64;

    private Caption() {}

    static Text of(Experiment experiment) {
        var shared = new ArrayList<Text>(List.of(experiment.scene().title()));
        shared.addAll(settings(
                experiment.reaches(Keys.PACING)
                        ? experiment.top().with(Keys.PACING, experiment.top().get(Keys.PACING))
                        : experiment.top(),
                experiment::reaches));
        var parts = new ArrayList<Text>(List.of(Text.join(", ", shared)));
        for (Lane lane : experiment.lanes()) {

            Settings told = namesItsEngine(lane) ? lane.own().without(Keys.LOOP) : lane.own();
            List<Text> own = settings(told, key -> key.role() != Key.Role.LISTING);
            if (!own.isEmpty()) {
                parts.add(Message.of("draw.describe.lane", lane.title(), Text.join(", ", own)));
            }
        }
        return Text.join("; ", parts);
    }

    private static boolean namesItsEngine(Lane lane) {
        return lane.own().get(Keys.LOOP) instanceof Engine engine
                && lane.title().in(Lang.EN).contains(engine.version());
    }

    /** The shared settings alone, for where the whole caption does not fit. */
    static Text brief(Experiment experiment) {
        return of(experiment.withLanes(experiment.lanes().stream()
                .map(lane -> lane.withOwn(withoutAllButPacing(lane.own())))
                .toList()));
    }

    /** The frame rates alone, since any other setting may be what a student is asked for. */
    static Text rates(Experiment experiment) {
        return brief(experiment.withTop(withoutAllButPacing(experiment.top())));
    }

    private static Settings withoutAllButPacing(Settings settings) {
        return settings.find(Keys.PACING)
                .map(pacing -> Settings.NONE.with(Keys.PACING, pacing))
                .orElse(Settings.NONE);
    }

    private static List<Text> settings(Settings settings, Predicate<Key<?>> wanted) {
        return Keys.ALL.stream()
                .filter(key -> settings.has(key) && key.role() != Key.Role.USER_CODE)
                .filter(wanted)
                .map(key -> setting(key, settings))
                .filter(part -> !part.isEmpty())
                .toList();
    }

    private static Text setting(Key<?> key, Settings settings) {
        if (settings.get(key) instanceof FrameList frames && frames.size() > 4) {
            return Message.of("figure.caption.frames", frames.size());
        }
        if (key.equals(Keys.STALLS)) {
            List<Stall> stalls = settings.get(Keys.STALLS);
            return Text.join(
                    ", ",
                    stalls.stream()
                            .limit(3)
                            .map(stall -> Message.of("figure.caption.stall", Numbers.span(stall.length()), stall.at()))
                            .toList());
        }
        String value = SettingText.show(key, settings)
                .replaceAll("[\\[\\]{}:]", "")
                .replace(", by", " by")
                .replace(", value", " →");
        if (value.length() > LONGEST_VALUE) {
            return Text.EMPTY;
        }
        String named = "name." + key.name() + "." + value;
        Text name =
                Message.of(settings.get(key) instanceof FrameList ? "figure.caption.lengths" : "setting." + key.name());
        return key.type() instanceof ValueType.NamedNumbers
                ? Text.of(value)
                : Text.join(" ", List.of(name, Message.exists(named) ? Message.of(named) : Text.of(value)));
    }
}
