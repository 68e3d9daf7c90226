package dtlab.core.player.editor;

import dtlab.core.player.Session;
import dtlab.core.text.Message;
import dtlab.core.text.Text;

/** Chooses the line above the lanes. */
public final class Hints {
    private Hints() {}

    /** What to try with the open experiment: its own hint, else what its script does, else the general one. */
    public static Text of(Session session) {
        if (session.screen().running().get()) {
            return Message.of("ui.screen.hint");
        }
        Text own = session.experiment().presentation().hint();
        if (!own.isEmpty()) {
            return own;
        }
        return ScriptSummary.of(session)
                .map(summary -> session.game().running().get() ? Message.of("lanescript.playing") : summary.words())
                .orElse(Message.of("ui.hint"));
    }
}
