package dtlab.core.script.engine.cocos;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.script.play.Played;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CocosTest {
    private static Played version3(int fps, String members) {
        return Played.at(fps, "typescript", """
                import { Component, Vec3, Quat, RigidBody, input, Input, KeyCode, tween, v3 } from 'cc';
                export class Thing extends Component { n = 0;
                """ + members + "}");
    }

    private static Played version2(String members) {
        return Played.at(60, "javascript", "cc.Class({ extends: cc.Component, " + members + "});");
    }

    @Test
    void inVersion3AMethodChangesItsVectorAndThePositionIsTheNodesOwn() {
        Played played = version3(60, """
                a = v3(1, 2, 3); b = new Vec3();
                start() {
                  const live = this.node.position, kept = this.node.getPosition();
                  this.a.add(Vec3.ONE).multiplyScalar(2);
                  Vec3.scaleAndAdd(this.b, this.a, Vec3.UP, 10);
                  this.node.setPosition(7, 0);
                  this.n = live.x + kept.x;
                }
                """);
        assertEquals(6, played.number("a.y"));
        assertEquals(16, played.number("b.y"));
        assertEquals(7, played.number("n"));
    }

    @Test
    void inVersion2AMethodGivesANewVectorAndThePositionIsACopy() {
        Played played = version2("""
                properties: { pace: { default: 30 } },
                start() {
                  this.a = cc.v2(1, 2);
                  this.b = this.a.add(cc.v2(1, 1));
                  this.a.mulSelf(5);
                  this.node.position.x = 99;
                },
                update(dt) { this.node.x += this.pace * dt; this.node.rotation += 90 * dt; }
                """).run(1);
        assertEquals(10, played.number("a.y"));
        assertEquals(3, played.number("b.y"));
        assertEquals(30, played.number("node.x"), 1e-9);
        assertEquals(90, played.number("node.rotation"), 1e-9);
    }

    @Test
    void totalTimeCountsTheMillisecondsOfAFrameThatDtLeavesOut() {
        Played played = version2("update(dt) { this.n = cc.game.totalTime; }");
        played.playthrough().frame(2, 1.0 / 60, 0, 1.0 / 60, List.of());
        assertEquals(2000, played.number("n"));
    }

    @Test
    void aNodeMovesAlongItsOwnAxes() {
        Played played = version3(60, """
                start() {
                  this.node.rotate(Quat.fromEuler(new Quat(), 0, 0, 90));
                  this.node.translate(v3(5, 0, 0));
                }
                """);
        assertEquals(90, played.number("node.angle"), 1e-9);
        assertEquals(5, played.number("node.position.y"), 1e-9);
    }

    /** 0.05 s takes two frames at 30 FPS and three at 60. */
    @ParameterizedTest
    @CsvSource({"30, 15", "60, 20"})
    void aScheduledCallbackLosesWhatIsLeftOver(int fps, int calls) {
        assertEquals(
                calls,
                version3(fps, "start() { this.schedule(() => this.n++, 0.05); }")
                        .run(1)
                        .number("n"));
    }

    /** Each frame's force of 60 acts for one step of 1/60 s. */
    @ParameterizedTest
    @CsvSource({"60, 60", "120, 120"})
    void forcesPileUpBetweenSteps(int fps, double speed) {
        Played played = version3(fps, "update() { this.getComponent(RigidBody).applyForce(v3(60, 0, 0)); }");
        assertEquals(speed, played.run(1).number("node.RigidBody.linearVelocity.x"), 1e-9);
    }

    @Test
    void keysComeAsEventsAndADestroyedNodeStops() {
        Played played = version3(60, """
                onLoad() { input.on(Input.EventType.KEY_DOWN, this.pressed, this); }
                pressed(event) { if (event.keyCode === KeyCode.KEY_D) this.node.destroy(); }
                update() { this.n++; }
                """);
        assertEquals(30, played.run(0.5, "a").run(0.5, "d").number("n"));
    }

    @Test
    void aTweenEndsOnTime() {
        Played played = version3(30, """
                start() { tween(this.node).by(0.3, { position: v3(2, 0, 0) }).repeatForever().start(); }
                """);
        assertEquals(6, played.run(1).number("node.position.x"));
    }
}
