package dtlab.web.site;

import dtlab.core.player.game.Games;
import dtlab.core.player.state.Value;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import dtlab.web.lab.Lab;
import java.util.Optional;
import org.teavm.jso.dom.html.HTMLElement;

/** Lets the reader of a live figure play its game, as on the site. */
public final class GameFigure {
    private GameFigure() {}

    /** A figure that is not a recording of one of the games stays as it is. */
    public static void offer(PageContext context, HTMLElement root, Lab lab) {
        if (Games.hasRecording(context.session())) {
            lab.lanes().element().appendChild(GameBar.invitation(context));
            Dom.append(lab.element(), new GameBar(context, root, new Value<>(Optional.empty())).element());
        }
    }
}
