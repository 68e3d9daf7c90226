package dtlab.core.loop.engine;

import dtlab.core.loop.Callback;
import dtlab.core.loop.FramePlan;
import dtlab.core.loop.Loop;
import dtlab.core.loop.LoopFeature;
import dtlab.core.loop.LoopSettings;
import dtlab.core.loop.listing.FrameNumbers;
import dtlab.core.loop.listing.ListingBuilder;
import dtlab.core.loop.listing.ListingLine.Action;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Its ticker cuts the frame to 1 / {@code minFPS}, scales it, and hands it on as a number of frames at 60 FPS. If the
 * clock has not moved on, it calls nothing.
 */
public final class PixiJs extends Engine {
    /** The rate whose frames {@code deltaTime} counts. The ticker holds {@code minFPS} to it. */
    private static final int TARGET_FPS = 60;

    /** With 0 there is no cut. */
    private static final EngineOption LOWEST_FPS = EngineOption.number("minFPS", 10, 0, TARGET_FPS);
    /** With 0 there is no cap. */
    private static final EngineOption HIGHEST_FPS = EngineOption.number("maxFPS", 0, 0, 1000);

    public PixiJs() {
        super("pixi", "PixiJS 8.23.0", Evidence.RUN, LOWEST_FPS, HIGHEST_FPS);
    }

    @Override
    public void writeListing(ListingBuilder code, LoopSettings settings) {
        double longest = cut(settings.engine()).longest();
        code.read();
        if (HIGHEST_FPS.in(settings.engine()) > 0) {
            code.line(Action.PACE, "if (tooSoon(now, 1 / maxFPS)) return");
        }
        code.subtractForward("elapsed")
                .line(
                        Action.CLAMP,
                        "dt = min(elapsed, 1 / minFPS)",
                        frame -> Math.min(Math.max(0, frame.raw()), longest))
                .line(Action.SCALE, "dt *= speed", FrameNumbers::dt)
                .line(Action.FACTOR, "deltaTime = dt * " + TARGET_FPS, frame -> frame.dt() * TARGET_FPS)
                .update("if (elapsed > 0) listener(deltaTime)")
                .draw();
    }

    @Override
    public Loop create(LoopSettings settings) {
        return new Ticker(cut(settings.engine()), HIGHEST_FPS.in(settings.engine()));
    }

    /** Setting {@code maxFPS} below {@code minFPS} lowers that too. */
    private static CutAndScale cut(Map<String, Double> values) {
        double highest = HIGHEST_FPS.in(values);
        double lowest = highest > 0 ? Math.min(highest, LOWEST_FPS.in(values)) : LOWEST_FPS.in(values);
        return new CutAndScale(lowest > 0 ? 1 / lowest : Double.POSITIVE_INFINITY, false);
    }

    private static final class Ticker implements Loop {
        /** In milliseconds. A sum that falls short of a whole number by less has only been rounded. */
        private static final double SLACK = 1e-6;

        private final CutAndScale cut;
        /** In milliseconds, as is the next; 0 for no cap. */
        private final double period;
        /** How long after its due time the last frame ran. */
        private double late;

        Ticker(CutAndScale cut, double highestFps) {
            this.cut = cut;
            period = highestFps > 0 ? 1 / (highestFps / 1000) : 0;
        }

        @Override
        public boolean skips(double raw) {
            if (period == 0) {
                return false;
            } else if (raw <= 0) {
                late += raw * 1000;
                return false;
            }
            // The ticker drops the fraction, so under a cap of 60 a refresh of 16.67 ms is too soon.
            double waited = Math.floor(late + raw * 1000 + SLACK);
            if (waited < period) {
                return true;
            }
            late = waited % period;
            return false;
        }

        @Override
        public void plan(FramePlan frame) {
            frame.dt(cut.apply(Math.max(0, frame.raw()), frame.timeScale()));
            frame.run(frame.raw() > 0 ? 1 : 0, frame.dt());
        }
    }

    @Override
    Text explain(Map<String, Double> values, double raw, double scale, double dt) {
        CutAndScale cut = cut(values);
        Text inMillis = Double.isFinite(cut.longest())
                ? cut.explain("deltaMS", raw, scale, dt)
                : Text.of("deltaMS = " + Numbers.fineSpan(dt));
        return Text.join("; ", List.of(inMillis, Text.of("deltaTime = " + Numbers.significant(dt * TARGET_FPS, 4))));
    }

    @Override
    public List<EngineCallback> hooks(Map<String, Double> values) {
        return List.of(new EngineCallback(Callback.UPDATE, "ticker.add", "dt", "dt = deltaTime / " + TARGET_FPS));
    }

    @Override
    public Set<LoopFeature> features() {
        return Set.of(LoopFeature.TIME_SCALE);
    }

    @Override
    public boolean wasRunWith(EngineOption option) {
        return true;
    }
}
