package dtlab.core.lesson.handin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.format.Overrides;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.Lessons;
import dtlab.core.lesson.Sample;
import dtlab.core.lesson.StepSetup;
import dtlab.core.lesson.task.TaskJudge;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandInTest {
    private static final String GOOD = "{\"lesson\": \"a\", \"step\": 1, \"choice\": 2}";

    private static HandIn withAnswers(String... answers) {
        return HandInReader.read("{\"format\":1,\"student\":\"Ann\",\"answers\":[" + String.join(",", answers) + "]}");
    }

    private static String refusal(String text) {
        return assertThrows(InputError.class, () -> HandInReader.read(text)).getMessage();
    }

    @Test
    void theSmallestFileIsRead() {
        HandIn work = withAnswers(
                GOOD,
                "{\"lesson\":\"a\",\"step\":7,\"solved\":true,\"set\":{\"rule\":\"x += 1\\/2\",\"params\":{\"g\":9}}}");
        assertEquals("Ann", work.student());
        assertEquals(
                List.of(
                        Answer.prediction("a", 1, 2),
                        Answer.task("a", 7, new Changes("{\"rule\": \"x += 1/2\", \"params\": {\"g\": 9}}"))),
                work.answers());
    }

    @Test
    void anyTextIsWrittenAsJsonAndReadBack() throws IOException {
        List<String> bits = List.of(
                "\"", "\\", "\n", "\t", "}", "]", "[", "{", ",", ": ", "#", "'", "，", "：", "张", "😀", "\u2028",
                "\u00a0", "\u0085", "\u007f", "\u3000", "null", "x", " ", "1e3", "007", "~");
        var random = new Random(16);
        for (int round = 0; round < 100; round++) {
            String source =
                    "a" + random.ints(6, 0, bits.size()).mapToObj(bits::get).collect(Collectors.joining());
            var answer = new Answer(
                    "课 1",
                    "Title",
                    3,
                    "task:f-race:",
                    0,
                    Optional.of(new Changes("{\"rule\": " + JsonText.string(source) + "}")),
                    Optional.of(CourseEngine.GODOT),
                    true);
            var work = new HandIn("张 \"伟\"", "2026-03-01T10:00:00Z", List.of(answer), List.of());
            String json = HandInWriter.json(work);
            assertEquals(work, HandInReader.read(json), json);
            var rules = new ArrayList<String>();
            try (JsonParser parser = new JsonFactory().createParser(json)) {
                for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                    if (token == JsonToken.VALUE_STRING && parser.currentName().equals("rule")) {
                        rules.add(parser.getText());
                    }
                }
            }
            assertEquals(List.of(source), rules);
        }
    }

    @Test
    void aBadAnswerCostsOnlyItself() {
        Map<String, String> causes = Map.of(
                "{\"lesson\": \"a\", \"step\": 2, \"set\": {\"rule\": \"" + "x".repeat(3_000_000) + "\"}}",
                "128 KB",
                "{\"lesson\": \"a\", \"step\": 2, \"set\": " + "[".repeat(999) + "]".repeat(999) + "}",
                "nested",
                "{\"lesson\": \"a\", \"step\": -1, \"choice\": 1}",
                "step is \"-1\"",
                "{\"lesson\": \"a\", \"step\": 1, \"choice\": 0}",
                "choice is \"0\"",
                "{\"lesson\": \"a\", \"step\": 1, \"choice\": 1, \"choice\": 2}",
                "given twice",
                "{\"lesson\": \"a\" \"step\": 1}",
                "not valid JSON",
                "{\"lesson\": \"a\", \"step\": 1, \"solved\": true}",
                "a choice or a set",
                "0",
                "a choice or a set");
        causes.forEach((bad, cause) -> {
            HandIn work = withAnswers(GOOD, bad, GOOD);
            assertEquals(2, work.answers().size(), cause);
            String note = work.unreadable().get(0).in(Lang.EN);
            assertTrue(note.startsWith("answer 2 ") && note.contains(cause), note);
        });
    }

    @Test
    void aDamagedFileIsRefusedWithItsCause() {
        Map.of(
                        " \n",
                        "empty",
                        "<html>",
                        "not a hand-in",
                        "{\"student\": \"Ann\", \"answers\": [" + GOOD,
                        "cut short",
                        "{\"student\": \"Ann\"}",
                        "no list of \"answers\"",
                        "{\"format\": 2, \"answers\": []}",
                        "newer dtlab",
                        "{\"student\": \"Ann\" \"answers\": []}",
                        "not valid JSON")
                .forEach((text, cause) -> assertTrue(refusal(text).contains(cause), refusal(text)));
    }

    @Test
    void changesHoldOnlyWhatTheControlsChangedAndGiveTheAttemptBack(@TempDir Path folder) {
        Lesson lesson = Sample.read(folder, Sample.PAGE.replace("\"fps\"", "\"fps, params.speed, rule\""));
        StepSetup setup = lesson.page(Lang.EN).steps().get(1).setup().orElseThrow();
        Experiment start = lesson.experiment(setup);
        Experiment fair =
                Overrides.applyWithoutFiles(start, List.of("params.speed=90", "rule=x += 1 // 一，二\nx += 2"), "");
        Changes changes = Changes.in(fair.withDuration(9), lesson, setup);
        assertEquals("{\"params\": {\"speed\": 90}, \"rule\": \"x += 1 // 一，二\\nx += 2\"}", changes.json());
        assertEquals(fair, changes.appliedTo(lesson, setup));
        Changes removed = Changes.in(start.withTop(start.top().without(Keys.PACING)), lesson, setup);
        assertEquals("{\"fps\": 60}", removed.json());
    }

    @Test
    void aScriptIsHandedInAsItsTextAndCannotChooseHowItIsPlayed() {
        Lesson lesson = Lesson.read(Lessons.bundled("10").orElseThrow());
        LessonStep step = lesson.page(Lang.EN).steps().stream()
                .filter(it -> it.task().isPresent() && it.engine().isPresent())
                .findFirst()
                .orElseThrow()
                .in(CourseEngine.GODOT);
        StepSetup setup = step.setup().orElseThrow();
        Experiment solution = lesson.solution(step);
        String source = solution.top().get(Keys.SCRIPT).orElseThrow().source();
        Changes changes = Changes.in(solution, lesson, setup);
        assertEquals(
                "{\"script\": {\"language\": \"gdscript\", \"engine\": \"godot\", \"source\": "
                        + JsonText.string(source) + "}}",
                changes.json());
        Experiment attempt = new Changes(changes.json().replace("\"engine\"", "\"keys\": [\"left\"], \"engine\""))
                .appliedTo(lesson, setup);
        assertEquals(
                lesson.experiment(setup).top().get(Keys.SCRIPT).orElseThrow().staging(),
                attempt.top().get(Keys.SCRIPT).orElseThrow().staging());
        assertTrue(TaskJudge.judge(lesson, step, attempt, Progress.NONE).isDone());
    }
}
