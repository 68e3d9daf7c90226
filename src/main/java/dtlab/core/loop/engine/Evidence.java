package dtlab.core.loop.engine;

import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;

/** What the model of an engine rests on. */
public enum Evidence {
    /** It matches the output of the engine's own timing code, run at its default settings on a fake clock. */
    RUN,
    /** The engine's source was read, and not run. */
    SOURCE,
    /** Only the documentation was read. */
    DOCS,
    /** The rule and its defaults are those that the engine's users report. */
    REPORTS;

    /** The whole claim, for an engine of this name and version. */
    public Text claim(String version) {
        return Message.of("engine.claim." + Names.of(this), version);
    }

    public Text title() {
        return Message.of("engine.evidence." + Names.of(this));
    }
}
