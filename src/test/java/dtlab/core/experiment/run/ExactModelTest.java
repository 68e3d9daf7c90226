package dtlab.core.experiment.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.settings.Keys;
import dtlab.core.scene.Slot;
import dtlab.core.time.ClockKind;
import dtlab.core.time.Pacing;
import dtlab.core.time.Schedule;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares runs with the same pipeline in exact fractions. Events sit on a coarse grid, so many fall on a frame's edge. */
class ExactModelTest {
    private static final int[] RATES = {10, 20, 24, 30, 50, 60, 75, 120, 144, 240, 1000};

    private record Event(Fraction at, Fraction value) {}

    private static Fraction instant(Random random) {
        return Fraction.of(random.nextInt(30), random.nextBoolean() ? 10 : 12);
    }

    private static List<Event> events(Random random, Supplier<Fraction> values) {
        return Stream.generate(() -> new Event(instant(random), values.get()))
                .limit(random.nextInt(4))
                .sorted(Comparator.comparing(Event::at))
                .toList();
    }

    private static NavigableMap<Fraction, Fraction> changes(Random random, Supplier<Fraction> values) {
        var changes = new TreeMap<Fraction, Fraction>();
        changes.put(Fraction.ZERO, values.get());
        events(random, values).forEach(event -> changes.put(event.at(), event.value()));
        return changes;
    }

    private static Schedule schedule(Map<Fraction, Fraction> changes) {
        return new Schedule(changes.entrySet().stream()
                .map(change -> new Schedule.Change(
                        change.getKey().value(), change.getValue().value()))
                .toList());
    }

    private static Fraction inForce(NavigableMap<Fraction, Fraction> changes, Fraction now) {
        return Objects.requireNonNull(changes.floorEntry(now)).getValue();
    }

    private static Fraction wallReading(Fraction uptime, List<Event> jumps, Fraction now) {
        Fraction reading = jumps.stream()
                .filter(jump -> jump.at().below(now))
                .map(Event::value)
                .reduce(uptime.plus(now), Fraction::plus);
        return Fraction.of(reading.times(Fraction.of(1000, 1)).floor(), 1000);
    }

    @Test
    void everyFrameAgreesWithExactArithmetic() {
        var random = new Random(1);
        for (int trial = 0; trial < 400; trial++) {
            compare(random, "trial " + trial);
        }
    }

