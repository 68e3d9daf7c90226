package dtlab.core.loop;

/** A loop whose frames wait so as not to pass a frame rate. It does nothing for a machine that is slower than that. */
public record CappedLoop(Loop loop, double mostFps) implements Loop {
    @Override
    public void plan(FramePlan frame) {
        loop.plan(frame);
    }

    @Override
    public boolean skips(double raw) {
        return loop.skips(raw);
    }

    @Override
    public double shortestFrame() {
        return Math.max(loop.shortestFrame(), 1 / mostFps);
    }
}
