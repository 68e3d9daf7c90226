package dtlab.core.check.lane;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.ScriptComparison;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.script.Role;
import dtlab.core.script.play.KeyHold;
import dtlab.core.script.play.Playthrough;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Showcase;
import dtlab.core.script.play.Situation;
import dtlab.core.script.play.Staging;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes a script ready for a lane: chooses how it is played and which variables are shown. It is slow, and fails with an {@link InputError} if the script does. */
public final class ScriptStager {
    /** The most that are shown for moving. The rest of their vectors come on top. */
    private static final int MOST_MOVING = 10;

    /** In seconds. */
    private static final double LONGEST_REHEARSAL = 20;

    /** From this share of its range, a difference between frame rates can be seen. */
    private static final double APART = 0.05;

    /** A comparison lasts at least this many seconds, so that there is time to see what follows a key's release. */
    private static final double SHORTEST = 2.5;

    private ScriptStager() {}

    /** In the way that shows most. */
    public static LaneScript stage(String name, ScriptFile file, Map<String, Object> fields, Progress progress) {
        ScriptStudy study = ScriptStudy.of(file, fields, progress);
        return shown(name, file, study.showcase(), study);
    }

    /** In a given way. */
    public static LaneScript stage(String name, ScriptFile file, Staging staging, Progress progress) {
        ScriptStudy study = ScriptStudy.of(file, staging.situation().fields(), progress);
        double lastPress =
                staging.keys().stream().mapToDouble(KeyHold::from).max().orElse(0);
        return shown(
                name,
                file,
                Showcase.of(
                        file,
                        staging,
                        Math.min(LONGEST_REHEARSAL, study.showcase().seconds() + lastPress)),
                study);
    }

    /** For a script that is whole in itself, as a lesson's is: it gets keys and nothing else, and is not checked first. */
    public static LaneScript stageAsWritten(ScriptFile file) {
        Showcase showcase = Showcase.of(file, Map.of());
        List<String> moving = showcase.moving().stream()
                .sorted(Comparator.comparing(variable -> Role.of(variable) == Role.NUMBER))
                .toList();
        return showing("", file, new Staging(Situation.PLAIN, showcase.staging().keys()), moving);
    }

    private static LaneScript shown(String name, ScriptFile file, Showcase showcase, ScriptStudy study) {
        List<String> moving = showcase.moving().stream()
                .sorted(Comparator.comparingInt(variable -> rank(variable, showcase, study)))
                .toList();
        Staging staging = showcase.staging().with(showcase.staging().situation().withSeed(Situation.PLAIN.seed()));
        return showing(name, file, staging, moving);
    }

    private static LaneScript showing(String name, ScriptFile file, Staging staging, List<String> moving) {
        List<String> all = Stream.concat(
                        moving.stream(), new Playthrough(file, staging.situation()).variables().keySet().stream())
                .distinct()
                .toList();
        return new LaneScript(
                name,
                file,
                staging,
                withWholePose(moving.stream().limit(MOST_MOVING).toList(), all));
    }

    /** The lower, the more it tells. What a player sees comes first, unless a bug shows only in a plain number. */
    private static int rank(String variable, Showcase showcase, ScriptStudy study) {
        boolean isSeen = Role.of(variable) != Role.NUMBER;
        double apart = showcase.apart().getOrDefault(variable, 0.0);
        boolean isHarmed = study.harmed().contains(variable);
        if (study.isDependent() && (isHarmed || apart > APART)) {
            return isSeen ? (isHarmed && apart > APART ? 0 : 1) : isHarmed ? 2 : 3;
        }
        // In a sound script, what differs between rates is bookkeeping, such as an accumulator.
        return (isSeen ? 4 : 6) + (apart > APART ? 1 : 0);
    }

    /** After a change of text or fields. The user's own keys stay; a way of playing that was chosen for the old script is chosen anew. */
    public static LaneScript restage(LaneScript old, ScriptFile file, Map<String, Object> fields, Progress progress) {
        Staging chosen = ScriptStudy.of(old, progress).showcase().staging();
        Optional<String> fix = ScriptStudy.of(old, progress).check().fix();
        if (fix.equals(Optional.of(file.source())) && fields.equals(old.fields())) {
            // A fix must be seen in the very picture that showed the bug.
            return old.withSource(file.source());
        }
        boolean isOwn = !chosen.keys().equals(old.staging().keys())
                && file.engine().name().equals(old.file().engine().name());
        return isOwn
                ? stage(
                        old.name(),
                        file,
                        old.staging().with(old.staging().situation().withFields(fields)),
                        progress)
                : stage(old.name(), file, fields, progress);
    }

    /** Adds what other keys might move: the rest of the position, and an angle. Height comes before depth. */
    private static List<String> withWholePose(List<String> moving, List<String> candidates) {
        var shows = new ArrayList<>(moving);
        Optional<String> place = Stream.concat(moving.stream(), candidates.stream())
                .filter(name -> Role.of(name) == Role.POSITION)
                .findFirst()
                .map(Role::vector);
        for (char axis : new char[] {'y', 'x', 'z'}) {
            candidates.stream()
                    .filter(name -> Role.axis(name) == axis && place.equals(Optional.of(Role.vector(name))))
                    .forEach(shows::add);
        }
        if (moving.stream().noneMatch(name -> Role.of(name) == Role.ANGLE)) {
            candidates.stream()
                    .filter(name -> Role.of(name) == Role.ANGLE && (Role.axis(name) == 0 || Role.axis(name) == 'z'))
                    .limit(1)
                    .forEach(shows::add);
        }
        return shows;
    }

    /** Three machines that run a script for as long as it takes to show what it does. */
    public static Experiment comparison(LaneScript script, Progress progress) {
        return ScriptComparison.of(
                script,
                Math.max(SHORTEST, ScriptStudy.of(script, progress).showcase().seconds()));
    }
}
