package dtlab.core.check;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.experiment.Progress;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Staging;
import dtlab.core.script.vm.Siblings;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Counting frames is no fault if all that comes of it is a skipped first frame. */
class FirstFrameCounterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    if (n > 0) { x += 180 * dt; } n += 1;       | false
    n++; if (n != 1) { x += 180 * dt; }         | false
    n++; if (n > 60) { x += 180 * dt; }         | true
    n++; if (n > 1) { x = n; }                  | true
    n++; if (n > 1) { n = 0; x += 3; }          | true
    n++; if (n > 1) { x += 3; }                 | true
    """)
    void inARuleAndInAScript(String body, boolean dependent) {
        assertEquals(
                dependent,
                RuleCheck.of(body, CheckOptions.DEFAULT, Progress.NONE).verdict() == Verdict.DEPENDENT);
        String source = "using UnityEngine; class A : MonoBehaviour { int n = 0; float x = 0; void Update() { "
                + body.replace("dt", "Time.deltaTime") + " } }";
        var file =
                new ScriptFile(source, CourseEngine.UNITY.language(), CourseEngine.UNITY.scriptEngine(), Siblings.NONE);
        assertEquals(
                dependent ? Verdict.DEPENDENT : Verdict.CLOSE,
                ScriptCheck.of(file, Staging.PLAIN, CheckOptions.DEFAULT, Progress.NONE)
                        .verdict());
    }
}
