package dtlab.core.player;

/** Whether the run on show is that of the open document. */
public enum RunStatus {
    /** It is, or will be in a moment. */
    READY,
    /** Another document's run is all there is, while this one's takes its time. */
    COMPUTING,
    /** The computation was cancelled, or the document that was opened cannot run. */
    STOPPED
}
