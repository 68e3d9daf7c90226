package dtlab.core.draw.finding;

import dtlab.core.draw.finding.Finding.Tone;
import dtlab.core.draw.finding.Finding.Topic;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.run.FrameTiming;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.loop.LoopKind;
import dtlab.core.scene.Slot;
import dtlab.core.scene.Viewpoint;
import dtlab.core.text.Numbers;
import java.util.Optional;

/** What can be said of how a lane keeps time: its speed, its leaps and its smoothness. */
record TimeFindings(Recording lane, TimeProfile profile) {
    /** A long frame that simulates no more than this many usual frames is no leap. */
    private static final double NO_LEAP = 1.5;

    /** Nor is one that simulates less than this many seconds, which is about one frame at 15 FPS. */
    private static final double SHORTEST_LEAP = 0.07;

    /** Losing less than this share of a stall's time is losing none. */
    private static final double NO_LOSS = 0.1;

    /** Frames that grow by this factor each time, because their steps cost more than they simulate, are a spiral. */
    private static final double SPIRAL_GROWTH = 1.05;

    Optional<Finding> speed(int frame) {
        FrameTiming timing = lane.timing();
        if (spirals() && frame > 1 && timing.length(frame) > 2 * timing.length(1)) {
            return Optional.of(Finding.of(
                    Tone.FAULT, Topic.SPEED, "finding.spiral", Numbers.significant(1 / timing.length(frame), 2)));
        }
        if (!profile.isOffSpeed(frame)) {
            return Optional.empty();
        }
        TimeProfile.Recent recent = profile.recent(frame);
        double ratio = recent.advanced() / recent.due();
        LaneSetup setup = lane.setup();
        if (!(Math.abs(ratio - 1) > TimeProfile.SPEED_TOLERANCE)) {
            double lag = timing.ghostTime(frame) - lane.gameTime(frame);
            if (Math.abs(lag) < SHORTEST_LEAP) {
                return Optional.of(Finding.of(Tone.FAULT, Topic.SPEED, "finding.uneven"));
            }
            return Optional.of(Finding.of(
                    Tone.FAULT,
                    Topic.SPEED,
                    lag > 0 ? "finding.behind" : "finding.ahead",
                    Finding.seconds(Math.abs(lag))));
        } else if (recent.advanced() <= 0) {
            return Optional.of(Finding.of(Tone.FAULT, Topic.SPEED, "finding.stuck"));
        } else if (!setup.reads(Keys.TIME_SCALE) && setup.get(Keys.TIME_SCALE).at(timing.end(frame - 1)) != 1) {
            return Optional.of(Finding.of(
                    setup.engine().isPresent() ? Tone.NEUTRAL : Tone.FAULT, Topic.SPEED, "finding.unscaled"));
        } else if (ratio < 1 && setup.reads(Keys.MAX_STEPS) && timing.steps(frame) >= setup.get(Keys.MAX_STEPS)) {
            return Optional.of(
                    Finding.of(Tone.PRICE, Topic.SPEED, "finding.limited", Numbers.significant(100 * ratio, 2)));
        }
        return Optional.of(Finding.ofSpeed(Tone.FAULT, ratio));
    }

    /** Said from the last frame on, where the engine has run none since its clock was set back. */
    Optional<Finding> held(int frame) {
        return frame == lane.frames() && lane.timing().isHeldByClock()
                ? lane.setup()
                        .engine()
                        .map(choice -> Finding.of(
                                Tone.FAULT,
                                Topic.SPEED,
                                "engine.held",
                                choice.engine().whyHeld()))
                : Optional.empty();
    }

    private boolean spirals() {
        int last = lane.frames();
        return lane.setup().get(Keys.STEP_COST) > 0
                && last > 2
                && lane.timing().length(last) > SPIRAL_GROWTH * lane.timing().length(last - 1)
                && lane.timing().length(last - 1)
                        > SPIRAL_GROWTH * lane.timing().length(last - 2);
    }

    /** Whether the lane has given up time to avoid a leap. */
    boolean losesTime() {
        return profile.leaps().stream()
                .anyMatch(leap -> leap.advanced() >= 0 && leap.advanced() < (1 - NO_LOSS) * leap.due());
    }

    /**
     * The longest leap so far, with all the time that leaps have cost.
     *
     * @param blamed whether leaping is what the run is about; if not, a long frame is just one of its uneven frames
     */
    Optional<Finding> leap(int frame, boolean blamed) {
        return profile.summaryBy(frame).map(summary -> describe(summary.longest(), summary.lost(), blamed));
    }

