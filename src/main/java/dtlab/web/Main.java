package dtlab.web;

import dtlab.web.dom.PageContext;
import dtlab.web.lab.LiveFigure;
import dtlab.web.lab.PageApi;
import dtlab.web.lab.WarmUp;
import dtlab.web.runtime.PageData;
import dtlab.web.site.GameFigure;
import dtlab.web.site.Site;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Starts a page: a live figure, or the whole site. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        PageData.install();
        HTMLElement root = HTMLDocument.current().getElementById("dtlab");
        root.setTextContent("");
        var context = new PageContext(root);
        if (PageData.text("kind").equals("site")) {
            Site.show(context, root);
        } else {
            GameFigure.offer(context, root, LiveFigure.show(context, root));
        }
        PageApi.install(context);
        WarmUp.start(context);
    }
}
