package dtlab.experiment.check;

import dtlab.text.Message;
import dtlab.text.Names;
import dtlab.text.Text;

/** What the check says of a rule. The first that applies is given. */
public enum Verdict {
    ERROR,
    WRONG,
    INDEPENDENT,
    CLOSE,
    DEPENDENT;

    public Text title() {
        return Message.of("check.verdict." + Names.of(this));
    }
}
