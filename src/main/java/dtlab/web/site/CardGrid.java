package dtlab.web.site;

import dtlab.core.draw.PreparedRun;
import dtlab.core.player.gallery.GalleryEntry;
import dtlab.core.player.gallery.GalleryModel;
import dtlab.core.player.state.Value;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import dtlab.web.dom.Thumbnail;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.teavm.jso.dom.html.HTMLElement;

/** Examples as links with thumbnails. Only those in sight are run and painted, and one at a time. */
final class CardGrid {
    private record Card(GalleryEntry entry, HTMLElement link, Thumbnail thumbnail, Value<Boolean> inSight) {}

    private final PageContext context;
    private final GalleryModel model;
    private final Function<GalleryEntry, Address> addressOf;
    private final Map<String, Card> cards = new HashMap<>();
    private final HTMLElement element = Dom.div("cards");
    private List<Card> shown = List.of();

    CardGrid(PageContext context, GalleryModel model, Function<GalleryEntry, Address> addressOf) {
        this.context = context;
        this.model = model;
        this.addressOf = addressOf;
        context.pulse().paints(this::paintNext);
        context.pulse().wakeOn(model.runs());
        Dom.onResize(element, context.pulse()::wake);
    }

    void show(List<GalleryEntry> entries) {
        shown = entries.stream().map(this::card).toList();
        Dom.replaceChildren(element);
        shown.forEach(card -> element.appendChild(card.link()));
    }

    HTMLElement link(GalleryEntry entry) {
        return card(entry).link();
    }

    private Card card(GalleryEntry entry) {
        return cards.computeIfAbsent(entry.name(), name -> {
            var thumbnail = new Thumbnail(context);
            HTMLElement link = Dom.element(
                            "a",
                            "card",
                            thumbnail.element(),
                            context.words(Dom.element("strong", "question"), entry.question()),
                            context.words(Dom.element("span", "muted"), entry.title()))
                    .withAttr("href", addressOf.apply(entry).link());
            var inSight = new Value<>(false);
            Dom.onSight(link, inSight::set);
            context.pulse().wakeOn(inSight);
            return new Card(entry, context.attribute(link, "title", entry.hint()), thumbnail, inSight);
        });
    }

    private Stream<Card> inSight() {
        return shown.stream().filter(card -> card.inSight().get());
    }

    /** Says whether it painted one, since another may then be waiting for the next frame. */
    private boolean paintNext() {
        model.computeRuns(() -> inSight().map(Card::entry));
        for (Card card : inSight().toList()) {
            PreparedRun run = model.runs().get().get(card.entry().name());
            if (run != null && card.thumbnail().show(run)) {
                return true;
            }
        }
        return false;
    }

    int columns() {
        return (int) shown.stream()
                .filter(card ->
                        card.link().getOffsetTop() == shown.get(0).link().getOffsetTop())
                .count();
    }

    HTMLElement element() {
        return element;
    }
}
