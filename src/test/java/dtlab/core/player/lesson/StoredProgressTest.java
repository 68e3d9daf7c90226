package dtlab.core.player.lesson;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.format.Examples;
import dtlab.core.lesson.Choice;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.Lessons;
import dtlab.core.lesson.Sample;
import dtlab.core.lesson.grade.Grade;
import dtlab.core.lesson.grade.Score;
import dtlab.core.lesson.handin.HandInWriter;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.player.Session;
import dtlab.core.player.SliderSetting;
import dtlab.core.player.state.Value;
import dtlab.core.text.Lang;
import dtlab.core.text.Resources;
import dtlab.io.Zips;
import dtlab.io.document.LessonFolder;
import dtlab.io.store.PropertiesFile;
import dtlab.window.model.Threads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Progress must mean the same steps after a lesson has been rewritten or moved, and when it comes from dtlab 1.0. */
class StoredProgressTest {
    private static final String WINNER = """
            ## Step 1
            Who wins?

            [Run](race.yaml)

            - [ ] Nobody
            - [ ] The slow lane
            - [x] The fast lane
            """;
    private static final String FIXED = """
            ## Step 2
            And with dt?

            [Run](fixed.yaml)

            - [x] A draw
            - [ ] The fast lane again
            """;

    /** At 3 px a frame, 77 frames make 231 px. */
    private static final String TASK = """
            ## Tune it
            [Try](race.yaml "fps")

            ```task
            goals:
              slow.x = 231: At the flag
            solution:
              fps: 77
            ```
            """;

    private static final String OTHER =
            "## Step 1\nWhich is larger?\n\n[Run](race.yaml)\n\n- [ ] Red\n- [ ] Green\n- [x] Blue\n";

    @TempDir
    Path home;

    private Session session;
    private LessonPlayer player;

    private Path write(String folder, String... steps) {
        return Sample.write(home.resolve(folder), "en.md", "# Racing\n" + String.join("\n", steps))
                .getParent();
    }

    private void launch() {
        session = new Session(Examples.load("five-ways"), Threads.DIRECT);
        var progress = new LessonProgress(new PropertiesFile(home.resolve("progress.properties")));
        player = new LessonPlayer(session, progress, new Value<>(Lang.EN), () -> true);
    }

    private void open(Path lesson) {
        launch();
        player.open(LessonFolder.under(lesson));
    }

    private Homework homework() {
        return new Homework(
                session,
                player,
                id -> Optional.of(LessonFolder.under(Path.of(id)).get(0)));
    }

    private LessonPosition at() {
        return player.position().get().orElseThrow();
    }

    /** Each step's choice as a letter, a tick for a solved task, or a dash. */
    private String work() {
        LessonSource source = at().lesson().source();
        return IntStream.range(0, at().page().steps().size())
                .mapToObj(i -> player.progress().choice(source, i) >= 0
                        ? Choice.letter(player.progress().choice(source, i))
                        : player.progress().isSolved(source, i) ? "✓" : "-")
                .collect(Collectors.joining());
    }

    /** Leaves the student at the task, with "BA✓" done. */
    private Path study() {
        Path lesson = write("week1/race", WINNER, FIXED, TASK);
        open(lesson);
        player.choose(1);
        player.goTo(1);
        player.choose(0);
        player.goTo(2);
        SliderSetting.FPS.write(session, 77);
        return lesson;
    }

    private Score score() {
        var grades = new ArrayList<Grade>();
        homework().review(session.scheduler().newJob(), grades::add);
        return grades.get(0).score();
    }

    @Test
    void stepsAreFoundAfterBeingInsertedReorderedAndRetitled() {
        study();
        open(write(
                "week1/race",
                TASK.replace("Tune it", "Task"),
                OTHER,
                FIXED.replace("Step 2", "Step 3"),
                WINNER.replace("Step 1", "Step 4")));
        assertEquals("✓-AB", work());
        assertEquals(0, at().index());
        assertEquals(77, SliderSetting.FPS.read(session));
    }

    @Test
    void choicesAreFoundAfterBeingReorderedOrRewordedButAreNotGuessed() {
        study();
        String choices = "- [ ] Nobody\n- [ ] The slow lane\n- [x] The fast lane\n";
        open(write(
                "week1/race",
                WINNER.replace(choices, "- [x] The fast lane\n- [ ] Nobody\n- [ ] The slow lane\n"),
                FIXED));
        assertEquals("CA", work());
        open(write("week1/race", WINNER.replace(choices, "- [x] Fast\n- [ ] Neither\n- [ ] Slow\n"), FIXED));
        assertEquals("CA", work());
        open(write("week1/race", WINNER.replace(choices, "- [ ] 30 FPS\n- [ ] No one\n- [x] 144 FPS\n"), FIXED));
        assertEquals("-A", work());
    }

    @Test
    void workOnARemovedStepPassesToNoOtherAndReturnsWithIt() {
        open(write("race", WINNER, OTHER.replace("Step 1", "Step 2")));
        player.choose(1);
        open(write("race", OTHER));
        assertEquals("-", work());
        open(write("race", OTHER, WINNER));
        assertEquals("-B", work());
    }

    @Test
    void aLessonThatChangesWhileItIsOpenStaysAtItsStep() {
        study();
        player.reread(Lesson.read(new LessonFolder(write("week1/race", FIXED, TASK, OTHER, WINNER))));
        assertEquals(List.of("A✓-B", "Tune it"), List.of(work(), at().step().title()));
    }

