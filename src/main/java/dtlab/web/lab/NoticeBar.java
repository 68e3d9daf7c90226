package dtlab.web.lab;

import dtlab.core.player.Notice;
import dtlab.core.player.RunStatus;
import dtlab.core.player.Session;
import dtlab.core.player.editor.Hints;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import org.teavm.jso.dom.html.HTMLElement;

/** The line above the lanes: what to try, or what just happened or went wrong, and how far a long run has come. */
public final class NoticeBar {
    private static final String CROSS = "M6 6l12 12M18 6L6 18";

    private final HTMLElement element;

    /** With the experiment's hint, except in a lesson, which has its own words. */
    public NoticeBar(PageContext context) {
        this(context, true);
    }

    public NoticeBar(PageContext context, boolean withHint) {
        Session session = context.session();
        HTMLElement hint = Dom.element("p", "hint");
        HTMLElement message = Dom.element("p", "message").withAttr("role", "status");
        HTMLElement dismiss = context.iconButton(
                CROSS, Message.of("ui.do.dismiss"), () -> session.notice().set(Notice.NONE));
        HTMLElement progress = RunCover.progress(context);
        element = Dom.div("notice", hint, message, progress, dismiss);
        Observable<Boolean> slow = session.recompute().progress().map(share -> share >= 0);
        Observable.watch(
                () -> {
                    Notice notice = session.notice().get();
                    boolean quiet = notice.equals(Notice.NONE);
                    boolean hinting = quiet && withHint && !session.inLesson().get();
                    Dom.setText(hint, hinting ? context.say(Hints.of(session)) : "");
                    Dom.setText(message, context.say(notice.words()));
                    Dom.setClass(element, "error", notice.isError());
                    Dom.showIf(dismiss, !quiet);
                    // Where the lanes are covered, the cover shows the progress.
                    Dom.showIf(progress, slow.get() && session.status().get() == RunStatus.READY);
                },
                session.notice(),
                session.inLesson(),
                session.prepared(),
                session.chosenLane(),
                session.game().running(),
                session.document().experiment(),
                session.status(),
                slow,
                context.lang());
    }

    public HTMLElement element() {
        return element;
    }
}
