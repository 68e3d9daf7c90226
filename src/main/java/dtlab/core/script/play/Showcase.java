package dtlab.core.script.play;

import dtlab.core.script.flow.CodeFlow;
import dtlab.core.script.value.NameHints;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The way of playing a script that shows most: the one in which 30 and 60 FPS differ most plainly, or else in which most moves.
 *
 * @param seconds how long it must run
 * @param moving the variables that change, by the names of {@link Playthrough#variables}: those that differ first, and places before other numbers
 * @param apart for each of those, the largest difference between 30 and 60 FPS as a share of its range
 * @param keys those that the script reads
 * @param fields its numbers and flags, with their first values
 */
public record Showcase(
        Staging staging,
        double seconds,
        List<String> moving,
        Map<String, Double> apart,
        List<String> keys,
        Map<String, Object> fields) {
    private static final double SECONDS = 2;
    private static final int MOST_TRIED = 12;

    /** A variable that ends up this share of its range apart differs plainly. */
    private static final double APART = 0.15;

    private record Shown(
            Staging staging, double seconds, List<String> moving, Map<String, Double> apart, double worth) {}

    /** Fails as a {@link Playthrough} does. */
    public static Showcase of(ScriptFile file, Map<String, Object> fields) {
        var exploration =
                new Exploration(file, Staging.PLAIN.with(Situation.PLAIN.withFields(fields)), SECONDS, () -> {});
        Shown best = null;
        for (Rehearsal rehearsal :
                exploration.rehearsals().stream().limit(MOST_TRIED).toList()) {
            Shown shown = shown(file, rehearsal.staging, rehearsal.seconds, exploration.flow());
            best = best == null || shown.worth() > best.worth() ? shown : best;
        }
        return of(Objects.requireNonNull(best), exploration);
    }

    /** For a staging that has been chosen already.  */
    public static Showcase of(ScriptFile file, Staging staging, double seconds) {
        var exploration = new Exploration(
                file,
                Staging.PLAIN.with(
                        Situation.PLAIN.withFields(staging.situation().fields())),
                SECONDS,
                () -> {});
        return of(shown(file, staging, seconds, exploration.flow()), exploration);
    }

    private static Showcase of(Shown chosen, Exploration exploration) {
        return new Showcase(
                chosen.staging(),
                chosen.seconds(),
                chosen.moving(),
                chosen.apart(),
                exploration.keys(),
                exploration.rehearsals().get(0).play().run().firstValues());
    }

    private static Shown shown(ScriptFile file, Staging staging, double seconds, CodeFlow flow) {
        var rehearsal = new Rehearsal(file, staging, seconds, true);
        List<Rehearsal.Seen> moving = rehearsal.seen().stream()
                .filter(seen -> seen.range() > 0
                        && !flow.reports().isOnlyReported(seen.variable.noun())
                        && !NameHints.isFrameTime(seen.variable.noun()))
                .toList();
        double[] apart = apart(file, staging, seconds, moving);
        var worth = new LinkedHashMap<String, Double>();
        var shares = new LinkedHashMap<String, Double>();
        for (int i = 0; i < apart.length; i++) {
            Variable variable = moving.get(i).variable;
            boolean isPlace = NameHints.isPosition(variable.noun())
                    || (variable.last().length() == 1
                            && !NameHints.has(variable.noun(), "vel dir speed accel force move input"));
            shares.putIfAbsent(variable.name(rehearsal.play().mainObject()), apart[i]);
            worth.putIfAbsent(
                    variable.name(rehearsal.play().mainObject()),
                    (apart[i] > APART ? 4.0 : 0) + (isPlace ? 2 : NameHints.isVisible(variable.noun()) ? 1.5 : 1));
        }
        List<String> names = worth.keySet().stream()
                .sorted(Comparator.comparingDouble(name -> -worth.getOrDefault(name, 0.0)))
                .toList();
        return new Shown(
                staging,
                seconds,
                names,
                shares,
                worth.values().stream().mapToDouble(each -> each).max().orElse(0));
    }

    /** For each variable, the largest difference between 30 and 60 FPS as a share of its range. */
    private static double[] apart(ScriptFile file, Staging staging, double seconds, List<Rehearsal.Seen> moving) {
        var slow = new Playthrough(file, staging.situation());
        var usual = new Playthrough(file, staging.situation());
        double[] apart = new double[moving.size()];
        for (int frame = 0; frame < seconds * Rehearsal.FPS; frame++) {
            slow.frame(1.0 / Rehearsal.FPS, staging.keys());
            usual.frame(0.5 / Rehearsal.FPS, staging.keys());
            usual.frame(0.5 / Rehearsal.FPS, staging.keys());
            for (int i = 0; i < apart.length; i++) {
                Variable variable = moving.get(i).variable;
                double share = Math.abs(variable.read(slow.run()) - variable.read(usual.run()))
                        / moving.get(i).range();
                apart[i] = share > apart[i] ? share : apart[i];
            }
        }
        return apart;
    }
}
