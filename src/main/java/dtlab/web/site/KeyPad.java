package dtlab.web.site;

import dtlab.core.player.GameSource;
import dtlab.core.player.game.GameKeyboard;
import dtlab.core.player.game.Games;
import dtlab.core.player.game.KeyHint;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * A game's keys on the screen. Each is lit while it is down, and a finger or the mouse can hold it. A finger presses the
 * key that it is over, so it can slide from one to the next.
 */
final class KeyPad {
    /** A key as {@link KeyNames} names it, and what it does. Those that steer are for the left thumb. */
    private record PadKey(String name, Text action) {
        boolean steers() {
            return name.equals("left") || name.equals("right");
        }
    }

    private final PageContext context;
    private final GameSource game;
    private final GameKeyboard keyboard;
    private final HTMLElement element = Dom.div("pad");
    private final Map<String, HTMLElement> buttons = new HashMap<>();

    /** The key under each pointer that went down on the pad; empty while it is over none. */
    private final Map<Integer, String> pointers = new HashMap<>();

    private Set<String> pressed = Set.of();
    private List<Object> builtFor = List.of();

    KeyPad(PageContext context, GameKeyboard keyboard) {
        this.context = context;
        this.keyboard = keyboard;
        game = context.session().game();
        HTMLDocument page = HTMLDocument.current();
        Dom.listen(element, "pointerdown", (MouseEvent event) -> down(event));
        Dom.listen(page, "pointermove", (MouseEvent event) -> {
            if (pointers.containsKey(pointerId(event))) {
                pointers.put(pointerId(event), keyUnder(event));
                pressHeld();
            }
        });
        for (String type : List.of("pointerup", "pointercancel")) {
            Dom.listen(page, type, (MouseEvent event) -> {
                pointers.remove(pointerId(event));
                pressHeld();
            });
        }
        // A long press must open no menu or magnifier, and two quick taps must not zoom.
        for (String type : List.of("contextmenu", "touchstart", "mousedown")) {
            Dom.listen(element, type, (Event event) -> event.preventDefault());
        }
        Observable.watch(this::light, game.held(), game.heldKeys());
    }

    void refresh() {
        Map<String, String> scriptKeys = game.scriptKeys();
        boolean scripted = context.session().experiment().isScripted();
        List<Object> wanted = List.of(scripted ? scriptKeys : game.keys());
        if (!wanted.equals(builtFor)) {
            builtFor = wanted;
            buttons.clear();
            HTMLElement left = Dom.div("thumb");
            HTMLElement right = Dom.div("thumb");
            (scripted ? ofScript(scriptKeys) : ofScene())
                    .forEach(key -> (key.steers() ? left : right).appendChild(button(key)));
            Dom.replaceChildren(element, left, right);
        }
    }

    private Stream<PadKey> ofScene() {
        return KeyHint.of(game.keys()).stream()
                .flatMap(hint ->
                        hint.buttons().stream().map(button -> new PadKey(GameKeyboard.keyOf(button), hint.action())));
    }

    private static Stream<PadKey> ofScript(Map<String, String> bound) {
        return bound.entrySet().stream()
                .limit(Games.MOST_SCRIPT_KEYS)
                .map(key -> new PadKey(
                        key.getValue(),
                        key.getKey().equals(key.getValue()) ? Text.EMPTY : Text.of(Names.quote(key.getKey()))));
    }

    private HTMLElement button(PadKey key) {
        HTMLElement button = Dom.element(
                        "button",
                        "",
                        context.words(Dom.element("kbd", ""), GameKeyboard.cap(key.name())),
                        context.words(Dom.element("span", ""), key.action()))
                .withAttr("type", "button")
                .withAttr("data-key", key.name());
        // A keyboard has the keys themselves.
        button.setTabIndex(-1);
        buttons.put(key.name(), button);
        return button;
    }

    /** A press on a recording starts the game. */
    private void down(MouseEvent event) {
        String key = keyUnder(event);
        if (event.getButton() == 0) {
            if (!key.isEmpty() && !game.running().get()) {
                game.toggle();
            }
            pointers.put(pointerId(event), key);
            pressHeld();
        }
    }

    private void pressHeld() {
        Set<String> before = pressed;
        pressed = pointers.values().stream().filter(key -> !key.isEmpty()).collect(Collectors.toSet());
        before.stream().filter(key -> !pressed.contains(key)).forEach(keyboard::release);
        pressed.stream().filter(key -> !before.contains(key)).forEach(keyboard::press);
    }

    void releaseAll() {
        pointers.clear();
        pressHeld();
    }

    private void light() {
        List<String> down = Stream.concat(
                        game.held().get().stream().map(GameKeyboard::keyOf), game.heldKeys().get().stream())
                .toList();
        buttons.forEach((key, button) -> Dom.setClass(button, "held", down.contains(key)));
    }

    HTMLElement element() {
        return element;
    }

    @JSBody(params = "event", script = "return event.pointerId;")
    private static native int pointerId(MouseEvent event);

    /** A touch's events all go to the element that it began on, so the key is looked up by its place. */
    @JSBody(
            params = "event",
            script =
                    "var top = document.elementFromPoint(event.clientX, event.clientY); return (top && top.getAttribute('data-key')) || '';")
    private static native String keyUnder(MouseEvent event);
}
