package dtlab.core.player;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.KeyPress.Button;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.format.Examples;
import dtlab.core.format.ExperimentReader;
import dtlab.core.format.ExperimentWriter;
import dtlab.core.player.game.Machine;
import dtlab.core.scene.Slot;
import dtlab.window.model.Threads;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A game played pulse by pulse on a 60 Hz screen. The runner's speed is 260 px/s. */
class PlayingTest {
    private static final double PULSE = 1 / 60.0;

    private final Session session = new Session(Examples.load("dash-held"), new Threads(Runnable::run, Runnable::run));
    private final GameSource game = session.game();

    private void play(String settings) {
        session.open(ExperimentReader.parse("{scene: dash, " + settings + "}", "", null), null);
        game.toggle();
    }

    private void pulses(int count) {
        for (int i = 0; i < count; i++) {
            session.pulse(PULSE);
        }
    }

    /** A slot of the block in the frame that is on screen. */
    private double shown(int slot) {
        Recording lane = session.track().lane();
        return lane.block(slot, lane.frameAt(session.playback().now()));
    }

    /** A lane cannot answer before its next frame and its next step: 3 pulses at 20 FPS, 4 for 1/60 s at a quarter speed. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fps: 60, input: frame, timeScale: 0.25                              | 2
            fps: 60, input: step, timeScale: 0.05                               | 2
            fps: 144, input: step, timeScale: 4                                 | 1
            fps: 60, input: step, timeScale: 1, loop: fixed-step, step: 1/120    | 1
            fps: 60, input: step, timeScale: 0.25, loop: fixed-step, step: 1/120 | 2
            fps: 60, input: step, timeScale: 0.25, loop: fixed-step, step: 1/60  | 4
            fps: 20, input: frame                                               | 3
            fps: 20, input: step, timeScale: 0.25, loop: fixed-step, step: 1/120 | 3
            """)
    void aPressIsDrawnByTheLanesNextStep(String settings, int mostPulses) {
        for (int wait = 120; wait < 132; wait++) {
            play(settings);
            pulses(wait);
            double start = shown(Slot.X);
            game.key(Button.RIGHT, true);
            pulses(mostPulses);
            assertTrue(shown(Slot.X) > start, "pressed after pulse " + wait);
            game.key(Button.RIGHT, false);
            pulses(mostPulses + 1);
            double end = shown(Slot.X);
            pulses(10);
            assertEquals(end, shown(Slot.X), "released after pulse " + wait);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.25", "1", "3", "'[{at: 0, value: 0.5}, {at: 1s, value: 0}, {at: 2s, value: 2}]'"})
    void aGameReplaysExactlyFromItsFileAtAnyTimeScale(String scale) {
        play("timeScale: " + scale + ", lanes: [{id: a, input: step, fps: 45}, {id: b, fps: 20},"
                + " {id: c, input: step, loop: fixed-step, fps: 144}]");
        var random = new Random(3);
        for (int i = 0; i < 240; i++) {
            game.key(List.of(Button.LEFT, Button.RIGHT, Button.JUMP).get(random.nextInt(3)), random.nextInt(3) == 0);
            pulses(1);
        }
        Run played = session.prepared().get().run();
        game.stop();
        Run replay = Run.of(ExperimentReader.parse(
                ExperimentWriter.yaml(session.experiment().withDuration(4)), "", null));
        assertEquals(
                played.lanes().stream().map(Recording::hash).toList(),
                replay.lanes().stream().map(Recording::hash).toList());
    }

    @ParameterizedTest
    @CsvSource({"frame", "step"})
    void aTapBetweenTwoPulsesIsNotLost(String input) {
        play("fps: 20, input: " + input);
        pulses(10);
        game.key(Button.JUMP, true);
        game.key(Button.JUMP, false);
        pulses(6);
        assertTrue(shown(Slot.Y) > 0);
    }

    @Test
    void aNewParamTakesEffectFromThePlayhead() {
        play("fps: 60");
        double start = shown(Slot.X);
        game.key(Button.RIGHT, true);
        pulses(30);
        session.edit(experiment -> experiment.with(Keys.PARAMS, Map.of("speed", 60.0)));
        assertEquals(130, shown(Slot.X) - start, 1e-6);
        pulses(30);
        assertEquals(130 + 30, shown(Slot.X) - start, 1e-6);
        assertTrue(game.running().get());
    }

    @Test
    void anotherMachineTakesEffectFromThePlayhead() {
        play("fps: 60");
        pulses(60);
        session.edit(experiment -> Machine.OLD_LAPTOP.putIn(experiment, 0));
        pulses(60);
        assertEquals(60 + 20, session.track().lane().frames());
        assertEquals(
                Optional.of(Machine.OLD_LAPTOP), Machine.of(session.experiment().setup(0)));
    }

    @Test
    void theGhostFollowsEveryChangeAndTheKeysPressedAfterIt() {
        play("fps: 60");
        double start = shown(Slot.X);
        game.key(Button.RIGHT, true);
        pulses(30);
        session.edit(experiment -> experiment.with(Keys.PARAMS, Map.of("speed", 60.0)));
        pulses(30);
        SliderSetting.TIME_SCALE.write(session, 0.5);
        pulses(60);
        game.key(Button.RIGHT, false);
        pulses(60);
        // 260 * 0.5 + 60 * 0.5 + 60 * 0.5, give or take a frame.
        assertEquals(190, shown(Slot.X) - start, 1.1);
        assertEquals(190, session.track().lane().ghost(3)[Slot.X] - start, 1.1);
    }

    @Test
    void anyOtherEditEndsTheGameAndKeepsItsPresses() {
        play("fps: 60");
        game.key(Button.RIGHT, true);
        pulses(30);
        LaneEdits.add(session);
        assertFalse(game.running().get());
        assertEquals(1, session.experiment().inputs().size());
        assertEquals(2, session.experiment().lanes().size());
    }

    @Test
    void aRetryStartsAgainWithTheKeysThatAreDown() {
        play("fps: 60");
        double start = shown(Slot.X);
        game.key(Button.RIGHT, true);
        pulses(45);
        game.retry();
        assertEquals(start, shown(Slot.X));
        pulses(30);
        assertEquals(130, shown(Slot.X) - start, 1e-6);
        assertFalse(session.document().dirty().get());
    }
}
