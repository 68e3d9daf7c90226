package dtlab.core.lesson;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.format.ExperimentReader;
import dtlab.core.format.ExperimentWriter;
import dtlab.core.format.Overrides;
import dtlab.core.lesson.task.EngineAudit;
import dtlab.core.lesson.task.TaskJudge;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class InEngineTest {
    private static final Experiment WALK =
            read("scene: run\nduration: 2s\nparams: {speed: 90}\nrule: x += 1\nlanes: [{id: a, fps: 30}]");

    private static Experiment read(String yaml) {
        return ExperimentReader.parse(yaml, "test", null);
    }

    private static Experiment set(Experiment start, String... assignments) {
        return Overrides.apply(start, List.of(assignments), "set", warning -> {});
    }

    /** As a hand-in gives it. */
    private static Experiment answered(Experiment start, CourseEngine engine, String fields, String body) {
        String source = switch (engine) {
            case UNITY ->
                "using UnityEngine;\npublic class Mine : MonoBehaviour {\n" + fields + "\nvoid Update() {\n" + body
                        + "\n}\n}";
            case GODOT -> "extends Node2D\n" + fields + "\nfunc _process(d):\n\t" + body + "\n";
            case COCOS ->
                "import { Component, Vec3, math } from 'cc';\nexport class Mine extends Component {\n" + fields
                        + "\nupdate(d: number) {\n" + body + "\n}\n}";
            case JAVASCRIPT ->
                fields + "\nlet last = 0;\nfunction loop(ms) {\nconst d = (ms - last) / 1000; last = ms;\n" + body
                        + "\nrequestAnimationFrame(loop);\n}\nrequestAnimationFrame(loop);";
        };
        return InEngine.answer(start, set(start, engine.assignment(source)));
    }

    private static double metric(Experiment experiment, String name) {
        return LaneQuantity.of(Run.of(experiment), "a." + name).value();
    }

    @Test
    void everyBuiltInTaskFailsAtFirstAndIsSolvedInEachEngine() {
        int tasks = 0;
        for (LessonSource source : Lessons.bundled()) {
            Lesson lesson = Lesson.read(source);
            for (LessonStep step : lesson.page(Lang.EN).steps()) {
                if (step.task().isPresent()
                        && step.setup().filter(setup -> setup.has("rule")).isPresent()) {
                    tasks++;
                    assertEquals(
                            List.of(),
                            EngineAudit.warnings(lesson, step).stream()
                                    .map(text -> text.in(Lang.EN))
                                    .toList(),
                            lesson.title().in(Lang.EN));
                }
            }
        }
        assertTrue(tasks >= 8);
    }

    /** 90 px/s for 2 s is 180 px. A decay at the rate 1 covers 1 - e^-2 of 400 px, which is 345.866 px. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            UNITY|| transform.position += new Vector3(90 * Time.deltaTime, 0, 0);| 180
            UNITY| public float speed;| transform.Translate(Vector3.right * speed * Time.deltaTime);| 180
            UNITY| [SerializeField] float speed = 30f;| transform.Translate(speed * Time.deltaTime, 0, 0);| 60
            UNITY| float x;| x += 90 * Time.deltaTime;| 180
            UNITY| float walked;| walked += 90 * Time.deltaTime; transform.position = new Vector2(walked, 0);| 180
            UNITY|| transform.position = Vector3.Lerp(transform.position, new Vector3(400, 0, 0), 1 - Mathf.Exp(-Time.deltaTime));| 345.866
            GODOT| var vx = 0.0| position.x += vx * d| 180
            GODOT| var velocity = Vector2.ZERO| velocity.y += 9 * d; position += velocity * d| 180
            GODOT|| position.x = lerp(position.x, 400.0, 1 - exp(-d))| 345.866
            GODOT|| translate(Vector2.RIGHT * 90 * d)| 180
            COCOS| speed = 0;| const p = this.node.position; this.node.setPosition(p.x + this.speed * d, p.y, p.z);| 180
            COCOS|| this.node.translate(new Vec3(90 * d, 0, 0));| 180
            COCOS|| this.node.x = math.lerp(this.node.x, 400, 1 - Math.exp(-d));| 345.866
            JAVASCRIPT| let x = 0;| x += 90 * d;| 180
            JAVASCRIPT| const goal = {x: 400}, player = {x: 0, vx: 0};| player.x += player.vx * d;| 180
            """)
    void anEnginesOwnIdiomsMoveTheBlock(CourseEngine engine, String fields, String body, double x) {
        assertEquals(x, metric(answered(WALK, engine, fields == null ? "" : fields, body), "x"), 1e-3);
    }

    @Test
    void paramsAndStartingValuesReachFieldsOfTheirNames() {
        Experiment attempt = answered(
                WALK,
                CourseEngine.UNITY,
                "public float speed = 90f; float vx = 90f;",
                "transform.Translate((speed + vx) * Time.deltaTime, 0, 0);");
        assertEquals(2 * (40 + 40), metric(set(attempt, "params.speed=40"), "x"), 1e-9);
    }

    @Test
    void aLocalVariableIsAMetricUnderTheRulesName() {
        Experiment start = set(WALK, "rule=frameLength = 0");
        assertEquals(
                1.0 / 30,
                metric(answered(start, CourseEngine.GODOT, "", "var frame_length = d"), "frameLength"),
                1e-12);
        assertThrows(InputError.class, () -> metric(answered(start, CourseEngine.GODOT, "", "pass"), "frameLength"));
    }

    @ParameterizedTest
    @CsvSource({
        "COCOS, x = 2 * x;",
        "UNITY, pos.x = 2f * pos.x;",
        "GODOT, position.x = 2.0 * position.x",
        "JAVASCRIPT, x = 2 * x;"
    })
    void theLaneShowsOnlyTheLinesOfTheUpdate(CourseEngine engine, String line) {
        assertEquals(
                List.of(line),
                InEngine.of(set(WALK, "rule=x = 2 * x"), engine).setup(0).listing());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UNITY| public float x;| x += 210 * Time.deltaTime;| true
            UNITY| public float speed;| transform.Translate(speed * Time.deltaTime, 0, 0);| true
            UNITY| float x;| x = 420;| false
            UNITY| float x;| x += 210 * Time.unscaledDeltaTime;| false
            COCOS| x = 0;| this.x += 210 * d; this.node.setPosition(this.x, 0);| true
            JAVASCRIPT| const player = {x: 0};| player.x += 210 * d;| true
            """)
    void theWalkwaysHiddenCasesReachAScriptsFields(CourseEngine engine, String fields, String body, boolean solves) {
        Lesson lesson = Lesson.read(Lessons.bundled().get(1));
        LessonStep step = lesson.page(Lang.EN).steps().stream()
                .filter(each -> each.task().isPresent())
                .findFirst()
                .orElseThrow();
        Experiment attempt = answered(lesson.experiment(step.setup().orElseThrow()), engine, fields, body);
        assertEquals(
                solves, TaskJudge.judge(lesson, step, attempt, Progress.NONE).isDone());
    }

    @Test
    void aMisspeltNameIsAnErrorAtItsLine() {
        InputError error = assertThrows(
                InputError.class, () -> answered(WALK, CourseEngine.GODOT, "var pace = 3", "position.x += pase * d"));
        assertEquals(4, error.line());
        assertEquals("pase is not declared", error.reason().in(Lang.EN));
    }

    @ParameterizedTest
    @EnumSource(CourseEngine.class)
    void theRuleControlAllowsTheScriptAndAFileKeepsIt(CourseEngine engine) {
        Experiment attempt = InEngine.of(WALK, engine);
        assertEquals(attempt, read(ExperimentWriter.yaml(attempt)));
        assertEquals(WALK.scene(), attempt.setup(0).scene());
        var control = new StepControl("rule", "");
        assertEquals(attempt, control.adopt(WALK, attempt));
        assertFalse(control.adopt(
                        WALK, set(WALK, engine.assignment(attempt.setup(0).code())))
                .top()
                .has(Keys.SCRIPT));
    }
}
