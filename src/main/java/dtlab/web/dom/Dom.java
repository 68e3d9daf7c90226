package dtlab.web.dom;

import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.xml.Element;
import org.teavm.jso.dom.xml.Node;

/** Makes elements and listens to them. Words only ever become text nodes or attribute values. */
public final class Dom {
    private static final String SVG = "http://www.w3.org/2000/svg";

    @JSFunctor
    private interface Callback extends JSObject {
        void run();
    }

    @JSFunctor
    private interface SightCallback extends JSObject {
        void run(boolean inSight);
    }

    private Dom() {}

    /** {@code classes} are separated by spaces, and may be empty. */
    public static HTMLElement element(String tag, String classes, Node... children) {
        HTMLElement element = HTMLDocument.current().createElement(tag);
        if (!classes.isEmpty()) {
            element.setClassName(classes);
        }
        return append(element, children);
    }

    public static HTMLElement div(String classes, Node... children) {
        return element("div", classes, children);
    }

    public static HTMLInputElement input(String type, String classes) {
        var input = (HTMLInputElement) element("input", classes);
        input.setType(type);
        return input;
    }

    public static Node text(String words) {
        return HTMLDocument.current().createTextNode(words);
    }

    public static Element svg(String tag) {
        return HTMLDocument.current().createElementNS(SVG, tag);
    }

    /** An icon in the text's colour, from a stroked SVG path on a square of 24 units. */
    public static Element icon(String path) {
        Element line = svg("path");
        line.setAttribute("d", path);
        Element icon = svg("svg");
        icon.setAttribute("class", "icon");
        icon.setAttribute("viewBox", "0 0 24 24");
        icon.setAttribute("aria-hidden", "true");
        icon.appendChild(line);
        return icon;
    }

    public static HTMLElement append(HTMLElement parent, Node... children) {
        for (Node child : children) {
            parent.appendChild(child);
        }
        return parent;
    }

    public static void replaceChildren(HTMLElement parent, Node... children) {
        parent.setTextContent("");
        append(parent, children);
    }

    /** Leaves the same words alone, so that the page is not laid out again and a live region does not repeat them. */
    public static void setText(Node node, String words) {
        if (!words.equals(node.getTextContent())) {
            node.setTextContent(words);
        }
    }

    public static void showIf(HTMLElement element, boolean shown) {
        setFlag(element, "hidden", !shown);
    }

    /** Adds or removes an attribute that has no value, such as {@code disabled}. */
    @JSBody(
            params = {"element", "name", "on"},
            script = "element.toggleAttribute(name, on);")
    public static native void setFlag(Element element, String name, boolean on);

    @JSBody(
            params = {"element", "name", "on"},
            script = "element.classList.toggle(name, on);")
    public static native void setClass(Element element, String name, boolean on);

    public static void on(EventTarget target, String type, Runnable action) {
        EventListener<Event> listener = event -> action.run();
        target.addEventListener(type, listener);
    }

    /** Name the event's type in the lambda, as in {@code (KeyboardEvent event) -> ...}. */
    public static <E extends Event> void listen(EventTarget target, String type, EventListener<E> listener) {
        target.addEventListener(type, listener);
    }

    /** The action also runs when the element is first laid out, hidden or shown. */
    public static void onResize(Element element, Runnable action) {
        observeSize(element, action::run);
    }

    /** Says whether any of the element is on screen, at first and whenever that changes. */
    public static void onSight(Element element, Consumer<Boolean> listener) {
        observeSight(element, listener::accept);
    }

    /** Whether a media query such as {@code (pointer: coarse)} holds. */
    public static Observable<Boolean> media(String query) {
        EventTarget list = matchMedia(query);
        var holds = new Value<>(matches(list));
        on(list, "change", () -> holds.set(matches(list)));
        return holds;
    }

    @JSBody(
            params = {"element", "action"},
            script = "new ResizeObserver(function() { action(); }).observe(element);")
    private static native void observeSize(Element element, Callback action);

    @JSBody(
            params = {"element", "listener"},
            script =
                    "new IntersectionObserver(function(all) { listener(all.pop().isIntersecting); }).observe(element);")
    private static native void observeSight(Element element, SightCallback listener);

    @JSBody(params = "part", script = "return part.contains(document.activeElement);")
    public static native boolean hasFocusIn(HTMLElement part);

    @JSBody(params = "query", script = "return window.matchMedia(query);")
    private static native EventTarget matchMedia(String query);

    @JSBody(params = "list", script = "return list.matches;")
    private static native boolean matches(EventTarget list);
}
