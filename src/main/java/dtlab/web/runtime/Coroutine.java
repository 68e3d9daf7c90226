package dtlab.web.runtime;

import org.jspecify.annotations.Nullable;
import org.teavm.interop.Async;
import org.teavm.interop.AsyncCallback;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Performance;

/**
 * Work that runs a slice at a time on the page's one thread. TeaVM compiles each method that can reach {@link #giveWay}
 * so that it can put its variables away, and go on later from the same place.
 */
public final class Coroutine {
    private static @Nullable Coroutine running;

    /** How many {@code synchronized} blocks the running work is inside. It does not pause in one. */
    private static int locks;

    /** Completing it makes the work go on. */
    private AsyncCallback<@Nullable Void> next;

    private double sliceEnd;

    Coroutine(Runnable work) {
        next = new Start(work);
    }

    /** Starts the work or goes on with it, until it ends or gives way after this many milliseconds. */
    void runFor(double millis) {
        sliceEnd = Performance.now() + millis;
        running = this;
        locks = 0;
        try {
            apartFromCaller(() -> next.complete(null));
        } finally {
            running = null;
        }
    }

    /** Pauses the running work if its slice is over. Outside a coroutine it does nothing. */
    static void giveWay() {
        Coroutine current = running;
        if (current != null && locks == 0 && Performance.now() >= current.sliceEnd) {
            pause(current);
        }
    }

    /** The script's builder puts this call at the start of every {@code synchronized} block. */
    public static void lockTaken() {
        locks++;
    }

    public static void lockReleased() {
        locks--;
    }

    @Async
    private static native void pause(Coroutine coroutine);

    /** TeaVM calls this for the native method above, once the work's variables are put away. */
    @SuppressWarnings("UnusedMethod")
    private static void pause(Coroutine coroutine, AsyncCallback<@Nullable Void> resume) {
        coroutine.next = resume;
    }

    /** It must stay an {@link AsyncCallback}: with no second such class, TeaVM's optimiser has its own call itself. */
    private static final class Start implements AsyncCallback<@Nullable Void> {
        private final Runnable work;

        Start(Runnable work) {
            this.work = work;
        }

        @Override
        public void complete(@Nullable Void nothing) {
            startThread(work::run);
        }

        @Override
        public void error(Throwable error) {
            throw new IllegalStateException(error);
        }
    }

    @JSFunctor
    private interface Body extends JSObject {
        void run();
    }

    /** {@code Thread.start} would wait for a timer, and short work is wanted within the same frame. */
    @JSBody(params = "body", script = "$rt_startThread(body);")
    private static native void startThread(Body body);

    /** TeaVM runs {@code main} as a thread too, and refuses to run one thread from inside another. */
    @JSBody(
            params = "body",
            script = "var caller = $rt_currentNativeThread; $rt_currentNativeThread = null;"
                    + " try { body(); } finally { $rt_currentNativeThread = caller; }")
    private static native void apartFromCaller(Body body);
}
