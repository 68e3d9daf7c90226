package dtlab.core.experiment.script;

import dtlab.core.script.play.Playthrough;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Staging;
import dtlab.core.script.play.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What a lane must know of a script before its run, and only playing it tells.
 *
 * @param starts where a shown variable starts, if the script makes it later or puts it in place with its first frame
 * @param frameCap the most frames a second that the script asks for; infinite if it does not
 * @param operations the interpreter's in one of those frames, on average
 */
public record FirstFrames(Map<String, Double> starts, double frameCap, double operations) {
    private static final double DT = 1.0 / 60;
    private static final int FEWEST_FRAMES = 5;
    private static final int MOST_FRAMES = 120;

    /** A first change of this many times the next few puts a variable in place, and is no motion. */
    private static final double PLACING = 10;

    static FirstFrames of(ScriptFile file, Staging staging, List<String> names) {
        var play = new Playthrough(file, staging.situation());
        var found = new HashMap<String, Variable>();
        var firstFew = new HashMap<String, List<Double>>();
        var starts = new HashMap<String, Double>();
        long startUp = play.run().operations();
        int frame = 0;
        for (; frame < MOST_FRAMES && (frame < FEWEST_FRAMES || found.size() < names.size()); frame++) {
            if (found.size() < names.size()) {
                Map<String, Variable> all = play.variables();
                for (String name : names) {
                    Variable variable = all.get(name);
                    if (variable != null && found.putIfAbsent(name, variable) == null && frame > 0) {
                        starts.put(name, variable.read(play.run()));
                    }
                }
            }
            if (frame < FEWEST_FRAMES) {
                found.forEach((name, variable) -> firstFew.computeIfAbsent(name, first -> new ArrayList<>())
                        .add(variable.read(play.run())));
            }
            play.frame(DT, staging.keys());
        }
        firstFew.forEach((name, values) -> {
            // It is taken to have come by one more step like the next, so that all lanes set off from one place.
            int first = values.size() - (FEWEST_FRAMES - 1);
            if (first == 0 || (first == 1 && isPlaced(values))) {
                starts.put(name, 2 * values.get(first) - values.get(first + 1));
            }
        });
        return new FirstFrames(
                Map.copyOf(starts),
                play.run().clock().frameCap(),
                (double) (play.run().operations() - startUp) / frame);
    }

    private static boolean isPlaced(List<Double> values) {
        double first = Math.abs(values.get(1) - values.get(0));
        return IntStream.range(2, values.size())
                .allMatch(i -> first > PLACING * Math.abs(values.get(i) - values.get(i - 1)));
    }
}
