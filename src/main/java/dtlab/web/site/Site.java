package dtlab.web.site;

import dtlab.web.dom.PageContext;
import org.teavm.jso.dom.html.HTMLElement;

/** The whole site. */
public final class Site {
    private Site() {}

    public static void show(PageContext context, HTMLElement root) {}
}
