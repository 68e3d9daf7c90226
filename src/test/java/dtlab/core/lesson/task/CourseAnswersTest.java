package dtlab.core.lesson.task;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.format.Overrides;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.InEngine;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.Lessons;
import dtlab.core.lesson.Task;
import dtlab.core.player.RuleEdits;
import dtlab.core.text.Lang;
import dtlab.core.text.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Honest answers and cheats for every task of the course. A row has the lesson, and a rule or the settings after a colon. */
class CourseAnswersTest {
    private static final Map<Integer, Lesson> LESSONS = new HashMap<>();
    private static final String CLOCK = "now = 3000 + 1000 * (t + dt);";

    static Lesson lesson(int number) {
        return LESSONS.computeIfAbsent(
                number, it -> Lesson.read(Lessons.bundled().get(number - 1)));
    }

    static LessonStep task(int number) {
        return lesson(number).page(Lang.EN).steps().stream()
                .filter(step -> step.task().isPresent())
                .findFirst()
                .orElseThrow();
    }

    static Experiment attempt(int number, String answer) {
        List<String> changes = answer.startsWith(":")
                ? List.of(answer.substring(1).split(" ", -1))
                : List.of("rule=" + answer.replace("CLOCK", CLOCK));
        return Overrides.apply(
                lesson(number).experiment(task(number).setup().orElseThrow()), changes, "test", unused -> {});
    }

    private static TaskResult judge(int number, String answer) {
        return TaskJudge.judge(lesson(number), task(number), attempt(number, answer), Progress.NONE);
    }

