package dtlab.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.cost.LongJobs;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.Sample;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.io.Zips;
import dtlab.io.document.LessonFolder;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The lesson "race" is {@link Sample}: choice 2 of step 1 is right, and 77 FPS solves step 2. */
class GradeCommandTest {
    private static final String RIGHT = "{\"lesson\": \"race\", \"step\": 1, \"choice\": 2}";
    private static final String WRONG = RIGHT.replace("2}", "1}");
    private static final String SOLVED = task("{\"fps\": 77}");

    @TempDir
    Path folder;

    private Path lessons;
    private Path handIns;

    @BeforeEach
    void setUp() throws IOException {
        lessons = folder.resolve("lessons");
        Sample.write(lessons.resolve("race"), "en.md", Sample.PAGE);
        Sample.write(lessons.resolve("unfinished"), "en.md", "");
        handIns = Files.createDirectory(folder.resolve("class"));
    }

    private static String task(String set) {
        return "{\"lesson\": \"race\", \"step\": 2, \"solved\": true, \"set\": " + set + "}";
    }

    private static String file(String student, String... answers) {
        return "{\"format\": 1, \"student\": \"" + student + "\", \"tasksSolved\": 9, \"answers\": ["
                + String.join(",\n", answers) + "]}";
    }

    private void handIn(String student, String... answers) throws IOException {
        Files.writeString(handIns.resolve(student + ".json"), file(student, answers));
    }

    private Outcome grade(Path where, String... options) {
        Outcome outcome = Outcome.of(
                Stream.concat(Stream.of("grade", where.toString(), "--lessons", lessons.toString()), Stream.of(options))
                        .toArray(String[]::new));
        assertEquals(0, outcome.status(), outcome.err());
        return outcome;
    }

    /** Each row's student, tasks solved and predictions right. */
    private static List<String> scores(Outcome csv) {
        assertTrue(csv.out().startsWith("student,tasksSolved,predictionsRight,"), csv.out());
        return csv.out()
                .lines()
                .skip(1)
                .map(row -> row.replaceFirst("^((?:[^,]*,){2}[^,]*),.*", "$1"))
                .toList();
    }

    private static void assertHas(String text, String... parts) {
        Stream.of(parts).forEach(part -> assertTrue(text.contains(part), part + " is not in:\n" + text));
    }

    @Test
    void aFileWithOnlyTheDocumentedFieldsIsGradedOnTheBuiltInLessons() throws IOException {
        handIn(
                "Ann",
                "{\"lesson\": \"02-multiply-by-dt\", \"step\": 1, \"choice\": 2}",
                "{\"lesson\": \"02-multiply-by-dt\", \"step\": 7, \"set\": {\"rule\": \"x += 210 * dt\"}}",
                RIGHT);
        assertEquals(List.of("Ann,1,2"), scores(grade(handIns, "--format=csv")));
        assertEquals(List.of("Ann,0,1"), scores(grade(handIns, "--format=csv", "--only=race")));
        assertHas(Outcome.of("grade", handIns.toString()).err(), "race", "--lessons");
    }

    @Test
    void aCostlyAnswerIsNotRunAndCostsOnlyItself() throws IOException {
        Path race = Sample.write(lessons.resolve("race"), "en.md", Sample.PAGE.replace("\"fps\"", "\"fps rule\""));
        Files.writeString(race.resolveSibling("race.yaml"), Sample.RACE.replace("1s", "1min"));
        // 1000 and 144 FPS for 60 s are 68,640 steps of 98 µs, in the run itself and in six hidden cases.
        handIn("a", RIGHT, task("{\"fps\": 1000, \"rule\": \"" + LongJobs.RULE + "\"}"));
        Outcome json = grade(handIns, "--format=json");
        assertHas(json.json("/students/0/answers/1/cause"), "not run", "about 45 s");
        assertEquals("1", json.json("/students/0/predictionsRight"));
    }

    @Test
    void everyAnswerIsRunAgainAndCountsOnce() throws IOException {
        Path capture = Files.writeString(folder.resolve("frames.csv"), "frametime\n" + "12.987\n".repeat(77));
        handIn("a", RIGHT, RIGHT, SOLVED, SOLVED, task("{\"fps\": 76}"));
        handIn("b", WRONG, RIGHT, task("{\"fps\": 76}"));
        // 30 frames of 7.7 px also make 231 px.
        handIn("c", task("{\"params\": {\"speed\": 462}}"));
        handIn("d", task("{\"frames\": \"" + capture.toString().replace('\\', '/') + "\"}"));
        handIn(
                "e",
                task("{\"fps\": \"fast\"}"),
                RIGHT.replace("1,", "9,"),
                RIGHT.replace("2}", "5}"),
                RIGHT.replace("race", "nope"));
        assertEquals(List.of("a,1,1", "b,0,0", "c,0,0", "d,0,0", "e,0,0"), scores(grade(handIns, "--format=csv")));
        Outcome json = grade(handIns, "--format=json");
        assertHas(json.json("/students/1/answers/1/cause"), "GOAL", "228");
        assertHas(json.json("/students/2/answers/0/cause"), "no control", "fps");
        assertHas(json.json("/students/3/answers/0/cause"), "can be named only in an experiment file");
        assertHas(json.out(), "race has no step 9", "step 1 of race has no choice 5", "no lesson \\\"nope\\\"");
    }

