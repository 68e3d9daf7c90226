package dtlab.web.lab;

import dtlab.core.player.RunStatus;
import dtlab.core.player.Session;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import org.teavm.jso.dom.html.HTMLElement;

/** Stands in for the lanes while there is no run of the open document: progress and Cancel, or a way to run it. */
final class RunCover {
    private final HTMLElement element;

    RunCover(PageContext context) {
        Session session = context.session();
        HTMLElement words = Dom.element("strong", "");
        HTMLElement progress = progress(context);
        HTMLElement again = context.button(Message.of("ui.do.runAgain"), () -> {
            session.playback().restart();
            session.begin();
        });
        HTMLElement anyway = context.button(Message.of("cost.anyway"), session::runOnRequest);
        element = Dom.div("cover", words, progress, again, anyway);
        Observable.watch(
                () -> {
                    RunStatus status = session.status().get();
                    Dom.setText(words, context.say(session.statusWords()));
                    Dom.showIf(element, status != RunStatus.READY);
                    Dom.showIf(progress, status == RunStatus.COMPUTING);
                    Dom.showIf(again, status == RunStatus.STOPPED);
                    Dom.showIf(anyway, status == RunStatus.LONG);
                },
                session.status(),
                session.estimate(),
                context.lang());
    }

    /** How far the session's run has come, and a button that cancels it. */
    static HTMLElement progress(PageContext context) {
        Observable<Double> share = context.session().recompute().progress();
        HTMLElement bar = context.attribute(Dom.element("progress", ""), "aria-label", Message.of("ui.computing"));
        Observable.watch(() -> bar.setAttribute("value", Numbers.fixed(Math.max(0, share.get()), 3)), share);
        return Dom.div(
                "row run-progress", bar, context.button(Message.of("ui.do.cancelRun"), context.session()::cancelRun));
    }

    HTMLElement element() {
        return element;
    }
}
