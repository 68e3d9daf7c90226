package dtlab.cli.output;

import dtlab.core.experiment.Progress;

/** A percentage on standard error for a job that takes a while, when a person is watching. */
public final class ProgressLine implements Progress {
    private static final long EVERY_NANOS = 500_000_000L;

    private final Terminal terminal;
    private long lastNanos = System.nanoTime();
    private boolean shown;

    public ProgressLine(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void report(double share) {
        if (System.nanoTime() - lastNanos > EVERY_NANOS) {
            lastNanos = System.nanoTime();
            shown = terminal.overwrite(Math.round(share * 100) + "%");
        }
    }

    public void clear() {
        if (shown) {
            terminal.overwrite("    ");
        }
    }
}