    private Finding describe(Leap leap, double lost, boolean blamed) {
        FrameTiming timing = lane.timing();
        int first = leap.first();
        if (leap.advanced() < 0) {
            return lane.gameTime(leap.last()) < lane.gameTime(first - 1)
                    ? Finding.of(Tone.FAULT, Topic.LEAP, "finding.backwards")
                    : Finding.of(Tone.PRICE, Topic.LEAP, "finding.waits", Finding.seconds(-leap.advanced()));
        }
        boolean leapt = leap.advanced() > Math.max(NO_LEAP * leap.usual(), SHORTEST_LEAP);
        double unseen = timing.length(first) - Math.max(0, timing.rawDt(first));
        if (!leapt && lane.setup().engine().isPresent() && unseen > Math.max(timing.length(first) / 2, SHORTEST_LEAP)) {
            // The engine skipped frames until a clock that was set back had caught up.
            return Finding.of(Tone.PRICE, Topic.LEAP, "finding.waits", Finding.seconds(unseen));
        }
        if (lost > NO_LOSS * leap.due()) {
            return leapt
                    ? Finding.of(Tone.PRICE, Topic.LEAP, "finding.shortLeap", distance(leap), Finding.seconds(lost))
                    : Finding.of(Tone.PRICE, Topic.LEAP, "finding.noLeap", Finding.seconds(lost));
        } else if (!leapt) {
            return leap.advanced() > NO_LEAP * leap.due()
                    ? Finding.of(Tone.NEUTRAL, Topic.LEAP, "finding.cutLeap", distance(leap))
                    : Finding.of(Tone.GOOD, Topic.LEAP, "finding.steady");
        } else if (timing.steps(first) > 2) {
            return Finding.of(Tone.PRICE, Topic.LEAP, "finding.catchesUp", leap.steps());
        }
        return blamed || leap.advanced() > 2 * leap.due()
                ? Finding.of(Tone.FAULT, Topic.LEAP, "finding.leaps", distance(leap))
                : Finding.of(Tone.NEUTRAL, Topic.LEAP, "finding.keepsUp", distance(leap));
    }

    /** How far the block went, or on a graph against time, how long the leap was. */
    private String distance(Leap leap) {
        if (lane.world().viewpoint().across() == Viewpoint.TIME) {
            return Finding.seconds(leap.advanced());
        }
        return Finding.pixels(StrictMath.hypot(
                        lane.drawn(Slot.X, leap.last()) - lane.drawn(Slot.X, leap.first() - 1),
                        lane.drawn(Slot.Y, leap.last()) - lane.drawn(Slot.Y, leap.first() - 1)))
                + " px";
    }

    /** Slow motion is no fault: it was asked for. */
    Optional<Finding> timeScale(int frame) {
        double scale = lane.setup()
                .loop()
                .intendedSpeed(
                        lane.setup().get(Keys.TIME_SCALE).at(lane.timing().end(frame - 1)));
        if (scale == 1) {
            return Optional.empty();
        }
        return Optional.of(
                scale == 0
                        ? Finding.of(Tone.NEUTRAL, Topic.SPEED, "finding.paused")
                        : Finding.of(Tone.NEUTRAL, Topic.SPEED, "finding.scaled", scale));
    }

    Optional<Finding> judder(int frame) {
        return profile.judders(frame)
                ? Optional.of(Finding.of(Tone.FAULT, Topic.SMOOTHNESS, "finding.judders"))
                : Optional.empty();
    }

    Finding smooth() {
        return switch (lane.setup().display()) {
            case LATEST -> Finding.of(Tone.GOOD, Topic.SMOOTHNESS, "finding.smooth");
            case INTERPOLATED -> Finding.of(Tone.GOOD, Topic.SMOOTHNESS, "finding.interpolated");
            case EXTRAPOLATED -> Finding.of(Tone.GOOD, Topic.SMOOTHNESS, "finding.extrapolated");
        };
    }

    Finding onTime() {
        boolean factored = lane.setup().loop().timeBasis() == LoopKind.TimeBasis.DESIGN_FRAME;
        boolean isGame = !lane.world().keys().isEmpty();
        return Finding.of(
                Tone.GOOD, Topic.SPEED, isGame ? "finding.asMeant" : factored ? "finding.factor" : "finding.onTime");
    }
}
