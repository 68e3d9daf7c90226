package dtlab.core.lesson;

import static org.junit.jupiter.api.Assertions.*;

import dtlab.core.experiment.Progress;
import dtlab.core.lesson.audit.LessonAudit;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonAuditTest {
    @TempDir
    Path folder;

    private List<String> faults(String page) {
        return LessonAudit.of(Sample.read(folder, page)).faults().stream()
                .map(fault -> fault.getMessage().replace(folder + java.io.File.separator, ""))
                .toList();
    }

    @Test
    void countsWhatItChecksInBothLanguages() {
        Sample.write(folder, "zh.md", Sample.PAGE);
        assertEquals(new LessonAudit(2, 2, 0, List.of()), LessonAudit.of(Sample.read(folder, Sample.PAGE)));
    }

    @Test
    void checksFiguresWhereverTheyStand() {
        assertEquals(
                List.of(1, 5, 7, 9),
                LessonAudit.of(Sample.read(folder, """
      # Up to [1](race.yaml#slow.x)

      | a |
      |---|
      | [**2**](race.yaml#slow.frames) |

      > [3](./race.yaml#slow.steps), but [0.5 s](race.yaml#slow.gameTime)

      1. [4][ref]

      [ref]: race.yaml#fast.x
      """)).faults().stream()
                        .map(InputError::line)
                        .sorted()
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    [432 px]     | [431 px]      | en.md:19: the lesson says 431 px, but race.yaml#fast.x gives 432
    slow.x = 231 | slow.x >= 90  | en.md:31: the task's goals are met before
    fps: 77      | fps: 70       | en.md:31: the solution misses the goal slow.x = 231: x = 210
    "fps"        | "clamp"       | en.md:31: the solution changes something that the step has no control for
    """)
    void findsAFault(String old, String typed, String fault) {
        List<String> found = faults(Sample.PAGE.replace(old, typed));
        assertEquals(1, found.size(), found::toString);
        assertTrue(found.get(0).startsWith(fault), found::toString);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    AFTERFIX     | ## More       | zh.md: the number of steps is 3 here, but 2 in en.md
    fixed.yaml   | race.yaml     | zh.md:9: this step's experiments differ from those at en.md:9
    - [ ] Nobody | - [x] Nobody  | zh.md:9: this step's choices differ
    "fps"        | "fps, clamp"  | zh.md:25: this step's controls differ
    > HINT       | HINT          | zh.md:25: this step's goals, hints or solution differ
    [432 px]     | [433 px]      | zh.md:19: the lesson says 433 px
    fps: 77      | fps: 70       | zh.md:31: the solution misses
    "fps"        | "clamp"       | zh.md:31: the solution changes
    """)
    void findsAFaultThatOnlyTheTranslationHas(String old, String typed, String fault) {
        Sample.write(folder, "zh.md", Sample.PAGE.replace(old, typed));
        List<String> found = faults(Sample.PAGE);
        assertTrue(!found.isEmpty() && found.get(0).startsWith(fault), found::toString);
    }

    @Test
    void aFaultOfATaskThatIsJudgedOnceIsReportedOnBothPages() {
        String page = Sample.PAGE.replace("fps: 77", "fps: 70");
        Sample.write(folder, "zh.md", "\n" + page);
        assertEquals(
                List.of("en.md:31", "zh.md:32"),
                faults(page).stream().map(fault -> fault.split(": ", 2)[0]).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    #fast.x      | #quick.x       | 19 | slow
    #fast.x      | #fast.height   | 19 | gameTime
    #fast.x      | #fast          | 19 | a lane's id, a dot
    [432 px]     | [far]          | 19 | must show one number
    slow.x = 231 | slow.z = 231   | 33 | gameTime
    """)
    void whatCannotBeMeasuredIsAnError(String old, String typed, int line, String cause) {
        InputError error = assertThrows(InputError.class, () -> faults(Sample.PAGE.replace(old, typed)));
        assertEquals(line, error.line());
        assertTrue(error.getMessage().contains(cause), error.getMessage());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    race  | slow.x = 90                | true
    race  | slow.x = 90.1              | false
    race  | slow.x != 90               | false
    race  | slow.x <= 90               | true
    race  | slow.x < 90                | false
    race  | slow.x ≥ 90 px             | true
    race  | slow.x > 90                | false
    race  | slow.gameTime = 500 ms     | true
    race  | slow.x < fast.x            | true
    race  | slow.x = fast.x            | false
    fixed | slow.x = fast.x            | true
    race  | slow.hash = fast.hash      | false
    race  | slow.hash = slow.hash      | true
    race  | slow.verdict = close       | false
    fixed | slow.verdict = independent | true
    fixed | slow.verdict = close       | true
    """)
    void judgesAGoal(String file, String goal, boolean met) {
        Lesson lesson = Sample.read(
                folder, "[Try](" + file + ".yaml)\n\n```task\ngoals:\n  " + goal + ": Words\nsolution: {fps: 60}\n```");
        LessonStep step = lesson.page(Lang.EN).steps().get(0);
        Goal.Outcome outcome = step.task()
                .orElseThrow()
                .judge(lesson.experiment(step.setup().orElseThrow().link()), Progress.NONE)
                .get(0);
        assertFalse(outcome.found() instanceof InputError, outcome::toString);
        assertEquals(met, outcome.met());
    }
}
