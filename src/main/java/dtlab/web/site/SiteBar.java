package dtlab.web.site;

import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The bar at the top: a link to each section, the language and the theme. */
final class SiteBar {
    private static final String MOON = "M20 14A8 8 0 1 1 10 4a6.5 6.5 0 0 0 10 10z";

    private final PageContext context;
    private final Map<Section, HTMLElement> links = new EnumMap<>(Section.class);
    private final HTMLElement title = Dom.element("h1", "");
    private final HTMLElement element;

    SiteBar(PageContext context) {
        this.context = context;
        HTMLElement nav = Dom.element("nav", "");
        for (Section section : Section.values()) {
            HTMLElement link = Dom.element(
                            "a", "to-" + section.word, context.words(Dom.element("span", "long"), section.title()))
                    .withAttr("href", Address.of(section).link());
            links.put(section, link);
            nav.appendChild(link);
        }
        Dom.append(link(Section.CHECK), context.words(Dom.element("span", "short"), Message.of("mine.title.short")));
        HTMLElement theme = context.iconButton(
                MOON,
                Message.of("ui.do.theme"),
                () -> context.dark().set(!context.dark().get()));
        element = Dom.element("header", "site-bar", nav, title, context.languageButton(), theme);
    }

    private HTMLElement link(Section section) {
        return Objects.requireNonNull(links.get(section));
    }

    /** The lab's link leads back to what was last in it. */
    void show(Address address) {
        links.forEach(
                (section, link) -> link.setAttribute("aria-current", section == address.section() ? "page" : "false"));
        if (address.section() == Section.LAB) {
            link(Section.LAB).setAttribute("href", address.link());
        }
    }

    /** The tab's title too, which is what the browser's history lists. */
    void setTitle(Text words) {
        Dom.setText(title, context.say(words));
        HTMLDocument.current().setTitle(context.say(words) + " · dtlab");
    }

    HTMLElement element() {
        return element;
    }
}
