package dtlab.core.player;

import dtlab.core.experiment.Cost;
import dtlab.core.text.Message;
import dtlab.core.text.Text;

/** Whether the run on show is that of the open document. */
public enum RunStatus {
    /** It is, though perhaps without the latest edit. */
    READY,
    /** Another document's run is all there is, while this one's is computed. */
    COMPUTING,
    /** The computation was cancelled, or the document that was opened cannot run. */
    STOPPED,
    /** The run would take long, and waits to be asked for. */
    LONG;

    /** What stands in for the lanes while they are not ready. */
    Text words(Cost estimate) {
        return this == LONG
                ? Message.of("cost.run", estimate.words())
                : Message.of(this == COMPUTING ? "ui.computing" : "ui.notRun");
    }
}
