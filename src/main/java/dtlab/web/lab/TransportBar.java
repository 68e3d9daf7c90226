package dtlab.web.lab;

import dtlab.core.player.Playback;
import dtlab.core.player.Session;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.Message;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** Play, pause, step and speed, beside the timeline and its clock. */
public final class TransportBar {
    private static final String PLAY = "M8 5l11 7-11 7z";
    private static final String PAUSE = "M8 5v14M16 5v14";
    private static final String RESTART = "M6 5v14M19 5l-9 7 9 7z";
    private static final String BACK = "M15 6l-6 6 6 6";
    private static final String FORWARD = "M9 6l6 6-6 6";

    private final HTMLElement element;

    public TransportBar(PageContext context) {
        Session session = context.session();
        Playback playback = session.playback();
        HTMLElement play = context.iconButton(PLAY, Message.of("ui.do.play"), playback::toggle);
        play.setClassName("tool accent play");
        Observable.watch(
                () -> {
                    play.querySelector("path")
                            .setAttribute("d", playback.playing().get() ? PAUSE : PLAY);
                    play.setAttribute(
                            "aria-pressed", String.valueOf(playback.playing().get()));
                },
                playback.playing());
        var timeline = new TimelineView(context);
        element = Dom.element(
                "fieldset",
                "transport",
                context.iconButton(RESTART, Message.of("ui.do.restart"), playback::restart)
                        .withAttr("name", "restart"),
                context.iconButton(
                                BACK,
                                Message.of("ui.do.frameBack"),
                                () -> session.display().step(-1))
                        .withAttr("name", "back"),
                play,
                context.iconButton(
                                FORWARD,
                                Message.of("ui.do.frameForward"),
                                () -> session.display().step(1))
                        .withAttr("name", "forward"),
                speed(context),
                timeline.element(),
                timeline.clock());
        context.attribute(element, "aria-label", Message.of("ui.keys.playback"));
        Observable.watch(() -> Dom.setFlag(element, "disabled", playback.held().get()), playback.held());
    }

    private static HTMLElement speed(PageContext context) {
        Value<Double> speed = context.session().playback().speed();
        var menu = (HTMLSelectElement) Dom.element("select", "speed");
        Playback.SPEEDS.forEach(
                each -> menu.appendChild(context.words(Dom.element("option", ""), Playback.name(each))));
        Observable.watch(() -> menu.setSelectedIndex(Playback.SPEEDS.indexOf(speed.get())), speed);
        Dom.on(menu, "change", () -> speed.set(Playback.SPEEDS.get(menu.getSelectedIndex())));
        return context.attribute(
                context.attribute(menu, "title", Message.of("ui.speed")), "aria-label", Message.of("ui.speed"));
    }

    public HTMLElement element() {
        return element;
    }
}
