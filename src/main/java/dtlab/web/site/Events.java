package dtlab.web.site;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** What TeaVM's own classes do not tell about events and the focus. */
final class Events {
    private Events() {}

    static boolean isShortcut(KeyboardEvent event) {
        return event.isCtrlKey() || event.isMetaKey() || event.isAltKey();
    }

    /** Whether the key belongs to an input method, such as one for Chinese. */
    @JSBody(params = "event", script = "return event.isComposing || event.keyCode === 229;")
    static native boolean isComposing(KeyboardEvent event);

    /** Whether the event is for a control that needs the letters or the arrows itself. */
    @JSBody(
            params = "event",
            script =
                    "return !!event.target.closest && !!event.target.closest('textarea, select, dialog, input:not([type=checkbox])');")
    static native boolean isForField(Event event);

    @JSBody(script = "return window.matchMedia('(pointer: coarse)').matches;")
    static native boolean isTouchScreen();

    /** Without scrolling to it. */
    @JSBody(params = "element", script = "element.focus({preventScroll: true});")
    static native void focusInPlace(HTMLElement element);

    /** False while the element, or one around it, is hidden or not in the page. */
    @JSBody(params = "element", script = "return element.getClientRects().length > 0;")
    static native boolean isShown(HTMLElement element);
}
