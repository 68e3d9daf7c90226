package dtlab.core.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Progress;
import dtlab.core.text.Lang;
import dtlab.core.text.Text;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One small rule for each kind of code that a verdict must get right. In the tables, ¶ starts a new line. */
class CheckKindsTest {
    private static String source(String row) {
        return row.replace(" ¶ ", "\n");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '@', textBlock = """
            timer keeps its remainder  @ cool -= dt ¶ if (cool < 0) { ¶ cool += 0.22 ¶ shots++ ¶ }
            wrap                       @ heading += 500 * dt ¶ if (heading >= 360) heading -= 360
            slow timer is reset        @ age += dt ¶ if (age > 1.3) { ¶ waves++ ¶ age = 0 ¶ }
            function of time           @ y = 240 + 30 * cos(5 * t)
            rounded for drawing        @ exact -= 75 * dt ¶ y = floor(exact)
            fixed callback             @ void FixedUpdate() { ¶ vy -= 0.2f; ¶ y += vy * 0.02f; ¶ }
            late callback              @ void LateUpdate() { ¶ zoom -= 0.4f * Time.deltaTime; ¶ }
            dotted position            @ boss.body.y -= 45 * dt
            delta in its engine's unit @ function update(time, delta) { ¶ x = lerp(x, 50, 0.001 * delta) ¶ }
            scratch weight             @ keep = exp(-7 * dt) ¶ y = 80 + (y - 80) * keep
            scratch distance           @ move = 90 * dt ¶ x += move ¶ y -= move
            counter feeds a log        @ x += 60 * dt ¶ calls++ ¶ console.log("calls", calls)
            counter feeds an FPS label @ x += 60 * dt ¶ frames++ ¶ since += dt ¶ if (since >= 1) { ¶ fps = frames ¶ frames = 0 ¶ since -= 1 ¶ print(fps) ¶ }
            spread is kept             @ y += (2 * random() - 1) * 12 * sqrt(dt)
            mean is kept               @ if (random() < 1.5 * dt) drops++
            key held                   @ if (left) x -= 140 * dt
            engine's key held          @ void Update() { ¶ if (Input.GetKey(KeyCode.D)) x += 4 * Time.deltaTime; ¶ }
            key tapped                 @ if (jumpPressed) hops += 1
            key released               @ void Update() { ¶ if (Input.GetKeyUp(KeyCode.Space)) arrows += 1; ¶ }
            glide after a key          @ if (right) glow = 1 ¶ else glow *= exp(-3 * dt)
            """)
    void soundCodePassesAndIsNotCalledABug(String kind, String rule) {
        Checks.assertPasses(source(rule));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '@', textBlock = """
            fixed step in update       @ 3   @ void Update() { ¶ x += 2 * Time.deltaTime; ¶ angle -= 90 * Time.fixedDeltaTime; ¶ }
            integer position           @ 1 3 @ int y = 20; ¶ void update(float dt) { ¶ y += 80 * dt; ¶ }
            delta in milliseconds      @ 2   @ function update(time, delta) { ¶ zoom += (3 - zoom) * 0.04 * delta ¶ }
            not a position             @ 1   @ oxygen -= 0.25 ¶ y -= 30 * dt
            no position at all         @ 1   @ hue -= 0.5
            spread alone               @ 1   @ y += 6 * random() - 3
            approach per frame         @ 2   @ y += vy * dt ¶ vy += clamp(-300 - vy, -25, 25)
            countdown in frames        @ 5   @ if (reload <= 0) { ¶ shots++ ¶ reload = 12 ¶ } ¶ reload -= 1
            dt in a velocity           @ 2   @ x += 20 * dt ¶ vy = 900 * dt ¶ y += vy * dt
            one event a frame          @ 2 3 @ since += dt ¶ if (since > 0.015) { ¶ since = 0 ¶ sparks++ ¶ }
            lateness adds up           @ 2 3 @ since += dt ¶ if (since >= 0.07) { ¶ since = 0 ¶ shots++ ¶ }
            cap in the wrong unit      @ 2   @ millis = 1000 * dt ¶ millis = min(millis, 0.25) ¶ y -= 8 * millis
            move inside max            @ 1   @ y = max(-400, y - 5)
            weight in a variable       @ 1 2 @ blend = dt * 24 ¶ zoom += (2 - zoom) * blend
            every nth frame            @ 1 2 @ ticks += 1 ¶ if (ticks % 25 == 0) coins += 5
            impulse holds the step     @ 4   @ millis = dt * 1000 ¶ if (!thrown) { ¶ thrown = 1 ¶ vx = 0.02 * millis ¶ } ¶ x += vx * millis
            friction and a move        @ 3   @ start { vy = -500 } ¶ update { ¶ vy = vy * 0.86 ¶ y += vy * dt ¶ }
            lerp far from zero         @ 3   @ start { y = -9000 } ¶ update { ¶ y = lerp(y, -9012, 0.07) ¶ }
            logged counter also moves  @ 1 3 @ calls++ ¶ print(calls) ¶ x = 3 * calls
            chance per frame           @ 1   @ if (random() < 0.04) drops++
            key held                   @ 2   @ if (left) x -= 140 * dt ¶ if (right) x += 3
            engine's key held          @ 2   @ void Update() { ¶ if (Input.GetKey(KeyCode.D)) x += 0.1f; ¶ }
            key tapped                 @ 1   @ if (jumpPressed) y += 3000 * dt
            key released               @ 2   @ void Update() { ¶ if (Input.GetKeyUp(KeyCode.Space)) x += 300 * Time.deltaTime; ¶ }
            glide after a key          @ 2   @ if (right) glow = 1 ¶ else glow *= 0.95
            """)
    void theCauseIsBlamed(String kind, String lines, String rule) {
        Checks.assertBlames(
                source(rule),
                Arrays.stream(lines.split(" ")).map(Integer::valueOf).toList());
    }

