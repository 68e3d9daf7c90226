package dtlab.web.course;

import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonProgress;
import dtlab.core.player.lms.LmsApi;
import dtlab.core.player.lms.LmsSession;
import dtlab.core.player.state.FallbackStore;
import dtlab.core.player.state.KeyValueStore;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import dtlab.web.runtime.PageData;
import java.util.List;
import java.util.Optional;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Keeps a student's progress in the browser, and in the LMS if there is one. It says when either fails. */
final class ProgressKeeper {
    /** Changes that follow each other this closely are saved as one. */
    private static final int PAUSE_MILLIS = 400;

    private final PageContext context;
    private final boolean wantsLms = !PageData.text("scorm").isEmpty();
    private final FallbackStore store;
    private final LessonPlayer player;
    private final Optional<LmsSession> lms;
    private int timer;
    private boolean saving;

    ProgressKeeper(PageContext context) {
        this.context = context;
        Optional<LmsApi> api = wantsLms ? ScormApi.connect() : Optional.empty();
        Optional<String> student = api.isPresent() ? LmsSession.studentId(api.get()) : Optional.of("");
        store = new FallbackStore(student.<KeyValueStore>map(id -> new BrowserStore(PageData.text("course"), id))
                .orElse(BrowserStore.NONE));
        var progress = new LessonProgress(store);
        player = new LessonPlayer(context.session(), progress, context.lang(), () -> true);
        lms = api.map(found -> new LmsSession(found, progress, () -> Performance.now() / 1000));
        store.writes().onChange((was, now) -> saveSoon());
        context.session().document().experiment().onChange((was, now) -> saveSoon());
        listenToBrowser();
    }

    private void listenToBrowser() {
        Window window = Window.current();
        // A phone may end a hidden page with no further event.
        Dom.on(HTMLDocument.current(), "visibilitychange", this::save);
        Dom.on(window, "pagehide", () -> {
            player.keepAttempt();
            lms.ifPresent(LmsSession::finish);
        });
        Dom.listen(window, "pageshow", (Event event) -> {
            // The visit was finished when the page was left, and another student may have logged in since.
            if (inLms() && isFromHistory(event)) {
                window.getLocation().reload();
            }
        });
        Dom.on(window, "storage", player::followStoredPredictions);
    }

    private void saveSoon() {
        if (!saving && (inLms() || player.position().get().isPresent())) {
            Window.clearTimeout(timer);
            timer = Window.setTimeout(this::save, PAUSE_MILLIS);
        }
    }

    private void save() {
        saving = true;
        try {
            player.keepAttempt();
            lms.ifPresent(LmsSession::report);
        } finally {
            saving = false;
        }
    }

    /** Brings the stored progress into step with the lessons, and takes in what the LMS has kept. */
    void resume(List<LessonOutline> lessons) {
        LessonProgress progress = player.progress();
        lessons.stream()
                .filter(lesson -> progress.isStarted(lesson.lesson().source()))
                .forEach(progress::follow);
        lms.ifPresent(session -> {
            player.keepAttempt();
            session.resume(lessons);
            progress.engine().ifPresent(player.engine()::set);
            player.position().get().ifPresent(at -> player.open(at.lesson().source()));
        });
    }

    LessonPlayer player() {
        return player;
    }

    boolean inLms() {
        return lms.isPresent();
    }

    /** Changes whenever the progress does. */
    Observable<Integer> changes() {
        return store.writes();
    }

    /** Where the work is kept while all goes well. */
    Text whereKept() {
        return Message.of(inLms() ? "study.kept.lms" : wantsLms ? "study.kept.noLms" : "study.kept.browser");
    }

    /** A new element that says what work is not being kept. It is empty while all is. */
    HTMLElement warnings() {
        HTMLElement element = Dom.div("warnings").withAttr("role", "status");
        Observable<List<Text>> all = lms.map(LmsSession::warnings)
                .orElseGet(() ->
                        store.lasting().map(lasting -> lasting ? List.of() : List.of(Message.of("study.unkept"))));
        Observable.watch(() -> Dom.setText(element, context.say(Text.join("\n", all.get()))), all, context.lang());
        return element;
    }

    @JSBody(params = "event", script = "return event.persisted;")
    private static native boolean isFromHistory(Event event);
}
