package dtlab.experiment;

import dtlab.loop.LoopKind;
import dtlab.loop.LoopSettings;
import dtlab.scene.Notation;
import dtlab.scene.Scene;
import dtlab.scene.World;
import dtlab.time.ClockKind;
import java.util.List;

/** All that one lane runs with: the scene, and its own settings over those at the top. */
public record Setup(Scene scene, Settings settings) {
    public <T> T get(Key<T> key) {
        return settings.get(key);
    }

    public LoopKind loop() {
        return get(Keys.LOOP);
    }

    /** Whether a setting makes any difference to this lane. */
    public boolean reads(Key<?> key) {
        if (Keys.LOOP_SPECIFIC.contains(key)) {
            return loop().settings().contains(key.name());
        }
        if (key.equals(Keys.INPUT)) {
            return !world().keys().isEmpty();
        }
        return !key.equals(Keys.CLOCK_JUMPS) || get(Keys.CLOCK) == ClockKind.WALL;
    }

    public Display display() {
        return reads(Keys.DISPLAY) ? get(Keys.DISPLAY) : Display.LATEST;
    }

    World world() {
        return scene.factory().create(get(Keys.PARAMS), get(Keys.SEED));
    }

    LoopSettings loopSettings() {
        return new LoopSettings(get(Keys.DESIGN_FPS), get(Keys.STEP), get(Keys.MAX_STEPS));
    }

    /** Whether velocities change by a design frame's worth in every step, whatever its size. */
    boolean kicksPerFrame() {
        return reads(Keys.SCALES) && get(Keys.SCALES) == Scales.POSITION;
    }

    /** The lines that this lane runs in each step. */
    public List<String> listing() {
        var perFrame = new Notation.Style(get(Keys.DESIGN_FPS), "");
        Notation.Style style = switch (loop().unit()) {
            case FRAME -> perFrame;
            case SECOND -> new Notation.Style(1, "dt");
            case DESIGN_FRAME -> new Notation.Style(get(Keys.DESIGN_FPS), "step");
        };
        return world().law().listing(get(Keys.INTEGRATOR), new Notation(style, kicksPerFrame() ? perFrame : style));
    }
}
