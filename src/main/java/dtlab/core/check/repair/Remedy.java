package dtlab.core.check.repair;

import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;

/** The usual cures. Each is only a guess until a run shows that it helps. */
public enum Remedy {
    SMOOTHING(Role.CAUSE, "09-lerp-friction-cooldowns"),
    DECAY(Role.CAUSE, "09-lerp-friction-cooldowns"),
    LIMITS(Role.CAUSE, "02-multiply-by-dt"),
    PER_SECOND(Role.CAUSE, "02-multiply-by-dt"),
    EXTRA_DT(Role.CAUSE, "08-what-not-to-multiply"),
    INVERTED(Role.CAUSE, "03-step-factor"),
    CHANCE(Role.CAUSE, "02-multiply-by-dt"),
    SPREAD(Role.CAUSE, "11-determinism"),
    CLAMP(Role.CAUSE, "05-stalls-and-the-clamp"),
    FRACTION(Role.CAUSE, "02-multiply-by-dt"),
    REMAINDER(Role.EITHER, "09-lerp-friction-cooldowns"),
    MIDPOINT(Role.EITHER, "06-which-line-first"),
    DECAYING_STEP(Role.EITHER, "09-lerp-friction-cooldowns"),
    EQUALITY(Role.EITHER, "02-multiply-by-dt"),
    RETUNE(Role.FOLLOW_UP, "02-multiply-by-dt"),
    /** No cure: taking a test out shows that the gap comes from it. */
    SKIPPED(Role.CAUSE, "05-stalls-and-the-clamp"),
    /** No cure for these two: the line must move to another callback. */
    LOST_PRESS(Role.CAUSE, "08-what-not-to-multiply"),
    LOST_MOVE(Role.CAUSE, "10-fixed-steps"),
    /** No cure: a wait ends only with a frame. */
    SHORT_WAIT(Role.CAUSE, "09-lerp-friction-cooldowns"),
    /** No cure: dt must be measured, or the step repeated to match the time. */
    CONSTANT_DT(Role.CAUSE, "10-fixed-steps"),
    /** No cure: the line must count time. */
    FRAME_COUNT(Role.CAUSE, "02-multiply-by-dt"),
    /** No cure either, since a rule has no loops. */
    ONCE_A_FRAME(Role.CAUSE, "09-lerp-friction-cooldowns");

    /** Whether a line that needs this cure is a bug of its own. */
    enum Role {
        CAUSE,
        /** It is one, unless another bug feeds the same variable. */
        EITHER,
        FOLLOW_UP
    }

    final Role role;

    /** The built-in lesson that teaches it. */
    public final String lesson;

    Remedy(Role role, String lesson) {
        this.role = role;
        this.lesson = lesson;
    }

    /** Whether the bug spoils the run at the design rate too, so that its cure is bound to change that run. */
    boolean changesDesign() {
        return this == CLAMP || this == FRACTION || this == REMAINDER || this == MIDPOINT;
    }

    /** False for those that only point at a line. */
    public boolean isCure() {
        return switch (this) {
            case SKIPPED, ONCE_A_FRAME, LOST_PRESS, LOST_MOVE, SHORT_WAIT, CONSTANT_DT, FRAME_COUNT -> false;
            default -> true;
        };
    }

    public Text advice() {
        return Message.of("check.remedy." + Names.of(this));
    }
}
