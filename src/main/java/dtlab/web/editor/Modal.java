package dtlab.web.editor;

import dtlab.core.text.Text;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.Node;

/** A dialog over the page. It is removed when it closes, by a button or by Esc. */
public final class Modal {
    private final PageContext context;
    private final HTMLElement body = Dom.div("body");
    private final HTMLElement buttons = Dom.div("buttons");
    private final HTMLElement dialog;

    /** {@code name} is its class in the style sheets. */
    public Modal(PageContext context, String name, Text title, Node... content) {
        this.context = context;
        dialog = Dom.element(
                "dialog",
                "modal " + name,
                Dom.element("h2", "", Dom.text(context.say(title))),
                Dom.append(body, content),
                buttons);
        dialog.setAttribute("aria-label", context.say(title));
        // The keys of the page behind it must rest.
        Dom.listen(dialog, "keydown", Event::stopPropagation);
        whenClosed(dialog::delete);
    }

    /** Adds a button that closes the dialog and then acts. */
    public HTMLElement button(String classes, Text label, Runnable action) {
        HTMLElement button = context.button(label, () -> {
            close();
            action.run();
        });
        button.setClassName(classes);
        buttons.appendChild(button);
        return button;
    }

    /** Shows it, with a last button that only closes it. */
    public void show(Text dismiss) {
        button("dismiss", dismiss, () -> {});
        HTMLDocument.current().getBody().appendChild(dialog);
        showModal(dialog);
    }

    public void whenClosed(Runnable action) {
        Dom.on(dialog, "close", action);
    }

    public void close() {
        close(dialog);
    }

    @JSBody(params = "dialog", script = "dialog.showModal();")
    private static native void showModal(HTMLElement dialog);

    @JSBody(params = "dialog", script = "dialog.close();")
    private static native void close(HTMLElement dialog);
}
