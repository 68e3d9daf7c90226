package dtlab.core.script.engine.phaser;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.script.play.Played;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PhaserTest {
    private static Played scene(int fps, String create, String update) {
        return Played.at(
                fps,
                "javascript",
                "new Phaser.Game({ physics: { arcade: { gravity: { y: 600 } } }, scene: { create, update } });"
                        + "function create() { this.n = 0; " + create + " }"
                        + "function update(time, delta) { " + update + " }");
    }

    @Test
    void timesAreInMilliseconds() {
        Played played = scene(50, "", "this.n += delta; this.clock = time;").run(1);
        assertEquals(1000, played.number("n"), 1e-9);
        assertEquals(1000, played.number("clock"), 1e-9);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 144})
    void aBodyMovesInFixedSteps(int fps) {
        Played played = scene(fps, "this.ball = this.physics.add.image(0, 0, 'b').setVelocityX(90).setDragX(60);", "")
                .run(1);
        // Step k of 60 goes at 90 - k across, and at 10 k down; the k add up to 1830.
        assertEquals(90 - 1830.0 / 60, played.number("ball.x"), 1e-9);
        assertEquals(10 * 1830.0 / 60, played.number("ball.y"), 1e-9);
    }

    @Test
    void aBodyJumpsFromItsFloorAndLands() {
        Played played = scene(60, """
                this.frog = this.physics.add.sprite(0, 50, 'f');
                this.physics.add.collider(this.frog, ground);
                this.jump = this.input.keyboard.addKey(Phaser.Input.Keyboard.KeyCodes.SPACE);
                """, """
                if (Phaser.Input.Keyboard.JustDown(this.jump) && this.frog.body.onFloor()) this.frog.setVelocityY(-300);
                this.n = Math.max(this.n, 50 - this.frog.y);
                """).run(0.2).run(2, "space");
        // It rises at 290, 280, ... 10, each for 1/60 s.
        assertEquals(4350.0 / 60, played.number("n"), 1e-9);
        assertEquals(50, played.number("frog.y"));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 144})
    void aTimerKeepsWhatIsLeftOver(int fps) {
        String create = "this.time.addEvent({ delay: 50, loop: true, callback() { this.n++; }, callbackScope: this });"
                + "this.time.addEvent({ delay: 50, repeat: 2, callback: () => (this.n += 100) });";
        assertEquals(20 + 300, scene(fps, create, "").run(1).number("n"));
    }

    @Test
    void aGroupMakesAndUpdatesItsChildren() {
        Played played = scene(60, """
                class Dart extends Phaser.GameObjects.Image {
                  update(time, delta) { this.x += 0.1 * delta; }
                }
                this.dart = this.add.group({ classType: Dart, runChildUpdate: true }).get(5, 0);
                """, "");
        assertEquals(105, played.run(1).number("dart.x"), 1e-9);
    }
}
