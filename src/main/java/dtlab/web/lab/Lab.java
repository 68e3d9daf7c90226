package dtlab.web.lab;

import dtlab.core.draw.Part;
import dtlab.core.player.SliderSetting;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import java.util.List;
import java.util.Set;
import org.teavm.jso.dom.html.HTMLElement;

/** The session's experiment with all its controls: the notice, the lanes, playback, the views and the sliders. */
public final class Lab {
    private final LanesView lanes;
    private final HTMLElement element;

    /** It fills the height that it is given, and {@code hidden} is what {@code --hide} takes. */
    public Lab(PageContext context, List<SliderSetting> sliders, Set<Part> hidden) {
        lanes = new LanesView(context);
        lanes.hidden().set(hidden);
        HTMLElement controls = Dom.div(
                "controls",
                new TransportBar(context).element(),
                new ViewSwitch(context, !hidden.contains(Part.NUMBERS)).element(),
                new SliderBar(context, sliders).element());
        element = Dom.div(
                "lab", new NoticeBar(context, !hidden.contains(Part.CAPTION)).element(), lanes.element(), controls);
    }

    public LanesView lanes() {
        return lanes;
    }

    public HTMLElement element() {
        return element;
    }
}
