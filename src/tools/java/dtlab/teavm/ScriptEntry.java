package dtlab.teavm;

import dtlab.core.player.state.Job;
import dtlab.core.text.Lang;
import dtlab.web.Main;
import dtlab.web.runtime.PageData;
import dtlab.web.runtime.SlicedScheduler;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * Where the script starts. A page of the kind {@code probe}, which only tests make, gets the {@link Probe} in place of
 * the lab. So the tests examine the very script that users get, and it is compiled only once.
 */
public final class ScriptEntry {
    private ScriptEntry() {}

    public static void main(String[] args) {
        if (PageData.text("kind").equals("probe")) {
            offerProbe();
        } else {
            Main.main(args);
        }
    }

    /** One job serves every request, so a new request replaces one that is under way. */
    private static void offerProbe() {
        PageData.install();
        Job job = new SlicedScheduler().newJob();
        offer((kind, name, text, reply) -> {
            job.start(
                    progress -> Probe.answer(kind, name, text, progress),
                    reply::accept,
                    error -> reply.accept("failed: " + error.in(Lang.EN)));
            job.awaitBriefly();
        });
        job.progress().onChange((was, now) -> showProgress(now));
    }

    @JSFunctor
    private interface Request extends JSObject {
        void start(String kind, String name, String text, Reply reply);
    }

    @JSFunctor
    private interface Reply extends JSObject {
        void accept(String answer);
    }

    @JSBody(params = "request", script = "window.dtlabProbe = request;")
    private static native void offer(Request request);

    @JSBody(params = "share", script = "window.dtlabProbeProgress = share;")
    private static native void showProgress(double share);
}