    private static void compare(Random random, String trial) {
        var rates = changes(random, () -> Fraction.of(RATES[random.nextInt(RATES.length)], 1));
        var clamps = changes(random, () -> Fraction.of(1, 1 + random.nextInt(60)));
        var scales = changes(random, () -> Fraction.of(random.nextInt(30), 10));
        var stalls = events(random, () -> Fraction.of(1 + random.nextInt(10), 20));
        var jumps = events(random, () -> Fraction.of(random.nextInt(8001) - 4000, random.nextBoolean() ? 1 : 2000));
        List<Fraction> listed = Stream.generate(() -> Fraction.of(1 + random.nextInt(10), 200))
                .limit(random.nextInt(3) == 0 ? 1 + random.nextInt(4) : 0)
                .toList();
        Fraction uptime = Fraction.of(random.nextInt(3) * 8_500_000_000_000L + random.nextInt(20), 10_000);
        Fraction cost = Fraction.of(random.nextInt(4) == 0 ? 1 : 0, 40);
        Fraction duration = instant(random).plus(Fraction.of(1, 2));
        boolean wall = random.nextBoolean();

        Experiments built = Experiments.scene("run")
                .seconds(duration.value())
                .with(Keys.PACING, new Pacing.Rate(schedule(rates)))
                .with(Keys.CLAMP, schedule(clamps))
                .with(Keys.TIME_SCALE, schedule(scales))
                .with(Keys.UPTIME, uptime.value())
                .with(Keys.STEP_COST, cost.value())
                .clock(wall ? ClockKind.WALL : ClockKind.MONOTONIC);
        if (!listed.isEmpty()) {
            built.frames(listed.stream().mapToDouble(Fraction::value).toArray());
        }
        stalls.forEach(stall -> built.stall(stall.at().value(), stall.value().value()));
        jumps.forEach(jump -> built.clockJump(jump.at().value(), jump.value().value()));
        Recording lane = built.lane();

        Fraction start = Fraction.ZERO;
        Fraction game = Fraction.ZERO;
        int frame = 0;
        while (true) {
            Fraction length = listed.isEmpty() ? inForce(rates, start).inverse() : listed.get(frame % listed.size());
            Fraction end = start.plus(frame > 0 && length.below(cost) ? cost : length);
            for (Event stall : stalls) {
                if (!stall.at().below(start) && stall.at().below(end)) {
                    end = end.plus(stall.value());
                }
            }
            if (duration.below(end)) {
                break;
            }
            Fraction raw =
                    wall ? wallReading(uptime, jumps, end).minus(wallReading(uptime, jumps, start)) : end.minus(start);
            game = game.plus(
                    Collections.min(List.of(raw, inForce(clamps, start))).times(inForce(scales, start)));
            frame++;
            String where = trial + ", frame " + frame;
            assertTrue(frame <= lane.frames(), where);
            assertEquals(end.value(), lane.timing().end(frame), 1e-12, where);
            assertEquals(raw.value(), lane.timing().rawDt(frame), 1e-11, where);
            assertEquals(game.value(), lane.gameTime(frame), 1e-9, where);
            start = end;
        }
        assertEquals(frame, lane.frames(), trial);
        assertEquals(260 * game.value(), lane.block(Slot.X, frame), 1e-6, trial);
    }

    @ParameterizedTest
    @CsvSource({"60, 1, 216000", "144, 1, 518400", "5994, 100, 215784", "60000, 1001, 215784"})
    void anHourLosesNoFrameAndNoMillisecond(long top, long bottom, int frames) {
        Recording lane = Experiments.scene("run")
                .fps(Fraction.of(top, bottom).value())
                .clock(ClockKind.WALL)
                .seconds(3600)
                .lane();
        assertEquals(frames, lane.frames());
        for (int k = 1; k <= frames; k++) {
            long millis = k * 1000L * bottom / top - (k - 1) * 1000L * bottom / top;
            assertEquals((double) millis, lane.timing().rawDt(k) * 1000, 1e-9);
        }
        assertEquals(260.0 * frames * (double) bottom / (double) top, lane.block(Slot.X, frames), 260e-3);
    }

    @ParameterizedTest
    @CsvSource({"30, 1", "60, 1", "144, 1", "144, 2", "240, 3"})
    void landingsFallOnTheSameStepAsInExactArithmetic(int fps, int seconds) {
        for (String integrator : List.of("explicit-euler", "semi-implicit-euler", "verlet", "rk4")) {
            Recording lane = Experiments.scene("jump")
                    .integrator(integrator)
                    .fps(fps)
                    .seconds(seconds)
                    .lane();
            // The share of a step's gain in velocity that already moves the block in that step.
            Fraction share =
                    Fraction.of(integrator.startsWith("explicit") ? 0 : integrator.startsWith("semi") ? 2 : 1, 2);
            Fraction gain = Fraction.of(-1800, fps);
            Fraction y = Fraction.ZERO;
            Fraction vy = Fraction.of(720, 1);
            for (int frame = 1; frame <= fps * seconds; frame++) {
                y = y.plus(vy.plus(gain.times(share)).times(Fraction.of(1, fps)));
                vy = vy.plus(gain);
                if (!Fraction.of(1, 1_000_000).below(y) && vy.below(Fraction.ZERO)) {
                    y = Fraction.ZERO;
                    vy = Fraction.of(720, 1);
                }
                assertEquals(y.value(), lane.block(Slot.Y, frame), 1e-8, integrator + ", frame " + frame);
            }
        }
    }
}