    /** Lesson 2's task wants 210 px a second. */
    @Test
    void aScriptAnswersARulesTaskAndOneThatNeverEndsCostsOnlyItself() throws IOException {
        String answer = """
                {"lesson": "02-multiply-by-dt", "step": 7, "set": {"script": {"language": "csharp", "source":
                "using UnityEngine; class A : MonoBehaviour { void Update() { BODY } } // 一，二"}}}""";
        handIn("a", answer.replace("BODY", "transform.Translate(210 * Time.deltaTime, 0, 0);"));
        handIn("b", answer.replace("BODY", "while (true) { transform.Translate(1, 0, 0); }"), RIGHT);
        handIn("c", task("{\"script\": {\"file\": \"pom.xml\", \"language\": \"csharp\"}}"));
        Outcome json = grade(handIns, "--format=json");
        assertEquals(
                List.of("1", "0", "1"),
                List.of(
                        json.json("/students/0/tasksSolved"),
                        json.json("/students/1/tasksSolved"),
                        json.json("/students/1/predictionsRight")),
                json.out());
        assertHas(json.json("/students/2/answers/0/cause"), "give its source");
    }

    @Test
    void theSummaryNamesTheWrongChoiceThatTheClassPreferred() throws IOException {
        Sample.write(
                lessons.resolve("race"),
                "en.md",
                Sample.PAGE.replace("- [x] The fast lane", "- [x] The fast lane\n- [ ] The slow lane"));
        String third = RIGHT.replace("2}", "3}");
        List<String> votes = List.of(RIGHT, RIGHT, RIGHT, WRONG, third, third);
        for (int i = 0; i < votes.size(); i++) {
            handIn("s" + i, votes.get(i));
        }
        assertHas(grade(handIns).out().replaceAll(" +", " "), "race 1. Predict 3/6 C. The slow lane 2\n");
        Outcome json = grade(handIns, "--format=json");
        assertEquals(
                List.of("3", "1", "2"),
                List.of(
                        json.json("/questions/0/preferredWrongChoices/0"),
                        json.json("/questions/0/choices/0/votes"),
                        json.json("/questions/0/choices/2/votes")));
    }

    @Test
    void answersFindTheirStepsInALessonThatWasRenamedAndRewrittenSince() throws IOException {
        var old = new LessonOutline(Lesson.read(new LessonFolder(lessons.resolve("race"))));
        handIn(
                "Ann",
                Stream.of(RIGHT, SOLVED)
                        .map(answer -> answer.replace(
                                "\"race\"",
                                "\"race (1)\", \"lessonTitle\": \"Racing\", \"stepId\": \""
                                        + old.id(answer.equals(RIGHT) ? 0 : 1) + "\""))
                        .toArray(String[]::new));
        Sample.write(
                lessons.resolve("race"),
                "en.md",
                Sample.PAGE
                        .replace("## Predict", "## New\n\nWords.\n\n## Guess")
                        .replace("- [ ] Nobody", "- [ ] Both\n- [ ] Nobody"));
        assertEquals(List.of("Ann,1,1"), scores(grade(handIns, "--format=csv")));
    }

    @Test
    void aPlatformsZipGivesOneRowForEachStudentAndEachDamagedFile() throws IOException {
        byte[] word = Zips.of("[Content_Types].xml", "<a/>", "word/document.xml", "<a/>");
        Path zip = Files.write(
                folder.resolve("all.zip"),
                Zips.of(
                        "A Wei_11_assignsubmission_file_/work.json",
                        file("张伟", RIGHT).getBytes(StandardCharsets.UTF_16),
                        "A Wei_11_assignsubmission_file_/work (1).json",
                        "\uFEFF" + file("张伟", SOLVED),
                        "A Wei_11_assignsubmission_file_/report.docx",
                        word,
                        "A Wei_12_assignsubmission_file_/work.zip",
                        Zips.of(
                                "作业/work.json.txt",
                                file("张伟", RIGHT).getBytes(Charset.forName("GBK")),
                                "__MACOSX/._work.json",
                                "junk"),
                        "B Kim_13_assignsubmission_file_/report.docx",
                        word,
                        "C Roy_14_assignsubmission_file_/work.json",
                        file("Roy", RIGHT).substring(0, 70),
                        "D Poe_15_assignsubmission_file_/work.zip",
                        "no zip",
                        "leeann_LATE_16_9001_dtlab-work.json",
                        file("", SOLVED),
                        "mallory.json",
                        file("=1+1", RIGHT),
                        "notes.txt",
                        "Marked on Friday"));
        Outcome csv = grade(zip, "--format=csv");
        assertEquals(
                List.of("张伟,1,1", "张伟,0,1", "B Kim,0,0", "C Roy,0,0", "D Poe,0,0", "leeann,1,0", "'=1+1,0,1"),
                scores(csv));
        assertHas(csv.out(), "from 2 files", "not a hand-in", "cut short", "leeann,16,");
        assertHas(csv.err(), "report.docx", "notes.txt");
    }

    @Test
    void nothingToGradeIsAnError() {
        assertEquals(
                List.of(2, 2),
                Stream.of(handIns, folder.resolve("missing"))
                        .map(path -> Outcome.of("grade", path.toString()).status())
                        .toList());
    }
}
