package dtlab.core.experiment.listing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.format.ExperimentReader;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.InEngine;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.InputError;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RuleTranslationTest {
    private static final List<String> TARGETS = List.of("x", "y", "vx", "vy", "a", "hitCount", "name", "foe.hp");
    private static final List<String> READS = List.of("dt", "t", "step", "PI", "done", "0.3", "2", "7", "PARAM");

    private static Experiment experiment(String settings, String rule) {
        return ExperimentReader.parse(settings + "\nlanes: [{id: a}]", "test", null)
                .with(Keys.RULE, Rule.parse(rule));
    }

    private static String source(String settings, String rule, CourseEngine engine) {
        return InEngine.of(experiment(settings, rule), engine).setup(0).code();
    }

    private static void assertSameNumbers(Experiment withRule, CourseEngine engine) {
        Experiment translated = InEngine.of(withRule, engine);
        Map<String, Double> found = Run.of(translated).lanes().get(0).metrics();
        Run.of(withRule).lanes().get(0).metrics().forEach((name, value) -> {
            if (!name.equals("dt") && !name.equals("t")) {
                assertEquals(
                        value,
                        found.get(name),
                        Double.isNaN(value) ? 0 : 1e-7 * Math.max(1, Math.abs(value)),
                        name + " of\n" + withRule.setup(0).code() + "\n"
                                + translated.setup(0).code());
            }
        });
    }

    @Test
    void writesAShortScriptWithTheRulesComments() {
        String rule = "start { y = 100 } // the height\nif (!fired) { vx += 200; fired = true }\n# move\nx += vx * dt";
        assertEquals("""
                using UnityEngine;

                public class Block : MonoBehaviour
                {
                    float vx = 0f;
                    bool fired = false;

                    void Start()
                    {
                        Vector3 pos = transform.position;
                        // the height
                        pos.y = 100f;
                        transform.position = pos;
                    }

                    void Update()
                    {
                        if (!fired)
                        {
                            vx += 200f;
                            fired = true;
                        }
                        // move
                        transform.position += Vector3.right * vx * Time.deltaTime;
                    }
                }
                """, source("scene: free", rule, CourseEngine.UNITY));
        assertEquals("""
                extends Node2D

                var vx := 0.0
                var fired := false

                func _ready() -> void:
                \t# the height
                \tposition.y = -100.0

                func _process(delta: float) -> void:
                \tif not fired:
                \t\tvx += 200.0
                \t\tfired = true
                \t# move
                \tposition.x += vx * delta
                """, source("scene: free", rule, CourseEngine.GODOT));
    }

    @Test
    void refusesWhatWouldMeanSomethingElse() {
        assertThrows(InputError.class, () -> source("scene: free", "x = 5 & 3", CourseEngine.UNITY));
        assertThrows(
                InputError.class, () -> source("scene: free", "void FixedUpdate() { x += 1; }", CourseEngine.GODOT));
        assertSameNumbers(experiment("scene: free", "x = (x + 5) & 255"), CourseEngine.JAVASCRIPT);
    }

    @ParameterizedTest
    @EnumSource(CourseEngine.class)
    void keysFloorsAndLoopsWorkAsWithTheRule(CourseEngine engine) {
        Experiment game = experiment(
                "scene: dash\nduration: 2s\nfps: 50\nloop: fixed-step\ninput: step\nstalls: [{at: 1s, for: 100ms}]\n"
                        + "inputs: [{at: 0.1s, key: right, for: 0.5s}, {at: 0.3s, key: jump, for: 0.2s}, {at: 1.5s, key: left, for: 0.2s}]",
                "if (jumpPressed && onGround) vy = 500\nx += (right - left) * 100 * dt\nvy -= 1500 * dt; y += vy * dt; taps += jumpPressed; heat += fire");
        assertEquals(1, Run.of(game).lanes().get(0).metrics().get("taps"));
        assertSameNumbers(game, engine);
    }

    @ParameterizedTest
    @EnumSource(CourseEngine.class)
    void chanceHasTheSameMean(CourseEngine engine) {
        // 600 draws have a mean of 300, and a standard deviation of 7.
        double x = Run.of(InEngine.of(experiment("scene: free\nduration: 10s", "x += random()"), engine))
                .lanes()
                .get(0)
                .metrics()
                .get("x");
        assertTrue(Math.abs(x - 300) < 30, "" + x);
    }

    @Test
    void inventedRulesGiveTheSameNumbersInEachEngine() {
        for (int seed = 0; seed < 60; seed++) {
            var random = new Random(seed);
            var rule = new StringBuilder("start { a = 1.5; hitCount = 0; name = -2; foe.hp = a * 3; done = false; "
                    + statement(random, 0) + " }\n");
            rule.append(random.nextInt(4) == 0 ? "dt = min(dt, 0.02)\n" : "").append("k = dt * 2\n");
            for (int i = 0; i < 5; i++) {
                rule.append(statement(random, 2)).append('\n');
            }
            String scene = pick(random, List.of("free", "spring", "jump", "wall"));
            String param = scene.equals("spring") ? "stiffness" : scene.equals("wall") ? "wallAt" : "k";
            Experiment withRule = experiment(
                    "scene: " + scene + "\nduration: 0.3s\nfps: 37\njitter: 20%\ndesignFps: 40",
                    rule.toString().replace("PARAM", param));
            for (CourseEngine engine : CourseEngine.values()) {
                assertSameNumbers(withRule, engine);
            }
        }
    }

    private static String pick(Random random, List<String> all) {
        return all.get(random.nextInt(all.size()));
    }

    private static String statement(Random random, int depth) {
        return switch (random.nextInt(depth > 0 ? 6 : 4)) {
            case 0 -> "done = " + expr(random, 1) + " > 1.013";
            case 4 -> "if (" + expr(random, 2) + ") { " + statement(random, depth - 1) + " }";
            case 5 ->
                "if (done) { " + statement(random, depth - 1) + " } else if (" + expr(random, 1)
                        + " < 0.517) { print(x) } else { " + statement(random, depth - 1) + " }";
            default -> pick(random, TARGETS) + " " + pick(random, List.of("=", "+=", "-=")) + " " + expr(random, 2);
        };
    }

    /** Each form stays finite, and its edges lie off the round numbers that rounding could tip either way. */
    private static String expr(Random random, int depth) {
        if (depth == 0) {
            return pick(random, random.nextBoolean() ? TARGETS : READS);
        }
        String form = pick(
                random,
                List.of(
                        "(A + B)",
                        "(A - B - C)",
                        "A * 0.1 * sin(B)",
                        "1 / 2 * A",
                        "A / (1 + abs(B))",
                        "((A + 0.0137) % 3)",
                        "-(A)",
                        "(A < B + 0.0137)",
                        "(!(A > 0.0137) || B > 2.0137 && done)",
                        "(A > 0.0137 ? B : C)",
                        "min(A, B, C)",
                        "max(A, B)",
                        "sign(floor(A + 0.0137))",
                        "ceil(A + 0.0137)",
                        "round(floor(A + 0.0137) / 2)",
                        "trunc(A + 0.0137)",
                        "sqrt(abs(A) + 1)",
                        "exp(cos(A))",
                        "log(1 + abs(A))",
                        "(1.5 ** sin(A))",
                        "lerp(A, B, 1.25)",
                        "lerp(A, B, 0.25)",
                        "Mathf.Lerp(A, B, sin(C) * 2)",
                        "clamp(A, -1, 2)",
                        "move_toward(A, B, 0.5)",
                        "Mathf.Sign(A + 0.0137)",
                        "(done == true)"));
        var text = new StringBuilder();
        for (int i = 0; i < form.length(); i++) {
            char c = form.charAt(i);
            text.append("ABC".indexOf(c) >= 0 ? expr(random, depth - 1) : String.valueOf(c));
        }
        return text.toString();
    }
}
