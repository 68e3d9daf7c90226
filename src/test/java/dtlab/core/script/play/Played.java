package dtlab.core.script.play;

import java.util.List;

/** Plays a script at a steady rate, for tests. Fixed steps are counted exactly. */
public final class Played {
    private final ScriptFile file;
    private final Playthrough play;
    private final int fps;
    private long frames;
    private long steps;

    public Played(String language, String source, int fps, Situation situation) {
        file = ScriptFile.of(source, ScriptCatalog.language(language));
        play = new Playthrough(file, situation);
        this.fps = fps;
    }

    public static Played at(int fps, String language, String source) {
        return new Played(language, source, fps, Situation.PLAIN);
    }

    /** Goes on for so long with these keys down. */
    public Played run(double seconds, String... keys) {
        double tick = file.engine().tickSeconds();
        for (long end = frames + Math.round(seconds * fps); frames < end; ) {
            long due = (long) ((double) ++frames / fps / tick + 1e-9);
            play.frame(1.0 / fps, 1.0 / fps, due - steps, tick, List.of(keys));
            steps = due;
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
