package dtlab.core.scene.world.dash;

import static dtlab.core.scene.Slot.JUMP_PRESSED;
import static dtlab.core.scene.Slot.VY;
import static dtlab.core.scene.Slot.X;
import static dtlab.core.scene.Slot.Y;
import static dtlab.core.scene.world.dash.DashSlot.BITE;
import static dtlab.core.scene.world.dash.DashSlot.BITE_AMOUNT;
import static dtlab.core.scene.world.dash.DashSlot.BITE_X;
import static dtlab.core.scene.world.dash.DashSlot.BITE_Y;
import static dtlab.core.scene.world.dash.DashSlot.FINISHED;
import static dtlab.core.scene.world.dash.DashSlot.LAST_PLATFORM;
import static dtlab.core.scene.world.dash.DashSlot.LAST_VY;
import static dtlab.core.scene.world.dash.DashSlot.LAST_X;
import static dtlab.core.scene.world.dash.DashSlot.LAST_Y;
import static dtlab.core.scene.world.dash.DashSlot.ON_GROUND;
import static dtlab.core.scene.world.dash.DashSlot.PLATFORM;
import static dtlab.core.scene.world.dash.DashSlot.SINCE_BITE;
import static dtlab.core.scene.world.dash.DashSlot.TAKE_OFF_Y;
import static dtlab.core.scene.world.dash.DashSlot.TRUE_BUFFER;
import static dtlab.core.scene.world.dash.DashSlot.TRUE_COYOTE;

import dtlab.core.scene.Extent;
import dtlab.core.scene.TimeStep;
import java.util.List;
import java.util.Optional;

/**
 * Notices when a step went otherwise than the game's design says. It judges by what happened and does not know which
 * bug is planted, so a cure that did not work would still be reported.
 */
final class BiteDetector {
    /** How long a bite stays on show, in seconds. */
    private static final double SHOWN_SECONDS = 3;

    /** A jump that peaks this far before a high ledge was aimed at it. */
    private static final double AIM = 90;

    /** The moving platform is in sight from this far before its pit. */
    private static final double SIGHT = 250;

    private static final List<Extent> HIGH_LEDGES = List.of(Level.LEDGE, Level.CLIFF);

    private BiteDetector() {}

    /** Looks at a step whose collisions are resolved. */
    static void inspectMove(double[] s, double dt) {
        if (s[LAST_VY] > 0 && s[VY] <= 0 && s[ON_GROUND] == 0) {
            inspectApex(s, Math.max(s[Y], s[LAST_Y]));
        }
        Extent wall = Level.THIN_WALL;
        if (s[LAST_Y] < wall.top() - Collisions.SKIN && (s[LAST_X] < wall.left()) != (s[X] < wall.left())) {
            record(s, new Bite(TimingBug.TUNNELLING, Math.abs(s[X] - s[LAST_X]), s[X], s[LAST_Y]));
        }
        boolean inSight = s[X] > Level.WIDE_PIT.left() - SIGHT && s[X] < Level.WIDE_PIT.right();
        if (inSight && dt > 0 && s[PLATFORM] == s[LAST_PLATFORM]) {
            record(s, new Bite(TimingBug.WHOLE_PIXELS, Movement.PLATFORM_SPEED * dt, s[X], s[Y]));
        }
    }

    /** Looks at a step before its collisions: keeps both timers in seconds, and reports a jump that was due and not made. */
    static void inspectJump(double[] s, TimeStep step) {
        s[SINCE_BITE] += step.dt();
        boolean wasOnGround = s[ON_GROUND] != 0;
        Movement.countDown(s, TRUE_COYOTE, wasOnGround, false, step.dt());
        Movement.countDown(s, TRUE_BUFFER, s[JUMP_PRESSED] != 0, false, step.dt());
        boolean jumped = s[VY] > s[LAST_VY] + Movement.GRAVITY * step.velocityDt() + Collisions.SKIN;
        if (jumped) {
            s[TAKE_OFF_Y] = s[LAST_Y];
            s[TRUE_COYOTE] = 0;
            s[TRUE_BUFFER] = 0;
        } else if (s[TRUE_COYOTE] > 0 && s[TRUE_BUFFER] > 0) {
            double waitedMs = 1000 * (Movement.GRACE_SECONDS - s[wasOnGround ? TRUE_BUFFER : TRUE_COYOTE]);
            TimingBug bug = wasOnGround ? TimingBug.JUMP_BUFFER : TimingBug.COYOTE_TIME;
            record(s, new Bite(bug, waitedMs, s[LAST_X], s[LAST_Y]));
            s[TRUE_BUFFER] = 0;
        }
    }

    private static void inspectApex(double[] s, double apex) {
        double trueApex = s[TAKE_OFF_Y] + Movement.JUMP_HEIGHT;
        for (Extent ledge : HIGH_LEDGES) {
            if (Collisions.spans(ledge, s[X], s[X] + AIM) && apex < ledge.top() && trueApex >= ledge.top()) {
                record(s, new Bite(TimingBug.JUMP_HEIGHT, trueApex - apex, s[X], s[Y]));
            }
        }
    }

    private static void record(double[] s, Bite bite) {
        s[BITE] = TimingBug.ALL.indexOf(bite.bug()) + 1;
        s[BITE_AMOUNT] = bite.amount();
        s[BITE_X] = bite.x();
        s[BITE_Y] = bite.y();
        s[SINCE_BITE] = 0;
    }

    /** The latest bite, while it is on show. */
    static Optional<Bite> recent(double[] s) {
        return s[BITE] == 0 || s[SINCE_BITE] > SHOWN_SECONDS || s[FINISHED] != 0
                ? Optional.empty()
                : Optional.of(new Bite(TimingBug.ALL.get((int) s[BITE] - 1), s[BITE_AMOUNT], s[BITE_X], s[BITE_Y]));
    }
}
