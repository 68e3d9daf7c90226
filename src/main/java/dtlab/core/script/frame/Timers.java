package dtlab.core.script.frame;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** What a script has put off: timers, and tasks that wait. An engine's model calls {@link #run} once in each frame. */
public final class Timers {
    /** More are dropped, as a script that starts one in every frame would otherwise slow down without end. */
    private static final int MOST = 2000;

    /** A repeating timer catches up at most this many times in one frame. */
    private static final int MOST_REPEATS = 1000;

    private static final double SHORTEST_PERIOD = 0.001;

    /** Sums of frames may fall this far short of the time that they add up to. */
    public static final double SLACK = 1e-9;

    /** Three frames at 30 FPS. A longer wait is stretched too little to matter. */
    public static final double SHORT_WAIT = 0.1;

    /** One thing to be done. */
    public static final class Timer {
        private final BooleanSupplier isDue;
        private final Runnable action;
        private double due;
        private double period;
        private boolean ended;

        private Timer(double due, BooleanSupplier isDue, Runnable action) {
            this.due = due;
            this.isDue = isDue;
            this.action = action;
        }

        public void cancel() {
            ended = true;
        }

        public boolean isEnded() {
            return ended;
        }
    }

    private final GameClock clock;
    private final List<Timer> waiting = new ArrayList<>();

    /** When the running timer was due, or NaN. One that it starts counts from then, so a chain of them keeps time. */
    private double firing = Double.NaN;

    public Timers(GameClock clock) {
        this.clock = clock;
    }

    public Timer after(double seconds, Runnable action) {
        return add(new Timer(now() + (seconds > SHORTEST_PERIOD ? seconds : SHORTEST_PERIOD), () -> true, action));
    }

    /** Keeps its rate at any frame rate, by running several times in a long frame. */
    public Timer every(double first, double period, Runnable action) {
        Timer timer = after(first, action);
        timer.period = period > SHORTEST_PERIOD ? period : SHORTEST_PERIOD;
        return timer;
    }

    /** Runs once, in the first later frame in which the test holds. */
    public Timer when(BooleanSupplier test, Runnable action) {
        return add(new Timer(Double.NEGATIVE_INFINITY, test, action));
    }

    /** The game time; or while a timer runs, the time at which it was due. */
    public double now() {
        return Double.isFinite(firing) ? firing : clock.time();
    }

    private Timer add(Timer timer) {
        if (waiting.size() < MOST) {
            waiting.add(timer);
        }
        return timer;
    }

    /** What is started meanwhile waits for the next frame, unless it is a timer that is due already. */
    public void run() {
        int earlier = waiting.size();
        for (int i = 0; i < waiting.size(); i++) {
            Timer timer = waiting.get(i);
            if (i < earlier || timer.due > Double.NEGATIVE_INFINITY) {
                fire(timer);
            }
        }
        waiting.removeIf(Timer::isEnded);
    }

    private void fire(Timer timer) {
        for (int i = 0;
                i < MOST_REPEATS && !timer.ended && timer.due <= clock.time() + SLACK && timer.isDue.getAsBoolean();
                i++) {
            firing = timer.due;
            timer.due += timer.period;
            timer.ended = timer.period <= 0;
            timer.action.run();
            firing = Double.NaN;
        }
    }
}
