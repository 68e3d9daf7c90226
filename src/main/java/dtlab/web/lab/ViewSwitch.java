package dtlab.web.lab;

import dtlab.core.experiment.ViewKind;
import dtlab.core.player.LaneDisplay;
import dtlab.core.player.Session;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import java.util.EnumMap;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** A button for each view that suits the chosen lane, and one for the numbers. */
public final class ViewSwitch {
    private final HTMLElement element = Dom.div("views").withAttr("role", "group");

    public ViewSwitch(PageContext context) {
        this(context, true);
    }

    public ViewSwitch(PageContext context, boolean withNumbers) {
        Session session = context.session();
        LaneDisplay display = session.display();
        context.attribute(element, "aria-label", Message.of("ui.menu.view"));
        var buttons = new EnumMap<ViewKind, HTMLElement>(ViewKind.class);
        for (ViewKind kind : ViewKind.values()) {
            HTMLElement button =
                    context.button(kind.title(), () -> display.show(kind)).withAttr("name", Names.of(kind));
            element.appendChild(context.attribute(button, "title", Message.of("ui.view." + Names.of(kind))));
            buttons.put(kind, button);
        }
        HTMLElement numbers =
                context.button(Text.of("123"), display::toggleNumbers).withAttr("name", "numbers");
        if (withNumbers) {
            element.appendChild(context.attribute(numbers, "title", Message.of("ui.do.numbers")));
        }
        Observable.watch(
                () -> {
                    List<ViewKind> suitable = display.suitableViews();
                    ViewKind chosen = display.view();
                    buttons.forEach((kind, button) -> {
                        Dom.showIf(button, suitable.contains(kind));
                        button.setAttribute("aria-pressed", String.valueOf(kind == chosen));
                        Dom.setFlag(
                                button, "disabled", session.playback().held().get());
                    });
                    numbers.setAttribute(
                            "aria-pressed", String.valueOf(display.state().get().numbers()));
                },
                session.prepared(),
                session.chosenLane(),
                session.document().experiment(),
                display.state(),
                session.playback().held());
    }

    public HTMLElement element() {
        return element;
    }
}