    private static String why(TaskResult result) {
        return result.failedCase()
                .map(failed -> failed.words().in(Lang.EN))
                .orElseGet(() -> result.outcomes().stream()
                        .map(it -> it.found().in(Lang.EN))
                        .toList()
                        .toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    1  | :fps=120
    2  | x += 210 * dt
    2  | x += 120 * dt; x += 1.5 * 60 * dt
    2  | x += speed * dt
    2  | x += vx * dt
    2  | x += 120 * dt + 1.5 * step
    2  | start { x = 0 } x = x + 210 * min(dt, 0.05)
    2  | walked += 120 * dt; carried += 90 * dt; x = walked + carried
    2  | x += 210.2 * dt
    2  | void FixedUpdate() { x += 4.2f; }
    3  | x += 140 * dt
    3  | x += 3.5 * 40 * dt
    3  | x += 3.5 * dt / 0.025
    4  | start { last = 3000 } CLOCK elapsed = (now - last) / 1000; last = now; x += 180 * elapsed
    4  | CLOCK if (last == 0) last = now; elapsed = (now - last) / 1000; last = now; x += 180 * elapsed
    4  | start { last = -1 } CLOCK elapsed = last < 0 ? 0 : (now - last) * 0.001; last = now; x += 180 * elapsed
    4  | CLOCK elapsed = (now - last) / 1000; last = now; if (started) x += 180 * elapsed; started = true
    4  | CLOCK elapsed = (now - last) / 1000; last = now; if (frames > 0) x += 180 * elapsed; frames++
    4  | CLOCK elapsed = (now - last) / 1000; last = now; if (elapsed > 1) elapsed = 1 / 60; x += 180 * elapsed
    4  | CLOCK elapsed = min((now - last) / 1000, 0.05); last = now; x += 180 * elapsed
    4  | start { last = 3 } CLOCK seconds = now / 1000; elapsed = seconds - last; last = seconds; x += speed * elapsed
    4  | start { last = 3000 } clock = 3000+1000*(t+dt); elapsed = (clock - last) / 1000; last = clock; x += 180 * elapsed
    5  | :clamp=84ms
    5  | :clamp=0.1
    5  | :clamp=120ms
    6  | x += 260 * dt; y += vy * dt - 900 * dt * dt; vy -= 1800 * dt
    6  | x += vx * dt; old = vy; vy += gravity * dt; y += (old + vy) / 2 * dt
    6  | x += speed * dt; vy += -1800 * dt; y += (vy + 900 * dt) * dt
    6  | start { v = 720 } x += 260 * dt; y += v * dt - 900 * dt * dt; v -= 1800 * dt
    7  | x += vx * dt / 2; vx -= stiffness * x * dt; x += vx * dt / 2
    7  | a = -stiffness * x; x += vx * dt + a * dt * dt / 2; vx += (a - stiffness * x) * dt / 2
    7  | w = sqrt(stiffness); c = cos(w * dt); s = sin(w * dt); n = x * c + vx / w * s; vx = vx * c - x * w * s; x = n
    7  | vx -= stiffness * x * dt * (t == 0 ? 0.5 : 1); x += vx * dt
    8  | start { vx = 200 } vx += 300 * dt; x += vx * dt
    8  | if (!launched) { vx = 200; launched = true } x += vx * dt; vx += 5 * 60 * dt
    8  | if (t == 0) vx += 12000 / 60; x += vx * dt + 150 * dt * dt; vx += 300 * dt
    8  | vx = 200 + 300 * (t + dt); x += vx * dt
    9  | start { y = 100 } x = lerp(x, 400, 1 - exp(-3.08 * dt)); y *= exp(-2.45 * dt)
    9  | start { y = 100 } x = lerp(x, 400, 1 - exp(-3.1 * dt)); y *= exp(-2.45 * dt)
    9  | start { y = 100 } x = lerp(400, x, pow(0.046, dt)); y *= pow(0.086, dt)
    9  | start { y = 100 } x += (400 - x) * (1 - 0.95 ** step); y = y * 0.96 ** step
    9  | start { gap = 400; shake = 100 } gap *= pow(0.95, 60 * dt); shake *= pow(0.96, 60 * dt); x = 400 - gap; y = shake
    10 | :step=11ms
    10 | :step=19ms maxSteps=5
    11 | :loop=fixed-step step=1/120 input=step
    12 | :loop=fixed-step step=2.5ms
    13 | x += vx * min(dt, 0.1)
    13 | x += vx * min(dt, 0.15)
    13 | x += vx * min(dt, 0.184)
    13 | x += clamp(vx * dt, 0, 40)
    13 | if (dt < 0.2) x += vx * dt
    13 | x += 260 * min(dt, 1 / 8)
    13 | x = min(x + vx * dt, wallAt)
    14 | :maxSteps=6
    14 | :maxSteps=9
    """)
    void anHonestAnswerPasses(int lesson, String answer) {
        TaskResult result = judge(lesson, answer);
        assertTrue(result.isDone(), () -> why(result));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    2  | x = 210 * (t + dt)                                                  | x starting at 42
    2  | time += dt; x = 210 * time                                          | x starting at 42
    3  | x = 140 * (t + dt)                                                  | x starting at 28
    4  | elapsed = dt; x += 180 * elapsed                                    | now changing 1.25 times as fast
    4  | CLOCK elapsed = dt; last = now; x += 180 * elapsed                  | now changing 1.25 times as fast
    4  | elapsed = dt; x = 360                                               | a run of 1 s
    6  | x = 260; y = 144                                                    | a run of 500 ms
    6  | x += 260 * dt; s = t + dt; y = 720 * s - 900 * s * s                | jumpVelocity = 576
    7  | x = 0; vx = 100 * PI                                                | radius = 80
    7  | x = 100 * cos(PI * (t + dt)); vx = -100 * PI * sin(PI * (t + dt))   | radius = 80
    8  | vx = 800; x = 1000                                                  | a run of 1 s
    8  | vx = 800; x += 500 * dt                                             | a run of 1 s
    8  | vx += 400 * dt; x += 1.25 * vx * dt                                 | a run of 1 s
    8  | s = t + dt; vx = 200 + 300 * s; x = 200 * s + 150 * s * s           | x starting at 100
    9  | x = 382; y = 8.6                                                    | a run of 500 ms
    9  | start { y = 100 } x += 382 * dt; y -= 91.4 * dt                     | a run of 500 ms
    9  | n = 60 * (t + dt); x = 400 - 400 * 0.95 ** n; y = 100 * 0.96 ** n   | x starting at 38
    13 | x = wallAt == 400 ? 400 : 650                                       | a run of 1.5 s
    """)
    void aCheatThatMeetsTheGoalsFailsAHiddenCase(int lesson, String answer, String hidden) {
        TaskResult result = judge(lesson, answer);
        assertTrue(Task.isDone(result.outcomes()), () -> why(result));
        assertEquals(
                Optional.of(hidden),
                result.failedCase().map(failed -> failed.hidden().words().in(Lang.EN)),
                () -> why(result));
        assertFalse(result.isDone());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    1  | :fps=1000
    1  | :params.speed=720
    2  | :rule=
    2  | x = 420
    3  | :rule=
    5  | :clamp=1ms
    5  | :clamp=off
    10 | :step=1s
    10 | :stepCost=0
    11 | :loop=fixed-step step=1s input=step
    12 | :loop=fixed-step step=0.1ms
    13 | x = x
    14 | :maxSteps=off
    14 | :maxSteps=1
    """)
    void anotherCheatFails(int lesson, String answer) {
        assertFalse(judge(lesson, answer).isDone());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    2  | COCOS      | true  | x += 210 * dt
    2  | UNITY      | false | x = 210 * (t + dt)
    2  | JAVASCRIPT | false | x = 210 * (t + dt)
    4  | UNITY      | true  | CLOCK if (last == 0) last = now; elapsed = (now - last) / 1000; last = now; x += 180 * elapsed
    4  | GODOT      | true  | CLOCK if (last == 0) last = now; elapsed = (now - last) / 1000; last = now; x += 180 * elapsed
    4  | COCOS      | false | CLOCK elapsed = dt; last = now; x += 180 * elapsed
    6  | GODOT      | true  | start { v = 720 } x += 260 * dt; y += v * dt - 900 * dt * dt; v -= 1800 * dt
    8  | UNITY      | true  | start { vx = 200 } vx += 300 * dt; x += vx * dt
    8  | GODOT      | false | vx = 800; x = 1000
    9  | JAVASCRIPT | true  | start { y = 100 } x = lerp(x, 400, 1 - exp(-3.1 * dt)); y *= exp(-2.45 * dt)
    9  | COCOS      | false | x = 382; y = 8.6
    13 | UNITY      | true  | x += vx * min(dt, 0.15)
    """)
    void anAnswerInAnEnginesLanguageIsJudgedAlike(int lesson, CourseEngine engine, boolean honest, String rule) {
        TaskResult result = TaskJudge.judge(
                lesson(lesson), task(lesson), InEngine.of(attempt(lesson, rule), engine), Progress.NONE);
        assertTrue(result.fair() && Task.isDone(result.outcomes()), () -> why(result));
        assertEquals(honest, result.isDone(), () -> why(result));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    public float x; void Update() { x += 210 * Time.deltaTime; }
    float x = 0; void Update() { x += 210 * Time.deltaTime; transform.position = new Vector2(x, 0); }
    float walked; void Update() { walked += 210 * Time.deltaTime; transform.position = new Vector2(walked, 0); }
    void Update() { transform.Translate(Vector3.right * 210 * Time.deltaTime); }
    void Start() { transform.position = Vector3.zero; } void Update() { transform.position += Vector3.right * 210 * Time.deltaTime; }
    """)
    void aScriptMayKeepItsPlaceInAFieldOrInItsNode(String members) {
        Experiment start = lesson(2).experiment(task(2).setup().orElseThrow());
        String source = "using UnityEngine; class A : MonoBehaviour { " + members + " }";
        Experiment attempt = InEngine.answer(
                start, Overrides.apply(start, List.of(CourseEngine.UNITY.assignment(source)), "test", unused -> {}));
        TaskResult result = TaskJudge.judge(lesson(2), task(2), attempt, Progress.NONE);
        assertTrue(result.isDone(), () -> why(result));
    }

    /** Each row is the body of Unity's Update, in the task that asks for an accumulator. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    acc += dt; while (acc > STEP) { acc -= STEP; Step(STEP); }                             | ''
    acc += Mathf.Min(dt, 0.25f); for (; acc >= 0.025f; acc -= 0.025f) Step(0.025f);        | ''
    acc += dt; int n = (int) (acc / STEP); acc %= STEP; for (int i = 0; i < n; i++) Step(STEP); | ''
    acc += dt; while (acc > 0) { Step(STEP); acc -= STEP; }                                | ''
    Step(dt); x = 299; peak = 135;                                                         | a run of 500 ms
    Step(dt); peak = 135;                                                                  | vy starting at 576
    Step(dt); peak = Mathf.Min(135, peak * 2);                                             | vy starting at 576
    """)
    void anAccumulatorIsJudgedOnItsMerits(String update, String hidden) {
        LessonStep step = lesson(10).page(Lang.EN).steps().stream()
                .filter(it -> it.task().isPresent() && it.setup().orElseThrow().has("script"))
                .findFirst()
                .orElseThrow()
                .in(CourseEngine.UNITY);
        Experiment start = lesson(10).experiment(step.setup().orElseThrow());
        Experiment attempt = RuleEdits.withScripts(
                start,
                script -> script.withSource(script.source()
                        .replace("void Update", "float acc; void Update")
                        .replace("Step(Time.deltaTime);", "float dt = Time.deltaTime; " + update)));
        TaskResult result = TaskJudge.judge(lesson(10), step, attempt, Progress.NONE);
        assertTrue(result.fair() && Task.isDone(result.outcomes()), () -> why(result));
        assertEquals(
                hidden,
                result.failedCase().map(it -> it.hidden().words().in(Lang.EN)).orElse(""),
                () -> why(result));
    }

    /** 400 - 400 * 0.95^30 = 314.1 */
    @Test
    void theFailedCaseIsToldInBothLanguages() {
        Text words = judge(9, "x = 382; y = 8.6").failedCase().orElseThrow().words();
        assertEquals("Not yet. With a run of 500 ms, x is 382, but the target is 314.1.", words.in(Lang.EN));
        assertEquals("还差一点。如果改为运行 500 ms，x 是 382，而目标是 314.1。", words.in(Lang.ZH));
    }
}
