package dtlab.web.site;

import dtlab.core.player.gallery.GalleryModel;
import dtlab.core.player.game.Games;
import dtlab.core.scene.Scene;
import dtlab.core.text.Message;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** A large card for each game. */
final class GamesScreen {
    private GamesScreen() {}

    static HTMLElement of(PageContext context, GalleryModel examples) {
        List<String> games = Games.featured().stream().map(Scene::name).toList();
        var grid = new CardGrid(context, examples, entry -> Address.of(Section.GAMES, entry.name()));
        grid.show(examples.all().stream()
                .filter(entry -> games.contains(entry.name()))
                .toList());
        return Dom.div("games", context.words(Dom.element("p", ""), Message.of("site.games")), grid.element());
    }
}
