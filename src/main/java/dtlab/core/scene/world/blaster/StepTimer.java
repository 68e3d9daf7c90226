package dtlab.core.scene.world.blaster;

import static dtlab.core.scene.world.blaster.GeoSlots.GAME_TIME;
import static dtlab.core.scene.world.blaster.GeoSlots.MOVED;
import static dtlab.core.scene.world.blaster.GeoSlots.STEPS;
import static dtlab.core.scene.world.blaster.GeoSlots.SWITCHES;
import static dtlab.core.scene.world.blaster.GeoSlots.TIMER_TIME;

import dtlab.core.scene.Notation;
import dtlab.core.scene.Term;
import dtlab.core.scene.TimeStep;
import dtlab.core.text.Message;
import dtlab.core.text.Ratios;
import dtlab.core.text.Text;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Gives each kind of object its step: the design frames that it moves by. With the factor that is {@code dt * 40}.
 * Without it, it is 1 however long the frame took, which is the bug that the six switches put back.
 *
 * @param unscaled the kinds whose switch is off
 */
record StepTimer(Set<Kind> unscaled) {
    /** A speed that is wrong by less than this share is not felt. */
    private static final double TOLERANCE = 0.08;

    /** A clock of whole milliseconds needs this many seconds to give a fair average. */
    private static final double SETTLING_SECONDS = 0.1;

    /** About how far back a pace is averaged. */
    private static final double MEMORY_SECONDS = 0.3;

    static StepTimer of(Map<String, Double> params) {
        return new StepTimer(
                Kind.ALL.stream().filter(kind -> kind.factor().in(params) == 0).collect(Collectors.toSet()));
    }

    /** Does what the lines of {@link #listing} say. */
    void setSteps(double[] s, TimeStep step) {
        for (Kind kind : Kind.ALL) {
            s[STEPS + kind.index()] = unscaled.contains(kind) ? 1 : step.dt() * ArcadeWorld.DESIGN_FPS;
        }
    }

    List<String> listing(Notation notation) {
        String scaled = notation.distance(Term.of(ArcadeWorld.DESIGN_FPS));
        String step = scaled.startsWith("1 * ") ? scaled.substring("1 * ".length()) : scaled;
        return Kind.ALL.stream()
                .map(kind -> unscaled.contains(kind) ? unscaledLine(kind) : kind.stepName() + " = " + step)
                .toList();
    }

    static String unscaledLine(Kind kind) {
        return kind.stepName() + " = 1";
    }

    /** The seconds that a kind moves for in this step. */
    static double seconds(double[] s, Kind kind) {
        return s[STEPS + kind.index()] / ArcadeWorld.DESIGN_FPS;
    }

    /** The seconds that its thrust, reload and lifetime count. They differ in a lane that scales only positions. */
    double timerSeconds(double[] s, Kind kind, TimeStep step) {
        return step.velocityDt() != step.dt() && !unscaled.contains(kind) ? step.velocityDt() : seconds(s, kind);
    }

    /** Adds a step to the totals from which the paces follow. A switch that is flipped in play starts them afresh. */
    void count(double[] s, TimeStep step) {
        int switches = 0;
        for (Kind kind : unscaled) {
            switches |= 1 << kind.index();
        }
        double kept = s[SWITCHES] == switches ? MEMORY_SECONDS / (MEMORY_SECONDS + Math.abs(step.dt())) : 0;
        s[SWITCHES] = switches;
        for (int total = MOVED; total <= TIMER_TIME; total++) {
            s[total] *= kept;
        }
        s[GAME_TIME] += step.dt();
        s[TIMER_TIME] += step.velocityDt();
        for (Kind kind : Kind.ALL) {
            s[MOVED + kind.index()] += seconds(s, kind);
        }
    }

    /** How many times too fast a total has grown; infinite if it grew while the game stood still. */
    private static double pace(double[] s, int total) {
        if (Math.max(s[GAME_TIME], s[total]) < SETTLING_SECONDS) {
            return 1;
        }
        return s[GAME_TIME] > 0 ? Math.max(0, s[total]) / s[GAME_TIME] : Double.POSITIVE_INFINITY;
    }

    static boolean isOff(double pace) {
        return Math.abs(pace - 1) > TOLERANCE;
    }

    /** The kinds that are switched off, or that a rule moves at a wrong speed, each with its pace. */
    Map<Kind, Double> paces(double[] s) {
        var paces = new EnumMap<Kind, Double>(Kind.class);
        for (Kind kind : Kind.ALL) {
            double pace = pace(s, MOVED + kind.index());
            if (unscaled.contains(kind) || isOff(pace)) {
                paces.put(kind, pace);
            }
        }
        return paces;
    }

    /** What runs at a wrong speed, such as "rocks: 3× too fast"; empty if nothing does. */
    Text alarm(double[] s) {
        List<Kind> off = Kind.ALL.stream()
                .filter(kind -> isOff(pace(s, MOVED + kind.index())))
                .toList();
        if (off.isEmpty()) {
            double timers = pace(s, TIMER_TIME);
            return isOff(timers) ? alarm(Message.of("blaster.kind.timers"), timers) : Text.EMPTY;
        }
        double pace = pace(s, MOVED + off.get(0).index());
        List<Kind> alike = off.stream()
                .filter(kind -> pace(s, MOVED + kind.index()) == pace)
                .toList();
        return alarm(subject(alike), pace);
    }

    private static Text subject(List<Kind> kinds) {
        return switch (kinds.size()) {
            case 1 -> kinds.get(0).title();
            case 2 ->
                Message.of(
                        "blaster.kind.two", kinds.get(0).title(), kinds.get(1).title());
            default ->
                kinds.size() == Kind.ALL.size()
                        ? Message.of("blaster.kind.all")
                        : Message.of("blaster.kind.several", kinds.size());
        };
    }

    private static Text alarm(Text subject, double pace) {
        if (pace == 0 || Double.isInfinite(pace)) {
            return Message.of(pace == 0 ? "blaster.alarm.still" : "blaster.alarm.unpaused", subject);
        }
        return Message.of("blaster.alarm.pace", subject, Ratios.speed(pace));
    }
}
