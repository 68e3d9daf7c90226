package dtlab.core.player.game;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.core.time.Pacing;
import java.util.Arrays;
import java.util.Optional;

/** A frame rate under a name that a player knows. */
public enum Machine {
    ESPORTS_PC(240),
    GAMING_PC(144),
    TABLET(120),
    CONSOLE(60),
    HANDHELD(40),
    PHONE(30),
    OLD_LAPTOP(20),
    HOT_PHONE(10);

    private final int fps;

    Machine(int fps) {
        this.fps = fps;
    }

    public Pacing pacing() {
        return Pacing.Rate.of(fps);
    }

    public Text title() {
        return Message.of("play.machine", Message.of("play.machine." + Names.of(this)), fps);
    }

    public static Optional<Machine> of(LaneSetup lane) {
        return Arrays.stream(values())
                .filter(machine -> machine.pacing().equals(lane.get(Keys.PACING)))
                .findFirst();
    }

    /** What a lane runs on: a machine's title, or else its {@link #rateOf rate}. */
    public static Text titleOf(LaneSetup lane) {
        return of(lane).map(Machine::title).orElseGet(() -> rateOf(lane));
    }

    public static Text rateOf(LaneSetup lane) {
        return lane.get(Keys.PACING) instanceof Pacing.Rate rate && rate.fps().isConstant()
                ? Text.of(Numbers.brief(rate.fps().at(0)) + " FPS")
                : Message.of("play.machine.uneven");
    }

    /** Runs a lane on this machine. A label that named the old machine or its rate then names this one. */
    public Experiment putIn(Experiment experiment, int laneIndex) {
        Lane lane = experiment.lanes().get(laneIndex);
        // A single lane stays with the FPS slider, which sets the top.
        Experiment changed = experiment.lanes().size() == 1 && !lane.own().has(Keys.PACING)
                ? experiment.with(Keys.PACING, pacing())
                : experiment.withLane(laneIndex, it -> it.withOwn(it.own().with(Keys.PACING, pacing())));
        LaneSetup was = experiment.setup(laneIndex);
        LaneSetup now = changed.setup(laneIndex);
        Text label = lang -> {
            String words = lane.label().in(lang);
            String named = of(was).map(old -> swap(words, old.title().in(lang), title().in(lang)))
                    .orElse(words);
            return swap(named, rateOf(was).in(lang), rateOf(now).in(lang));
        };
        return lane.label().isEmpty() ? changed : changed.withLane(laneIndex, it -> it.withLabel(label));
    }

    /** "20 FPS" is not a part of "120 FPS". */
    private static String swap(String label, String old, String replacement) {
        int at = label.indexOf(old);
        boolean found = at >= 0 && (at == 0 || !Character.isDigit(label.charAt(at - 1)));
        return found ? label.substring(0, at) + replacement + label.substring(at + old.length()) : label;
    }
}
