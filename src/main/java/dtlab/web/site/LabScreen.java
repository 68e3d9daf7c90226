package dtlab.web.site;

import dtlab.core.player.SliderSetting;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import dtlab.web.lab.Lab;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.teavm.jso.dom.html.HTMLElement;

/** The lanes with their controls. An example, a game and a user's script are all shown here. */
final class LabScreen {
    private final HTMLElement side = Dom.div("side");
    private final HTMLElement gameSlot = Dom.div("game-slot");
    private final HTMLElement element;

    /** {@code resume} leads back to the lesson that a student was in. */
    LabScreen(PageContext context, HTMLElement resume) {
        var lab = new Lab(context, List.of(SliderSetting.values()), Set.of());
        lab.lanes().element().appendChild(GameBar.invitation(context));
        lab.element().querySelector(".notice").appendChild(Dom.div("resume", resume));
        element = Dom.div("lab-screen", side, Dom.append(lab.element(), gameSlot));
    }

    void setSidePanel(Optional<HTMLElement> panel) {
        Dom.replaceChildren(side);
        panel.ifPresent(side::appendChild);
        Dom.setClass(element, "with-side", panel.isPresent());
    }

    HTMLElement gameSlot() {
        return gameSlot;
    }

    HTMLElement element() {
        return element;
    }
}
