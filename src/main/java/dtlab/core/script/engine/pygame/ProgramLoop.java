package dtlab.core.script.engine.pygame;

import dtlab.core.script.value.Coroutine;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.Suspend;
import java.util.ArrayDeque;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a program that holds its own loop, by pausing it at one place in each frame: at {@code Clock.tick} if the file has
 * one, and else where it shows the frame. A loop that lacks that place, such as a menu's, pauses at the best one it has.
 */
final class ProgramLoop {
    /** A call at which a program can pause, the best first. */
    enum Stop {
        TICK(0),
        FLIP(8),
        /** Asking for events, or a short sleep. */
        POLL(64),
        CLOCK_READ(4000);

        /** With more of these in one frame, the program is in a loop that has no better place. */
        private final int mostInFrame;

        Stop(int mostInFrame) {
            this.mostInFrame = mostInFrame;
        }
    }

    private final Map<Stop, Integer> passed = new EnumMap<>(Stop.class);

    /** The paused calls, the latest first. One that the check starts interrupts the others until it ends. */
    private final ArrayDeque<Coroutine> programs = new ArrayDeque<>();

    private Stop usual = Stop.FLIP;
    private @Nullable Supplier<Object> answer;
    private boolean isRunning;
    private boolean hasPaused;
    private boolean hasExited;

    /** For a file that has a tick. */
    void pauseAtTicks() {
        usual = Stop.TICK;
    }

    /** What a built-in function returns at such a place. {@code result} is asked when the call goes on. */
    Object at(Stop stop, Supplier<Object> result) {
        if (!isRunning || (stop.compareTo(usual) > 0 && passed.merge(stop, 1, Integer::sum) <= stop.mostInFrame)) {
            return result.get();
        }
        usual = stop;
        answer = result;
        return new Suspend(0L);
    }

    /** What {@code sys.exit} returns. The state stays as it is. */
    Object exit() {
        hasExited |= isRunning;
        return new Suspend(Nil.NIL);
    }

    /** Runs a call up to its first frame, and gives its result if it ends before. */
    Object begin(Coroutine call) {
        programs.push(call);
        return resume(Nil.NIL);
    }

    /** Goes on with the paused program for one frame. */
    void frame() {
        Supplier<Object> result = answer;
        answer = null;
        resume(result == null ? 0L : result.get());
    }

    private Object resume(Object sent) {
        Coroutine program = programs.peek();
        if (program == null) {
            return Nil.NIL;
        }
        passed.clear();
        isRunning = true;
        Object result = program.resume(sent);
        isRunning = false;
        if (hasExited) {
            programs.clear();
            hasExited = false;
        } else if (program.isDone()) {
            programs.pop();
        } else {
            hasPaused = true;
        }
        return result;
    }

    /** Whether the program has ever reached the end of a frame. */
    boolean hasPaused() {
        return hasPaused;
    }

    /** Whether it is in its loop now. */
    boolean isLooping() {
        return !programs.isEmpty();
    }

    /** Whether a call now comes from the program, as opposed to an object that is updated for it. */
    boolean isRunning() {
        return isRunning;
    }
}
