package dtlab.core.script.play;

import dtlab.core.script.vm.Trace;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A quick run of one staging, which finds out what it reaches and what the script asks for. */
public final class Rehearsal {
    static final int FPS = 30;

    /** Enough to tell which lines run. */
    static final int SCOUTING_FPS = 12;

    /** The state is looked through after these frames, soon after the start and each key's change, and then once a second. */
    private static final Set<Integer> SURVEYED = Set.of(1, 4, 11, 13, 21, 41);

    /** A number in the state, and the least and the most that it was seen to be. */
    public static final class Seen {
        public final Variable variable;
        private double low;
        private double high;
        private double latest;
        private int changes;
        private boolean appeared;

        private Seen(Variable variable, double value) {
            this.variable = variable;
            low = value;
            high = value;
            latest = value;
        }

        public double range() {
            return high - low;
        }

        /** Whether it has changed more than once. */
        public boolean keepsChanging() {
            return changes > 1;
        }

        /** Whether it has changed; or, having appeared late, may have. */
        public boolean changes() {
            return range() > 0 || appeared;
        }
    }

    public final Staging staging;
    public final double seconds;
    private final Playthrough play;
    private final Map<Variable, Seen> seen = new LinkedHashMap<>();
    private final Map<String, Object> values = new LinkedHashMap<>();
    private long fingerprint;

    /** With {@code follows}, it finds the variables that change; else it looks only at how they end. Fails as a {@link Playthrough} does. */
    public Rehearsal(ScriptFile file, Staging staging, double seconds, boolean follows) {
        this.staging = staging;
        this.seconds = seconds;
        play = new Playthrough(file, staging.situation());
        int fps = follows ? FPS : SCOUTING_FPS;
        long frames = Math.max(1, Math.round(seconds * fps));
        for (int frame = 0; frame < frames; frame++) {
            if (follows && (frame % FPS == 0 || SURVEYED.contains(frame))) {
                survey(frame > 1);
            }
            play.frame(1.0 / fps, staging.keys());
        }
        fingerprint = 0;
        survey(follows);
    }

    private void survey(boolean isLate) {
        Variable.survey(play.run(), (variable, owner, value) -> {
            values.putIfAbsent(variable.last(), value);
            fingerprint = fingerprint * 31 + value.hashCode();
            double number = value instanceof String ? Double.NaN : play.run().number(value);
            if (Double.isFinite(number)) {
                Seen known = seen.get(variable);
                if (known == null) {
                    known = new Seen(variable, number);
                    known.appeared = isLate && !variable.isInList();
                    seen.put(variable, known);
                }
                known.changes += number == known.latest ? 0 : 1;
                known.latest = number;
                known.low = Math.min(known.low, number);
                known.high = Math.max(known.high, number);
            }
        });
    }

    public Playthrough play() {
        return play;
    }

    public Trace trace() {
        return play.run().trace();
    }

    /** The nearest first. */
    public Collection<Seen> seen() {
        return seen.values();
    }

    /** The first value that was seen under each last name. */
    Map<String, Object> values() {
        return values;
    }

    /** Whether all numbers with this noun were 0, and there is one. */
    boolean isIdle(String noun) {
        List<Seen> named = seen.values().stream()
                .filter(each -> each.variable.last().equals(noun)
                        || each.variable.noun().equals(noun))
                .toList();
        return !named.isEmpty()
                && !(values.get(noun) instanceof Boolean)
                && named.stream().allMatch(each -> each.low == 0 && each.high == 0);
    }

    /** Two runs that end alike have the same. */
    long fingerprint() {
        return fingerprint;
    }
}
