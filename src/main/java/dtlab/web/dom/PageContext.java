package dtlab.web.dom;

import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.draw.surface.Palette;
import dtlab.core.player.Opening;
import dtlab.core.player.Session;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Scheduler;
import dtlab.core.player.state.Value;
import dtlab.core.text.BilingualText;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.web.runtime.PageData;
import dtlab.web.runtime.SlicedScheduler;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSWeakRef;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** What every part of a page works with: the session, the language, the theme and the pulse. */
public final class PageContext {
    /** Words on an element, as its text if {@code attribute} is empty. They do not keep the element alive. */
    private record Wording(JSWeakRef<HTMLElement> element, String attribute, Text text) {}

    private final Scheduler scheduler = new SlicedScheduler();
    private final Session session = new Session(Opening.blank(), scheduler);
    private final Value<Lang> lang = new Value<>(firstLang());
    private final Value<Boolean> dark = new Value<>(PageData.text("theme").equals("dark"));
    private final List<Wording> wordings = new ArrayList<>();
    private final Pulse pulse;

    /** The session is blank until an experiment is opened in it, so that even the first run is a job. */
    public PageContext(HTMLElement root) {
        if (PageData.text("theme").isEmpty()) {
            follow("(prefers-color-scheme: dark)", dark);
        }
        follow("(prefers-reduced-motion: reduce)", session.playback().reducedMotion());
        session.playback().playing().set(false);
        pulse = new Pulse(session, root);
        pulse.wakeOn(lang, dark);
        Observable.watch(this::applyTheme, dark);
        Observable.watch(this::applyLang, lang);
    }

    private static Lang firstLang() {
        String code = PageData.text("lang").isEmpty() ? browserLanguage() : PageData.text("lang");
        return code.startsWith("zh") ? Lang.ZH : Lang.EN;
    }

    private static void follow(String query, Value<Boolean> value) {
        Observable<Boolean> holds = Dom.media(query);
        Observable.watch(() -> value.set(holds.get()), holds);
    }

    private void applyTheme() {
        var style = HTMLDocument.current().getDocumentElement().getStyle();
        style.setProperty("color-scheme", dark.get() ? "dark" : "light");
        palette().roles().forEach((role, colour) -> style.setProperty("--" + role, CanvasSurface.css(colour)));
    }

    private void applyLang() {
        HTMLDocument.current().getDocumentElement().setLang(lang.get() == Lang.ZH ? "zh-Hans" : "en");
        wordings.removeIf(wording -> alive(wording.element()) == null);
        wordings.forEach(this::show);
    }

    private void show(Wording wording) {
        HTMLElement element = alive(wording.element());
        if (element == null) {
            return;
        }
        if (wording.attribute().isEmpty()) {
            Dom.setText(element, say(wording.text()));
        } else {
            element.setAttribute(wording.attribute(), say(wording.text()));
        }
    }

    public String say(Text text) {
        return text.in(lang.get());
    }

    /** Gives an element its text, which then follows the language. For words that change often, use {@link #say}. */
    public HTMLElement words(HTMLElement element, Text text) {
        return attribute(element, "", text);
    }

    /** The same for an attribute, such as {@code aria-label}. */
    public HTMLElement attribute(HTMLElement element, String name, Text text) {
        var wording = new Wording(weakly(element), name, text);
        wordings.add(wording);
        show(wording);
        return element;
    }

    /** An {@link InputError} from the action becomes the session's notice. */
    public HTMLElement button(Text label, Runnable action) {
        return words(button("", action), label);
    }

    /** A button that shows only an icon. The label is its name and its tooltip. */
    public HTMLElement iconButton(String iconPath, Text label, Runnable action) {
        HTMLElement button = Dom.append(button("tool", action), Dom.icon(iconPath));
        return attribute(attribute(button, "aria-label", label), "title", label);
    }

    private HTMLElement button(String classes, Runnable action) {
        HTMLElement button = Dom.element("button", classes).withAttr("type", "button");
        Dom.on(button, "click", () -> session.attempt(action));
        return button;
    }

    /** A button that names the other language, and changes to it. */
    public HTMLElement languageButton() {
        HTMLElement button =
                button(Message.of("ui.otherLanguage"), () -> lang.set(lang.get() == Lang.EN ? Lang.ZH : Lang.EN));
        button.setClassName("flat language");
        return attribute(button, "lang", new BilingualText("zh-Hans", "en"));
    }

    public Session session() {
        return session;
    }

    public Scheduler scheduler() {
        return scheduler;
    }

    public Value<Lang> lang() {
        return lang;
    }

    public Value<Boolean> dark() {
        return dark;
    }

    public Palette palette() {
        return dark.get() ? Palette.DARK : Palette.LIGHT;
    }

    public DrawStyle drawStyle() {
        return DrawStyle.of(palette(), lang.get());
    }

    public Pulse pulse() {
        return pulse;
    }

    @JSBody(params = "element", script = "return new WeakRef(element);")
    private static native JSWeakRef<HTMLElement> weakly(HTMLElement element);

    /** {@code deref} gives {@code undefined}, which TeaVM does not take for null. */
    @JSBody(params = "reference", script = "return reference.deref() || null;")
    private static native @Nullable HTMLElement alive(JSWeakRef<HTMLElement> reference);

    @JSBody(script = "return navigator.language || '';")
    private static native String browserLanguage();
}
