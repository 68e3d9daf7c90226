package dtlab.experiment;

import dtlab.scene.Slot;
import dtlab.text.Message;
import dtlab.text.Text;
import dtlab.time.Pacing;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The ghost of a lane that has nothing but its rule: the same rule at the design rate, which is what its author saw. */
final class WatchedGhost implements Ghost {
    private final Setup setup;
    private final double fps;
    private final double duration;
    private @Nullable Recording design;

    WatchedGhost(Setup setup, double duration) {
        this.setup = setup;
        this.duration = duration;
        fps = setup.get(Keys.DESIGN_FPS);
    }

    @Override
    public synchronized double[] at(Recording lane, double realSeconds) {
        if (design == null) {
            Settings settings = Settings.NONE
                    .with(Keys.PACING, Pacing.Rate.of(fps))
                    .with(Keys.DESIGN_FPS, fps)
                    .with(Keys.RULE, setup.get(Keys.RULE))
                    .with(Keys.WATCH, setup.get(Keys.WATCH))
                    .with(Keys.SEED, setup.get(Keys.SEED))
                    .with(Keys.TIME_SCALE, setup.get(Keys.TIME_SCALE));
            design = new Recording(
                    Lane.of("ghost", settings), new Setup(setup.scene(), settings), new Keyboard(List.of()), this);
        }
        Recording run = design;
        run.runUntil(Math.min(realSeconds, duration) + 1 / fps);
        int frame = run.frameAt(realSeconds);
        int next = Math.min(frame + 1, run.frames());
        double share = Math.max(0, Math.min(1, (realSeconds - run.timing().end(frame)) * fps));
        return IntStream.rangeClosed(0, Slot.WATCHED)
                .mapToDouble(slot -> run.block(slot, frame) * (1 - share) + run.block(slot, next) * share)
                .toArray();
    }

    @Override
    public Text caveat(Recording lane) {
        return Message.of("draw.ghost.design", fps);
    }
}
