package dtlab.web.lab;

import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import java.util.List;
import java.util.Set;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Makes a figure in a frame a good guest of a deck of slides. A click in a frame takes the keyboard from the page around
 * it, so the figure hands it back, or after the game if the click started one.
 * Whoever comes in with the Tab key keeps it, and the keys that their control does not
 * use go to the deck by reveal.js's postMessage API.
 */
final class SlideDeck {
    private static final Set<String> DECK_KEYS =
            Set.of("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp", "PageDown", " ");

    private final HTMLDocument document = HTMLDocument.current();
    private final Observable<Boolean> gameRuns;
    private boolean byPointer;

    private SlideDeck(Observable<Boolean> gameRuns) {
        this.gameRuns = gameRuns;
    }

    static void joinIfFramed(PageContext context) {
        if (!isFramed()) {
            return;
        }
        new SlideDeck(context.session().game().running()).listen();
        Value<Boolean> onSlide = context.pulse().onSlide();
        Dom.listen(Window.current(), "message", event -> {
            switch (wordFromParent(event)) {
                case "slide:start" -> onSlide.set(true);
                case "slide:stop" -> onSlide.set(false);
                default -> {}
            }
        });
        Dom.on(HTMLDocument.current(), "pointerdown", () -> onSlide.set(true));
    }

    private void listen() {
        Dom.on(document, "pointerdown", () -> byPointer = true);
        // A field or a menu needs the keyboard until its value has been given.
        for (String end : List.of("pointerup", "click")) {
            Dom.on(document, end, () -> Window.setTimeout(() -> handBack(!isFocused("input[type=text], select")), 0));
        }
        Dom.on(document, "change", () -> handBack(isFocused("input[type=text], select")));
        Dom.listen(document, "keydown", (KeyboardEvent event) -> passOn(event));
        gameRuns.onChange((was, now) -> handBack(!now));
    }

    private void handBack(boolean finished) {
        if (byPointer && finished && !gameRuns.get()) {
            byPointer = false;
            HTMLElement focused = document.getActiveElement();
            if (focused != null) {
                focused.blur();
            }
            focusParent();
        }
    }

    private void passOn(KeyboardEvent event) {
        String key = event.getKey();
        if (key.equals("Tab")) {
            byPointer = false;
        }
        boolean used = isPrevented(event)
                || (!key.startsWith("Page") && isFocused("input[type=text], select"))
                || (!key.equals(" ") && isFocused("input[type=range]"))
                || (key.equals(" ") && isFocused("button"));
        if (DECK_KEYS.contains(key) && !used && !event.isAltKey() && !event.isCtrlKey() && !event.isMetaKey()) {
            if (isFocused("select")) {
                event.preventDefault();
            }
            postToParent("{\"method\": \"triggerKey\", \"args\": [" + event.getKeyCode() + "]}");
        }
    }

    @JSBody(script = "return window.parent !== window;")
    private static native boolean isFramed();

    @JSBody(
            params = "selector",
            script = "return !!document.activeElement && document.activeElement.matches(selector);")
    private static native boolean isFocused(String selector);

    @JSBody(params = "event", script = "return event.defaultPrevented;")
    private static native boolean isPrevented(Event event);

    @JSBody(
            params = "event",
            script = "return event.source === window.parent && typeof event.data === 'string' ? event.data : '';")
    private static native String wordFromParent(Event event);

    @JSBody(script = "window.parent.focus();")
    private static native void focusParent();

    @JSBody(params = "message", script = "window.parent.postMessage(message, '*');")
    private static native void postToParent(String message);
}
