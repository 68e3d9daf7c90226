package dtlab.web.site;

import dtlab.core.player.editor.CodeSamples;
import dtlab.core.player.gallery.GalleryModel;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import java.util.Optional;
import java.util.stream.Stream;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The examples, with a search and their groups. The arrows move among the cards, and typing goes to the search. */
final class GalleryScreen {
    private final GalleryModel model;
    private final HTMLInputElement search = Dom.input("search", "");
    private final CardGrid grid;
    private final HTMLElement element;

    GalleryScreen(PageContext context, GalleryModel model) {
        this.model = model;
        // Only the check has an editor, and it starts with the same rule and lanes.
        grid = new CardGrid(
                context,
                model,
                entry -> entry.name().equals(CodeSamples.RULE_EXAMPLE)
                        ? Address.of(Section.CHECK)
                        : Address.of(Section.LAB, entry.name()));
        context.attribute(search, "aria-label", Message.of("gallery.search"));
        context.attribute(search, "placeholder", Message.of("site.search"));
        search.setAttribute("maxlength", "200");
        HTMLElement count = Dom.element("span", "muted count").withAttr("role", "status");
        HTMLElement nothing = Dom.element("p", "nothing");
        element = Dom.div(
                "gallery", Dom.div("filters", Dom.div("row", search, count), groups(context)), nothing, grid.element());

        Observable.watch(() -> grid.show(model.shown().get()), model.shown());
        Observable.watch(
                () -> {
                    int found = model.shown().get().size();
                    Dom.setText(count, context.say(Message.of("gallery.count", found, model.total())));
                    Dom.setText(nothing, found == 0 ? context.say(model.nothingFound()) : "");
                },
                model.shown(),
                model.search,
                model.group,
                context.lang());
        Dom.on(search, "input", () -> model.search.set(search.getValue()));
        Dom.listen(search, "keydown", (KeyboardEvent event) -> pressInSearch(event));
        Dom.listen(grid.element(), "keydown", (KeyboardEvent event) -> pressOnCard(event));
        model.all().forEach(entry -> Dom.on(grid.link(entry), "focus", () -> model.select(entry)));
    }

    /** With no words to look for, the last search stays. */
    void enter(String words) {
        if (!words.isEmpty()) {
            search.setValue(words);
            model.search.set(words);
        }
        // On a touch screen the focus would bring up a keyboard, over the cards.
        if (!Events.isTouchScreen()) {
            Events.focusInPlace(search);
        }
    }

    private HTMLElement groups(PageContext context) {
        HTMLElement row = Dom.div("groups").withAttr("role", "group");
        Stream.concat(Stream.of(Optional.<Text>empty()), model.groups().stream().map(Optional::of))
                .forEach(group -> {
                    HTMLElement button =
                            context.button(group.orElse(Message.of("gallery.all")), () -> model.group.set(group));
                    Observable.watch(
                            () -> button.setAttribute(
                                    "aria-pressed",
                                    String.valueOf(model.group.get().equals(group))),
                            model.group);
                    row.appendChild(button);
                });
        return context.attribute(row, "aria-label", Message.of("site.groups"));
    }

    private void pressInSearch(KeyboardEvent event) {
        if (Events.isComposing(event) || model.shown().get().isEmpty()) {
            return;
        }
        HTMLElement first = grid.link(model.shown().get().get(0));
        if (event.getKey().equals("Enter")) {
            first.click();
        } else if (event.getKey().equals("ArrowDown")) {
            event.preventDefault();
            first.focus();
        }
    }

    private void pressOnCard(KeyboardEvent event) {
        if (Events.isShortcut(event)) {
            return;
        }
        String key = event.getKey();
        int places = switch (key) {
            case "ArrowLeft" -> -1;
            case "ArrowRight" -> 1;
            case "ArrowUp" -> -grid.columns();
            case "ArrowDown" -> grid.columns();
            case "Home" -> -model.total();
            case "End" -> model.total();
            default -> 0;
        };
        if (places != 0) {
            event.preventDefault();
            model.move(places);
            model.selected().get().ifPresent(entry -> grid.link(entry).focus());
        } else if (key.equals("Backspace") || (key.length() == 1 && !key.isBlank())) {
            // The browser types the key where the focus is by then.
            search.focus();
        }
    }

    HTMLElement element() {
        return element;
    }
}