    @ParameterizedTest
    @CsvSource({"0, 0.001", "0, 5000", "100000, 1", "-777, 0.05"})
    void theOriginAndTheUnitChangeNoVerdictOrGap(double origin, double unit) {
        for (String weight : List.of("0.08", "2 * dt", "(1 - exp(-6 * dt))")) {
            CheckResult plain = Checks.of(easing(0, 1, weight));
            CheckResult moved = Checks.of(easing(origin, unit, weight));
            assertEquals(weight.contains("dt"), Checks.passes(plain), weight);
            assertEquals(plain.verdict(), moved.verdict(), weight);
            assertEquals(plain.gap(), moved.gap(), 1e-6, weight);
        }
    }

    private static String easing(double origin, double unit, String weight) {
        return "start { x = " + origin + " }\nupdate { x += (" + (origin + 40 * unit) + " - x) * " + weight + " }";
    }

    @Test
    void frictionGetsAFixThatPasses() {
        String rule = "start { vy = 450 }\nupdate {\n  vy *= 0.88\n  y += vy * dt\n}";
        Checks.assertPasses(Checks.of(rule).fix().orElseThrow());
    }

    @Test
    void twoSeparateBugsAreBothReportedAndFixed() {
        CheckResult result = Checks.assertBlames("heat += 0.5\nx += 70 * dt\ny = lerp(y, 30, 0.1)", List.of(1, 3));
        assertEquals(List.of(1, 3), Checks.lines(result));
        assertEquals(
                List.of("heat", "y"), result.bugs().stream().map(Bug::variable).toList());
        assertTrue(result.fix().isPresent());
    }

    @Test
    void watchNarrowsWhatCounts() {
        CheckOptions onlyY = CheckOptions.DEFAULT.withWatch(List.of("y"));
        assertTrue(Checks.passes(RuleCheck.of("oxygen -= 0.25\ny -= 30 * dt", onlyY, Progress.NONE)));
    }

    @Test
    void aKeyThatWasTriedIsListed() {
        List<Text> assumed = Checks.assertPasses("if (left) x -= 140 * dt").assumed();
        assertTrue(Text.join(" ", assumed).in(Lang.EN).contains("left"));
        assertEquals(List.of(), Checks.assertPasses("x -= 140 * dt").assumed());
    }

    @Test
    void codeThatCannotBeReachedIsUnknownAndNamed() {
        CheckResult result = Checks.of("x += 50 * dt\nif (sin(x) > 2) {\n  y += 4\n}");
        assertEquals(Verdict.UNKNOWN, result.verdict(), Checks.describe(result));
        assertEquals(3, result.guiltyLine().orElse(0));
        assertEquals(List.of(), result.bugs());
    }

    @Test
    void aBugThatRunsOnlyAfterTheRunIsNotPassed() {
        assertFalse(Checks.passes(Checks.of("age += dt\nif (age > 30) {\n  y += 4\n}")));
    }

    @Test
    void aBugIsReportedEvenBesideCodeThatCannotBeReached() {
        Checks.assertBlames("x += 2\nif (sin(x) > 2) {\n  y += 4 * dt\n}", List.of(1));
    }
}
