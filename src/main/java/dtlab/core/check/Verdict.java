package dtlab.core.check;

import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;

/** What the check says of a rule. The first that applies is given. */
public enum Verdict {
    ERROR,
    WRONG,
    INDEPENDENT,
    CLOSE,
    DEPENDENT,
    /** Nothing was found, but some lines could not be made to run. */
    UNKNOWN;

    public Text title() {
        return Message.of("check.verdict." + Names.of(this));
    }
}
