package dtlab.web.site;

import dtlab.core.player.GameSource;
import dtlab.core.player.Session;
import dtlab.core.player.game.GameKeyboard;
import dtlab.core.player.game.Games;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.script.frame.KeyNames;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import java.util.Optional;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The bar under a game: play, retry and replay, each lane's machine, the scene's own switches, and the keys. */
final class GameBar {
    private static final String SLIDERS = "M4 7h16M4 17h16M9 4v6M15 14v6";
    private static final String STOP = "M7 7h10v10H7z";

    private final PageContext context;
    private final Session session;
    private final GameSource game;
    private final GameKeyboard keyboard;
    private final KeyPad pad;
    private final HTMLElement element;

    /** {@code root} has the class {@code playing} during a game. */
    GameBar(PageContext context, HTMLElement root, Observable<Optional<LessonPosition>> lesson) {
        this.context = context;
        session = context.session();
        game = session.game();
        keyboard = new GameKeyboard(session);
        pad = new KeyPad(context, keyboard);
        var settings = new GameSettings(context, this::backToGame);
        HTMLElement sliders = slidersSwitch();
        element = Dom.element(
                "fieldset",
                "game-bar",
                Dom.div("game-options", startAndStop(), sliders, settings.element()),
                pad.element());
        element.setTabIndex(-1);
        context.attribute(element, "aria-label", Message.of("ui.do.game"));
        Observable.watch(
                () -> {
                    boolean due = Games.hasBar(session, lesson.get());
                    Dom.showIf(element, due);
                    Dom.setFlag(element, "disabled", session.playback().held().get());
                    Dom.showIf(sliders, lesson.get().isEmpty());
                    Dom.showIf(settings.element(), Games.offersSettings(lesson.get()));
                    if (due) {
                        settings.refresh();
                        pad.refresh();
                    }
                },
                session.document().experiment(),
                session.chosenLane(),
                session.playback().held(),
                game.running(),
                lesson,
                context.lang(),
                context.dark());
        game.running().onChange((was, now) -> backToGame());
        Observable.watch(() -> Dom.setClass(root, "playing", game.running().get()), game.running());
        listenToKeys();
    }

    /** The button that lies over a game's recording, until the reader has played. */
    static HTMLElement invitation(PageContext context) {
        Session session = context.session();
        HTMLElement invitation = context.button(Message.of("site.invitation"), session.game()::toggle);
        invitation.setClassName("accent invitation");
        Observable.watch(
                () -> Dom.showIf(
                        invitation,
                        Games.hasRecording(session)
                                && !session.game().running().get()
                                && session.experiment()
                                        .inputs()
                                        .equals(session.document().saved().inputs())),
                session.document().experiment(),
                session.game().running());
        return invitation;
    }

    private HTMLElement startAndStop() {
        HTMLElement play =
                withKey(context.button(Message.of("play.start"), game::toggle), Message.of("ui.do.game"), "G");
        play.setClassName("accent start");
        HTMLElement retry = withKey(
                context.button(Message.of("ui.do.retry"), () -> {
                    game.retry();
                    backToGame();
                }),
                Message.of("ui.do.retry"),
                "R");
        retry.setClassName("accent retry");
        HTMLElement stop = context.iconButton(STOP, Message.of("ui.do.stopGame"), game::stop)
                .withAttr("name", "stop");
        withKey(stop, Message.of("ui.do.stopGame"), "Esc");
        Observable.watch(
                () -> {
                    Dom.showIf(play, !game.running().get());
                    Dom.showIf(retry, game.running().get());
                    Dom.setFlag(stop, "disabled", !game.running().get());
                },
                game.running());
        return Dom.div("row", play, retry, stop);
    }

    private HTMLElement withKey(HTMLElement button, Text title, String key) {
        return context.attribute(button, "title", Message.of("play.withKey", title, key));
    }

    /** The style sheet shows a game's sliders while this is pressed. */
    private HTMLElement slidersSwitch() {
        var wanted = new Value<>(false);
        HTMLElement button = context.iconButton(SLIDERS, Message.of("play.sliders"), () -> {
            wanted.set(!wanted.get());
            backToGame();
        });
        Observable.watch(() -> button.setAttribute("aria-pressed", String.valueOf(wanted.get())), wanted);
        return button.withAttr("name", "sliders");
    }

    private void listenToKeys() {
        HTMLDocument page = HTMLDocument.current();
        EventListener<KeyboardEvent> down = event -> {
            if (Events.isShown(element) && !Events.isShortcut(event) && !Events.isForField(event)) {
                takeIf(event, press(KeyNames.of(event.getCode()), event.isRepeat()));
            }
        };
        EventListener<KeyboardEvent> up =
                event -> takeIf(event, Events.isShown(element) && keyboard.release(KeyNames.of(event.getCode())));
        // In the capture phase, so that the game gets a key before the control that has the focus.
        page.addEventListener("keydown", down, true);
        page.addEventListener("keyup", up, true);
        // A key that is let go in another window would otherwise stay down.
        Dom.on(Window.current(), "blur", this::releaseAll);
        Dom.on(page, "visibilitychange", this::releaseAll);
    }

    private boolean press(String key, boolean repeated) {
        if (keyboard.press(key)) {
            return true;
        } else if (key.equals("g") && !repeated) {
            game.toggle();
            return true;
        } else if (key.equals("r") && !repeated && game.running().get()) {
            game.retry();
            return true;
        }
        return false;
    }

    private static void takeIf(KeyboardEvent event, boolean taken) {
        if (taken) {
            event.preventDefault();
            event.stopPropagation();
        }
    }

    private void releaseAll() {
        pad.releaseAll();
        keyboard.releaseAll();
    }

    /** A menu that kept the focus would keep the arrows too. */
    private void backToGame() {
        if (game.running().get()) {
            element.focus();
        }
    }

    /** There is one bar, which goes under the lanes that are on show. */
    void moveTo(HTMLElement slot) {
        slot.appendChild(element);
    }

    HTMLElement element() {
        return element;
    }
}
