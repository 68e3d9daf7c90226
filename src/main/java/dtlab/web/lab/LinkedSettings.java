package dtlab.web.lab;

import dtlab.core.format.LinkSettings;
import dtlab.core.player.Assignments;
import dtlab.core.player.Session;
import dtlab.core.text.InputError;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;

/** Keeps the settings that differ from the opened experiment's in the address's fragment, so that a link has them. */
public final class LinkedSettings {
    /** Browsers refuse an address that is rewritten many times a second, as it would be during a drag. */
    private static final int QUIET_MILLIS = 250;

    private final Session session;
    private int timer;
    private boolean changed;

    public LinkedSettings(PageContext context) {
        session = context.session();
    }

    /** For a page whose fragment holds nothing but settings: reads it now and whenever it changes, and writes it. */
    void followFragment() {
        read();
        Dom.on(Window.current(), "hashchange", this::read);
        onChange(() -> replaceFragment(LinkSettings.write(changes())));
    }

    private void read() {
        try {
            apply(LinkSettings.parse(Location.current().getHash()));
        } catch (InputError error) {
            apply(List.of());
            session.report(error);
        }
    }

    /** Shows the experiment as it was opened, with these assignments; or, after any error, without them and with a notice. */
    public void apply(List<String> assignments) {
        Assignments.apply(session, session.document().saved(), assignments, "#", outcome -> {});
    }

    public List<String> changes() {
        return LinkSettings.changes(session.document().saved(), session.experiment());
    }

    /** The listener runs soon after an edit, and at once when a {@code change} event says that the edit is complete. */
    public void onChange(Runnable listener) {
        Runnable tell = () -> {
            if (changed) {
                changed = false;
                listener.run();
            }
        };
        session.document().experiment().onChange((was, now) -> {
            changed = true;
            Window.clearTimeout(timer);
            timer = Window.setTimeout(tell::run, QUIET_MILLIS);
        });
        Dom.on(HTMLDocument.current(), "change", tell);
    }

    /** Adds no entry to the history. A sandboxed frame may refuse, and then goes without. */
    @JSBody(
            params = "fragment",
            script =
                    "try { history.replaceState(history.state, '', location.href.split('#')[0] + (fragment ? '#' + fragment : '')); } catch (refused) {}")
    public static native void replaceFragment(String fragment);
}
