package dtlab.web.course;

import dtlab.core.player.lms.LmsApi;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;

/** The {@code API} object that an LMS puts in a window around the page. */
final class ScormApi implements LmsApi {
    /** Two windows can be each other's opener. */
    private static final int MOST_OPENERS = 4;

    private final JSObject api;

    private ScormApi(JSObject api) {
        this.api = api;
    }

    /**
     * Finds the API and calls {@code LMSInitialize}. If that fails, so do later calls, which the student is told of.
     */
    static Optional<LmsApi> connect() {
        JSObject api = find(Window.current(), MOST_OPENERS);
        if (api == null) {
            return Optional.empty();
        }
        call(api, "LMSInitialize", "");
        return Optional.of(new ScormApi(api));
    }

    /** Looks in a window and its parents, and then in those that opened them. Windows of another origin are passed over. */
    private static @Nullable JSObject find(JSObject start, int openers) {
        JSObject api = null;
        for (JSObject window = start; window != null && api == null; window = parentOf(window)) {
            api = apiIn(window);
        }
        for (JSObject window = start; window != null && api == null && openers > 0; window = parentOf(window)) {
            JSObject opener = openerOf(window);
            api = opener == null ? null : find(opener, openers - 1);
        }
        return api;
    }

    @Override
    public String get(String element) {
        return call(api, "LMSGetValue", element);
    }

    @Override
    public boolean set(String element, String value) {
        return setValue(api, element, value).equals("true");
    }

    @Override
    public boolean commit() {
        return call(api, "LMSCommit", "").equals("true");
    }

    @Override
    public boolean finish() {
        return call(api, "LMSFinish", "").equals("true");
    }

    @JSBody(
            params = "frame",
            script = "try { return frame.API.LMSInitialize ? frame.API : null; } catch (foreign) { return null; }")
    private static native @Nullable JSObject apiIn(JSObject frame);

    @JSBody(params = "frame", script = "return frame.parent === frame ? null : frame.parent || null;")
    private static native @Nullable JSObject parentOf(JSObject frame);

    @JSBody(params = "frame", script = "return frame.opener || null;")
    private static native @Nullable JSObject openerOf(JSObject frame);

    @JSBody(
            params = {"api", "name", "argument"},
            script =
                    "try { var answer = api[name](argument); return answer == null ? '' : String(answer); } catch (failed) { return ''; }")
    private static native String call(JSObject api, String name, String argument);

    @JSBody(
            params = {"api", "element", "value"},
            script = "try { return String(api.LMSSetValue(element, value)); } catch (failed) { return ''; }")
    private static native String setValue(JSObject api, String element, String value);
}
