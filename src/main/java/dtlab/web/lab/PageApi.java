package dtlab.web.lab;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.run.LaneResult;
import dtlab.core.experiment.run.Run;
import dtlab.core.format.value.Times;
import dtlab.core.player.Assignments;
import dtlab.core.player.Playback;
import dtlab.core.player.RunStatus;
import dtlab.core.player.Session;
import dtlab.core.text.InputError;
import dtlab.core.text.Text;
import dtlab.web.dom.PageContext;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/**
 * {@code window.dtlab}, for the experiment on show. Each function returns a promise, which is kept once the run has
 * been painted. Calls of {@code set} and {@code results} take effect in the order they were made.
 */
public final class PageApi {
    @JSFunctor
    private interface Reply extends JSObject {
        void send(@Nullable JSObject value);
    }

    /** Arguments arrive as text: a string as it is, and anything else as JSON, which is also YAML. */
    @JSFunctor
    private interface Call extends JSObject {
        void run(String first, String second, Reply resolve, Reply reject);
    }

    private final PageContext context;
    private final Session session;

    private PageApi(PageContext context) {
        this.context = context;
        session = context.session();
    }

    public static void install(PageContext context) {
        new PageApi(context).offer();
    }

    private void offer() {
        Playback playback = session.playback();
        JSObject api = JSObjects.create();
        define(
                api,
                "results",
                (first, second, resolve, reject) -> session.whenSettled(
                        failure -> failure.filter(why -> session.status().get() == RunStatus.LONG)
                                .ifPresentOrElse(why -> refuse(reject, why), () -> results(resolve, reject))));
        define(
                api,
                "set",
                (key, value, resolve, reject) -> session.whenSettled(failure -> set(key, value, resolve, reject)));
        define(api, "play", (first, second, resolve, reject) -> {
            if (!playback.playing().get()) {
                playback.toggle();
            }
            whenShown(resolve);
        });
        define(api, "pause", (first, second, resolve, reject) -> {
            playback.playing().set(false);
            whenShown(resolve);
        });
        define(api, "seek", (seconds, second, resolve, reject) -> {
            try {
                session.seekWhenReady(Times.parse(seconds));
                whenShown(resolve);
            } catch (InputError error) {
                refuse(reject, error);
            }
        });
        publish(api);
    }

    private void whenShown(Reply resolve) {
        session.whenSettled(failure -> {
            context.pulse().paintNow();
            resolve.send(null);
        });
    }

    private void set(String key, String value, Reply resolve, Reply reject) {
        Assignments.apply(session, session.experiment(), List.of(key + "=" + value), "set", failure -> {
            context.pulse().paintNow();
            announceChange();
            failure.ifPresentOrElse(error -> refuse(reject, error), () -> resolve.send(null));
        });
    }

    /** A slider that moves during a pass changes only the rest of it, so the run on show need not be the document's. */
    private void results(Reply resolve, Reply reject) {
        context.pulse().paintNow();
        Experiment wanted = session.experiment();
        Run shown = session.prepared().get().run();
        boolean current = session.isLive() || shown.experiment().equals(wanted);
        context.scheduler()
                .newJob()
                .start(
                        progress -> LaneResult.document(current ? shown : Run.of(wanted, progress)),
                        document -> resolve.send(toScript(document)),
                        error -> refuse(reject, error));
    }

    private void refuse(Reply reject, InputError cause) {
        reject.send(error(context.say(cause)));
    }

    /** The value that reading its JSON would give: a number that is not finite is null, and no zero has a sign. */
    private @Nullable JSObject toScript(Object value) {
        if (value instanceof Map<?, ?> map) {
            JSObject object = JSObjects.create();
            map.forEach((key, entry) -> put(object, key.toString(), toScript(entry)));
            return object;
        }
        if (value instanceof List<?> list) {
            var array = new JSArray<JSObject>();
            for (int i = 0; i < list.size(); i++) {
                put(array, String.valueOf(i), toScript(list.get(i)));
            }
            return array;
        }
        if (value instanceof Number number) {
            double exact = number.doubleValue();
            return Double.isFinite(exact) ? JSNumber.valueOf(exact == 0 ? 0 : exact) : null;
        }
        if (value instanceof Boolean flag) {
            return JSBoolean.valueOf(flag);
        }
        return JSString.valueOf(value instanceof Text text ? context.say(text) : value.toString());
    }

    @JSBody(
            params = {"api", "name", "call"},
            script =
                    "function text(value) { return typeof value === 'object' ? JSON.stringify(value) : value === undefined ? '' : String(value); }"
                            + " api[name] = function(a, b) { return new Promise(function(yes, no) { call(text(a), text(b), yes, no); }); };")
    private static native void define(JSObject api, String name, Call call);

    @JSBody(params = "api", script = "window.dtlab = api;")
    private static native void publish(JSObject api);

    /** A rule may name its variable {@code __proto__}, which plain assignment would not store. */
    @JSBody(
            params = {"object", "key", "value"},
            script =
                    "Object.defineProperty(object, key, {value: value, enumerable: true, writable: true, configurable: true});")
    private static native void put(JSObject object, String key, @Nullable JSObject value);

    @JSBody(params = "message", script = "return new Error(message);")
    private static native JSObject error(String message);

    /** As a slider does when it is let go, so that the address is up to date before the promise is kept. */
    @JSBody(script = "document.dispatchEvent(new Event('change'));")
    private static native void announceChange();
}
