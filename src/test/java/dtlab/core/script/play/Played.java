package dtlab.core.script.play;

import java.util.List;
import java.util.stream.Stream;

/** Plays a script at a steady rate, for tests. Fixed steps are counted exactly. */
public final class Played {

    private final Playthrough play;
    private final int fps;

    public Played(String language, String source, int fps, Situation situation) {
        play = new Playthrough(ScriptFile.of(source, ScriptCatalog.language(language)), situation);
        this.fps = fps;
    }

    public static Played at(int fps, String language, String source) {
        return new Played(language, source, fps, Situation.PLAIN);
    }

    /** Goes on for so long with these keys down. */
    public Played run(double seconds, String... keys) {
        List<KeyHold> holds = Stream.of(keys)
                .map(key -> new KeyHold(key, 0, Double.MAX_VALUE))
                .toList();
        for (long frame = 0; frame < Math.round(seconds * fps); frame++) {
            play.frame(1.0 / fps, holds);
        }
        return this;
    }

    /** A variable as the check names it, such as {@code transform.position.x}. */
    public double number(String name) {
        Variable variable = play.variables().get(name);
        if (variable == null) {
            throw new AssertionError("no " + name + " among " + play.variables().keySet());
        }
        return variable.read(play.run());
    }

    public Playthrough playthrough() {
        return play;
    }
}
