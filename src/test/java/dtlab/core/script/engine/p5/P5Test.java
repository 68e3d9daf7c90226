package dtlab.core.script.engine.p5;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.script.play.Played;
import org.junit.jupiter.api.Test;

class P5Test {
    private static Played sketch(String setup, String draw) {
        return Played.at(
                50,
                "javascript",
                "let n = 0, v; function setup() { createCanvas(400, 300); " + setup + " } function draw() { " + draw
                        + " }");
    }

    @Test
    void timeIsInMillisecondsAndTheFrameRateIsOnlyACap() {
        Played played = sketch("frameRate(25);", "n += deltaTime; v = frameCount + millis();")
                .run(1);
        assertEquals(1000, played.number("n"), 1e-9);
        assertEquals(50 + 1000, played.number("v"), 1e-9);
        assertEquals(25, played.playthrough().run().clock().frameCap());
    }

    @Test
    void aMethodChangesItsVectorAndAStaticFunctionDoesNot() {
        Played played = sketch("v = createVector(3, 4); n = p5.Vector.mult(v, 2).mag(); v.add(1, 1).div(2);", "");
        assertEquals(10, played.number("n"));
        assertEquals(2.5, played.number("v.y"));
    }

    @Test
    void aVectorHasNoOperators() {
        assertEquals(1, sketch("n = isNaN(createVector(3, 4) * 2) ? 1 : 0;", "").number("n"));
    }

    @Test
    void mathsFollowsTheAngleMode() {
        assertEquals(
                0.5 + 100,
                sketch("angleMode(DEGREES); n = sin(30) + map(1, 0, 4, 0, width);", "")
                        .number("n"),
                1e-12);
    }

    @Test
    void anInstanceGetsKeysUntilItStopsLooping() {
        Played played = Played.at(50, "javascript", """
                let n = 0;
                new p5((p) => {
                  p.draw = () => { if (p.keyIsDown(p.LEFT_ARROW)) n++; };
                  p.keyPressed = () => { if (p.key === ' ') p.noLoop(); };
                });
                """);
        assertEquals(
                10, played.run(0.2).run(0.2, "left").run(0.2, "left", "space").number("n"));
    }
}
