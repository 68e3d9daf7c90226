package dtlab.core.check;

import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;

/** The usual fixes. Each is only a guess until a run shows that it helps. */
enum Remedy {
    PER_SECOND(true),
    DECAY(true),
    SMOOTHING(true),
    EXTRA_DT(true),
    CHANCE(true),
    CLAMP(true),
    MIDPOINT(true),
    FRACTION(false),
    REMAINDER(false),
    /** No fix, but it shows which line the gap comes from. */
    REMOVAL(false);

    /** Whether the fix leaves the run at 60 FPS as it was. It cannot if the bug makes that run wrong too. */
    final boolean keeps60Fps;

    Remedy(boolean keeps60Fps) {
        this.keeps60Fps = keeps60Fps;
    }

    Text advice() {
        return Message.of("check.remedy." + Names.of(this));
    }
}
