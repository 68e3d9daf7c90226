package dtlab.core.scene.world.dash;

import static dtlab.core.scene.Slot.JUMP_PRESSED;
import static dtlab.core.scene.Slot.LEFT;
import static dtlab.core.scene.Slot.RIGHT;
import static dtlab.core.scene.Slot.VX;
import static dtlab.core.scene.Slot.VY;
import static dtlab.core.scene.Slot.Y;
import static dtlab.core.scene.world.dash.DashSlot.BOOST;
import static dtlab.core.scene.world.dash.DashSlot.BUFFER;
import static dtlab.core.scene.world.dash.DashSlot.COYOTE;
import static dtlab.core.scene.world.dash.DashSlot.ON_GROUND;
import static dtlab.core.scene.world.dash.DashSlot.PLATFORM;
import static dtlab.core.scene.world.dash.DashSlot.SWEEP;

import dtlab.core.scene.Notation;
import dtlab.core.scene.Term;
import dtlab.core.scene.TimeStep;
import dtlab.core.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of the block and the moving platform, before collisions. It is flawed on purpose in the one way that
 * {@code planted} names, and sound if that is null. {@link #listing} says the same as {@link #step}.
 */
record Movement(@Nullable TimingBug planted) {
    static final double RUN_SPEED = 300;
    static final double BOOST_SPEED = 1800;
    static final double JUMP_VELOCITY = 720;
    static final double GRAVITY = -1800;
    static final double JUMP_HEIGHT = JUMP_VELOCITY * JUMP_VELOCITY / (-2 * GRAVITY);
    static final double PLATFORM_SPEED = 120;

    /** How late, or how early, a jump may be pressed. */
    static final double GRACE_SECONDS = 0.13;

    /** The same at 60 FPS, and at no other rate. */
    private static final double GRACE_FRAMES = 8;

    /** The lane's integrator follows, and adds {@code vx * dt} to x and {@code vy * dt} to y. */
    void step(double[] s, TimeStep step) {
        double dt = step.dt();
        double move = PLATFORM_SPEED * dt;
        s[PLATFORM] += planted == TimingBug.WHOLE_PIXELS ? move - move % 1 : move;

        countDown(s, COYOTE, s[ON_GROUND] != 0, planted == TimingBug.COYOTE_TIME, dt);
        countDown(s, BUFFER, s[JUMP_PRESSED] != 0, planted == TimingBug.JUMP_BUFFER, dt);
        if (s[COYOTE] > 0 && s[BUFFER] > 0) {
            s[VY] = JUMP_VELOCITY;
            s[COYOTE] = 0;
            s[BUFFER] = 0;
        }

        s[VX] = s[BOOST] != 0 ? BOOST_SPEED : (s[RIGHT] - s[LEFT]) * RUN_SPEED;
        s[SWEEP] = planted == TimingBug.TUNNELLING ? 0 : s[VX] * dt;

        double gained = GRAVITY * step.velocityDt();
        s[VY] += gained;
        if (planted != TimingBug.JUMP_HEIGHT) {
            // Move at the step's mean velocity, which is the new one less half of what was gained.
            s[Y] -= gained / 2 * dt;
        }
    }

    /** Runs a timer down, in frames or in seconds, or winds it up again. */
    static void countDown(double[] s, int timer, boolean restart, boolean inFrames, double dt) {
        s[timer] -= inFrames ? 1 : dt;
        if (restart) {
            s[timer] = inFrames ? GRACE_FRAMES : GRACE_SECONDS;
        }
    }

    List<String> listing(Notation notation) {
        String meanVelocity = "(vy + " + notation.velocityChange(Term.of(-GRAVITY / 2)) + ")";
        var lines = new ArrayList<String>();
        lines.add("move = " + notation.distance(Term.of(PLATFORM_SPEED)));
        lines.add("platform += " + (planted == TimingBug.WHOLE_PIXELS ? "trunc(move)" : "move"));
        lines.addAll(timerLines("coyote", "onGround", planted == TimingBug.COYOTE_TIME, notation));
        lines.addAll(timerLines("buffer", "jumpPressed", planted == TimingBug.JUMP_BUFFER, notation));
        lines.addAll(List.of(
                "go = coyote > 0 && buffer > 0",
                "if (go) vy = " + Numbers.exact(JUMP_VELOCITY),
                "if (go) {coyote = 0; buffer = 0}",
                "vx = (right - left) * " + Numbers.exact(RUN_SPEED),
                "if (boost) vx = " + Numbers.exact(BOOST_SPEED),
                "sweep = " + (planted == TimingBug.TUNNELLING ? "0" : notation.distance("vx")),
                "x += " + notation.distance("vx"),
                "vy += " + notation.velocityChange(Term.of(GRAVITY)),
                "y += " + notation.distance(planted == TimingBug.JUMP_HEIGHT ? "vy" : meanVelocity)));
        return lines;
    }

    private static List<String> timerLines(String timer, String restart, boolean inFrames, Notation notation) {
        String oneStep = notation.distance("1");
        String seconds = oneStep.startsWith("1 * ") ? oneStep.substring("1 * ".length()) : oneStep;
        return List.of(
                timer + " -= " + (inFrames ? "1" : seconds),
                "if (" + restart + ") " + timer + " = " + Numbers.exact(inFrames ? GRACE_FRAMES : GRACE_SECONDS));
    }
}
