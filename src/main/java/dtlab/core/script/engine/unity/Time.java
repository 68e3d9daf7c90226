package dtlab.core.script.engine.unity;

import dtlab.core.script.frame.GameClock;
import dtlab.core.script.frame.Hazard;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code Time}. Inside a physics step, {@code deltaTime} is the step's size and {@code unscaledDeltaTime} is the real time
 * between steps, as Unity's reference says. A script cannot change the step's size.
 */
final class Time extends ScriptObject {
    private final GameClock clock;
    private boolean countsFrames;

    Time(GameClock clock) {
        this.clock = clock;
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "deltaTime", "smoothDeltaTime" -> clock.dt();
            case "unscaledDeltaTime" -> clock.inStep() ? clock.realStep() : clock.realDt();
            case "fixedDeltaTime" -> clock.step();
            case "fixedUnscaledDeltaTime" -> clock.realStep();
            case "time", "timeAsDouble", "timeSinceLevelLoad" -> clock.time();
            case "fixedTime" -> Math.floor(clock.time() / clock.step() + 1e-9) * clock.step();
            case "unscaledTime", "realtimeSinceStartup", "realtimeSinceStartupAsDouble" -> clock.realTime();
            case "maximumDeltaTime" -> 1.0 / 3;
            case "inFixedTimeStep" -> clock.inStep();
            case "frameCount", "renderedFrameCount" -> {
                context.note(Hazard.FRAME_COUNT);
                countsFrames = true;
                yield clock.frames();
            }
            default -> part(name);
        };
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        if (name.equals("timeScale")) {
            clock.scale(context.number(value));
        }
        return true;
    }

    @Override
    public List<String> parts() {
        return countsFrames ? List.of("timeScale", "frameCount") : List.of("timeScale");
    }

    @Override
    public @Nullable Object part(String name) {
        return name.equals("timeScale")
                ? (Object) clock.scale()
                : name.equals("frameCount") ? (Object) clock.frames() : null;
    }
}