    @Test
    void aLessonIsKnownWhenMovedRenamedOrZipped() throws IOException {
        Path moved = Files.move(study(), home.resolve("race"));
        open(moved);
        assertEquals("BA✓", work());
        Path renamed = Files.move(moved, home.resolve("homework (1)"));
        open(renamed);
        assertEquals("BA✓", work());
        open(Files.write(
                home.resolve("course.zip"),
                Zips.of(
                        "race/en.md", Files.readString(renamed.resolve("en.md")),
                        "race/race.yaml", Sample.RACE,
                        "race/fixed.yaml", Sample.RACE)));
        assertEquals("BA✓", work());
        assertEquals(new Score(1, 1, 1, 2, 0), score());
    }

    @Test
    void anotherLessonOfTheSameNameHasItsOwnProgress() {
        Path first = study();
        open(Sample.write(home.resolve("week2/race"), "en.md", "# Colours\n" + OTHER)
                .getParent());
        assertEquals("-", work());
        player.choose(2);
        open(first);
        assertEquals("BA✓", work());
        assertEquals(new Score(1, 1, 2, 3, 0), score());
    }

    @Test
    void whatSolvedATaskIsHandedInAndCanBeTakenToAnotherMachine() throws IOException {
        Path lesson = study();
        SliderSetting.FPS.write(session, 50);
        player.progress().setStudent(" Ann ");
        var saved = new ArrayList<String>();
        homework().handIn("", work -> saved.add(HandInWriter.json(work)));
        assertTrue(saved.get(0).contains("{\"lesson\": \"race\", \"step\": 3, \"set\": {\"fps\": 77}"), saved.get(0));
        Files.delete(home.resolve("progress.properties"));
        open(lesson);
        player.choose(2);
        homework().restore(() -> saved.get(0), "ann.json");
        assertEquals(List.of("CA✓", "Ann"), List.of(work(), player.progress().student()));
    }

    @Test
    void aSolutionThatWasShownFirstIsOnRecord() {
        open(write("race", TASK));
        player.showSolution();
        assertEquals(new Score(1, 1, 0, 0, 1), score());
    }

    @Test
    void theNextStartOffersTheLastLessonOrTheOneAfterAFinishedOne() throws IOException {
        var offered = new ArrayList<String>();
        Runnable start = () -> {
            launch();
            homework().findBookmark(bookmark -> offered.add(bookmark.source().name()));
        };
        start.run();
        Files.writeString(
                home.resolve("progress.properties"), "01-pixels-per-frame#step=5\n01-pixels-per-frame#finished=1");
        start.run();
        Path lesson = study();
        start.run();
        Files.move(lesson, home.resolve("elsewhere"));
        start.run();
        assertEquals(List.of("02-multiply-by-dt", "race"), offered);
    }

    @Test
    void theReleasesProgressUnderAPathIsKeptEvenIfTheFolderHasMoved() throws IOException {
        Files.writeString(home.resolve("progress.properties"), """
                C\\:\\\\Users\\\\ann\\\\race#step=2
                C\\:\\\\Users\\\\ann\\\\race#1.choice=1
                C\\:\\\\Users\\\\ann\\\\race#3.solved=1
                C\\:\\\\Users\\\\ann\\\\race#3.attempt=scene: run\\nduration: 5s\\nfps: 77
                """);
        open(write("race", WINNER, FIXED, TASK));
        assertEquals("B-✓", work());
        assertEquals(new Score(1, 1, 0, 1, 0), score());
    }

    /** In dtlab 1.0, lesson 2 had "Explore" as its step 6 and its task as step 8. */
    @Test
    void theReleasesProgressFollowsTheBuiltInSteps() throws IOException {
        Files.writeString(home.resolve("progress.properties"), """
                02-multiply-by-dt#step=5
                02-multiply-by-dt#1.choice=1
                02-multiply-by-dt#8.solved=1
                02-multiply-by-dt#8.attempt=scene: run\\nrule: x += 210 * dt
                """);
        launch();
        assertEquals(new Score(1, 1, 1, 1, 0), score());
        player.open(Lessons.bundled("2").orElseThrow());
        assertEquals("explore.yaml", at().setup().orElseThrow().link().file());
        assertTrue(work().startsWith("B-----✓-"), work());
    }

    @Test
    void everyStepAndChoiceOfTheReleaseIsStillFound() {
        String record = Resources.text("progress/steps-1.0.txt");
        List<String[]> released =
                record.lines().skip(1).map(line -> line.split(" ")).toList();
        assertEquals(List.of(98, -1973390607), List.of(released.size(), record.hashCode()), "The record is frozen.");
        var outlines = new HashMap<String, LessonOutline>();
        for (LessonSource source : Lessons.bundled()) {
            outlines.put(source.name(), new LessonOutline(new Lesson(source, source.pages(), Map.of())));
        }
        for (String[] line : released) {
            LessonOutline lesson = outlines.get(line[0]);
            int index = Integer.parseInt(line[1]) - 1;
            String where = line[0] + " step " + line[1];
            LessonStep now = lesson.steps()
                    .get(lesson.find(line[2], index, -1)
                            .orElseThrow(() -> new AssertionError(where))
                            .index());
            String file = now.setup().orElseThrow().link().file().replace(".yaml", "");
            assertTrue(!line[2].contains(":f-") || line[2].contains(":f-" + file + "."), where);
            String[] choices = line[2].split(":", -1)[2].split(",", -1);
            for (int choice = 0; now.asks() && choice < choices.length; choice++) {
                int found = lesson.find(line[2], index, choice).orElseThrow().choice();
                assertTrue(found >= 0, where + " has lost its choice " + (choice + 1));
                assertEquals(
                        choices[choice].startsWith("*"),
                        now.choices().get(found).right(),
                        where);
            }
        }
    }
}
