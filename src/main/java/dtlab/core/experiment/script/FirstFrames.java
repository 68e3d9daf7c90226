package dtlab.core.experiment.script;

import dtlab.core.script.play.Playthrough;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Staging;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a lane must know of a script before its run, and only playing it tells.
 *
 * @param values the first value of each shown variable, which stands in for it until the script has made it
 * @param frameCap the most frames a second that the script asks for; infinite if it does not
 */
public record FirstFrames(Map<String, Double> values, double frameCap) {
    private static final double DT = 1.0 / 60;

    /** A script that holds its own loop sets its cap at the end of a frame. */
    private static final int FEWEST_FRAMES = 3;

    private static final int MOST_FRAMES = 120;

    static FirstFrames of(ScriptFile file, Staging staging, List<String> names) {
        var play = new Playthrough(file, staging.situation());

        var values = new HashMap<String, Double>();
        for (int frame = 0; frame < MOST_FRAMES && (frame < FEWEST_FRAMES || values.size() < names.size()); frame++) {
            if (values.size() < names.size()) {
                play.variables().forEach((name, variable) -> {
                    double value = variable.read(play.run());
                    if (names.contains(name) && Double.isFinite(value)) {
                        values.putIfAbsent(name, value);
                    }
                });
            }
            play.frame(DT, staging.keys());
        }
        return new FirstFrames(Map.copyOf(values), play.run().clock().frameCap());
    }
}
