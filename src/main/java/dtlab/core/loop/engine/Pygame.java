package dtlab.core.loop.engine;

import dtlab.core.loop.Callback;
import dtlab.core.loop.FramePlan;
import dtlab.core.loop.Loop;
import dtlab.core.loop.LoopSettings;
import dtlab.core.loop.listing.FrameNumbers;
import dtlab.core.loop.listing.ListingBuilder;
import dtlab.core.loop.listing.ListingLine.Action;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;

/**
 * {@code Clock.tick} gives the difference of two readings of a clock that counts whole milliseconds, so dt is uneven
 * and no time is lost. Its wait is whole milliseconds too: {@code tick(60)} aims at 16 ms, which is 62.5 FPS.
 */
public final class Pygame extends Engine {
    /** The readings are unsigned and have 64 bits, so a negative difference has this many milliseconds added. */
    private static final double WRAP = 0x1p64;

    /** The argument of {@code tick}. With 0 it does not wait. */
    private static final EngineOption CAP = EngineOption.number("tick", 0, 0, 1000);

    public Pygame() {
        super("pygame", "pygame-ce 0568d90b", Evidence.SOURCE, CAP);
    }

    @Override
    public void writeListing(ListingBuilder code, LoopSettings settings) {
        if (CAP.in(settings.engine()) > 0) {
            code.read().ifSetBack("sleep(last - now)").subtract("dt");
        } else {
            code.read()
                    .subtract(
                            "dt",
                            code.clockGoesBack() ? "unsigned(now - last)" : "now - last",
                            frame -> frame.raw() < 0 ? frame.dt() : frame.raw());
        }
        code.line(Action.SMOOTH, "dt = wholeMillis(dt)", FrameNumbers::dt)
                .update("update(dt)")
                .draw();
    }

    @Override
    public Loop create(LoopSettings settings) {
        double cap = CAP.in(settings.engine());
        var clock = new TickCounter(1000);
        Loop loop = frame -> {
            double millis = clock.ticks(frame.raw());
            frame.dt((millis < 0 ? millis + WRAP : millis) / 1000);
            frame.run(1, frame.dt());
        };
        return cap == 0 ? loop : sleeping(loop, aimedMillis(cap) / 1000);
    }

    @Override
    public Loop capped(Loop loop, double mostFps) {
        return sleeping(loop, Math.max(loop.shortestFrame(), 1 / mostFps));
    }

    /** Sleeps until the clock is {@code shortest} seconds past the last frame, however far it was set back. */
    private static Loop sleeping(Loop loop, double shortest) {
        var wait = new ClockWait();
        return new Loop() {
            @Override
            public double shortestFrame() {
                return shortest;
            }

            @Override
            public boolean skips(double raw) {
                return wait.holds(raw, shortest);
            }

            @Override
            public void plan(FramePlan frame) {
                loop.plan(frame);
            }
        };
    }

    /** 1000 / cap in 32-bit floats, without its fraction. */
    private static double aimedMillis(double cap) {
        double period = (float) (1 / cap);
        return Math.floor((float) (period * 1000));
    }

    @Override
    Text explain(Map<String, Double> values, double raw, double scale, double dt) {
        return Message.of("engine.pygame.dt", Numbers.fineSpan(dt));
    }

    @Override
    public List<EngineCallback> hooks(Map<String, Double> values) {
        return List.of(new EngineCallback(Callback.UPDATE, "clock.tick()", "dt", "dt = clock.tick() / 1000"));
    }
}
