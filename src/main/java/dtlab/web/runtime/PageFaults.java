package dtlab.web.runtime;

import dtlab.core.text.InputError;
import java.util.Locale;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExceptions;
import org.teavm.jso.JSObject;

/** Turns whatever was thrown in a browser into words for the user. */
public final class PageFaults {
    private PageFaults() {}

    /** A fault of dtlab's own also goes to the browser's console, with its stack. */
    public static InputError explain(Throwable thrown) {
        if (thrown instanceof InputError refused) {
            return refused;
        }
        // The browser's own errors arrive as a RuntimeException with their text, which each browser words its own way.
        String message = String.valueOf(thrown.getMessage());
        String words = message.startsWith("(JavaScript)") ? message.toLowerCase(Locale.ROOT) : "";
        if (words.contains("call stack") || words.contains("too much recursion")) {
            return new InputError("runtime.error.depth");
        }
        if (words.contains("allocation") || words.contains("out of memory") || words.matches(".*invalid.* length.*")) {
            return new InputError("runtime.error.memory");
        }
        log(JSExceptions.getJSException(thrown));
        return new InputError("ui.error.fault", message);
    }

    @JSBody(params = "error", script = "console.error(error);")
    private static native void log(JSObject error);
}
