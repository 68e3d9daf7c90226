package dtlab.web.lab;

import dtlab.core.player.Session;
import dtlab.core.player.SliderSetting;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Sliders, each with a field to type in, and the button that injects a stall. */
public final class SliderBar {
    private final PageContext context;
    private final Session session;
    private final HTMLElement element = Dom.div("sliders");

    public SliderBar(PageContext context, List<SliderSetting> settings) {
        this(context, settings, true);
    }

    public SliderBar(PageContext context, List<SliderSetting> settings, boolean withInject) {
        this.context = context;
        session = context.session();
        settings.forEach(setting -> element.appendChild(slider(setting)));
        if (withInject) {
            HTMLElement inject = context.button(Message.of("ui.do.stall"), session.stalls()::inject);
            inject.setClassName("accent inject");
            element.appendChild(inject);
        }
    }

    public HTMLElement element() {
        return element;
    }

    private HTMLElement slider(SliderSetting setting) {
        HTMLInputElement range = Dom.input("range", "");
        range.setName(setting.id());
        range.setAttribute("max", String.valueOf(setting.stops().size() - 1));
        context.attribute(range, "aria-label", setting.title());
        context.attribute(range, "title", Message.of("ui.dial." + setting.id() + ".help"));
        HTMLInputElement field = Dom.input("text", "");
        field.setName(setting.id() + "-field");
        field.withAttr("autocomplete", "off").withAttr("spellcheck", "false").withAttr("enterkeyhint", "done");
        HTMLElement caveat = Dom.element("p", "muted caveat");
        Runnable refresh = () -> {
            double value = setting.read(session);
            String shown = context.say(setting.show(value));
            field.setValue(shown);
            range.setValue(String.valueOf(setting.stopOf(value)));
            range.setAttribute("aria-valuetext", Double.isFinite(value) ? shown + " " + setting.unit() : shown);
            Dom.setText(caveat, context.say(setting.caveat(session)));
        };
        Observable.watch(
                refresh, session.document().experiment(), session.stalls().length(), context.lang());
        Dom.on(range, "input", () -> setting.write(session, setting.stops().get(Integer.parseInt(range.getValue()))));
        Dom.on(range, "change", session.document()::endGesture);
        Dom.on(field, "focus", field::select);
        Dom.on(field, "change", () -> {
            session.attempt(() -> setting.write(session, setting.parse(field.getValue())));
            session.document().endGesture();
            refresh.run();
        });
        HTMLElement name = context.words(Dom.element("strong", ""), setting.title());
        HTMLElement unit = Dom.element("span", "muted unit", Dom.text(setting.unit()));
        return Dom.div("dial", Dom.element("label", "", name, field, unit), range, caveat);
    }
}
