package dtlab.window.model;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Lessons;
import dtlab.core.lesson.audit.LessonAudit;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.player.lesson.LessonProgress;
import dtlab.core.text.Lang;
import dtlab.core.time.Pacing;
import dtlab.io.document.ExperimentFiles;
import dtlab.io.document.LessonFolder;
import dtlab.io.document.OutsideFiles;
import dtlab.io.store.PropertiesFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Files as format 1 stored them, which every later release must open whole. The files are never edited or rebuilt; a
 * new format gets a folder of its own.
 */
class StoredFilesTest {
    private static final Path FOLDER = Path.of("src/test/resources/dtlab/stored/1");

    @ParameterizedTest
    @ValueSource(strings = {"experiment.yaml", "figure.png", "figure.svg", "figure.pdf"})
    void anExperimentOrFigureGivesItsResults(String name) {
        Experiment experiment = ExperimentFiles.read(FOLDER.resolve(name));
        // 100 px/s times each lane's game time: 2, 2 - 0.4, 1 + 0.5, 8 x 0.1, 100 x 0.01, 2 - 0.5, 2 + 3, 6 x 0.3.
        // The last lane moves 2 px in each of 100 frames.
        assertArrayEquals(
                new double[] {200, 160, 150, 80, 100, 150, 500, 180, 200},
                Run.of(experiment).lanes().stream()
                        .mapToDouble(lane -> lane.metrics().get("x"))
                        .toArray(),
                1e-6);
        assertEquals("所有的键", experiment.title().in(Lang.ZH));
        assertEquals(1, experiment.inputs().size());
    }

    @Test
    void aLessonStillVerifies() {
        assertEquals(
                new LessonAudit(2, 1, 0, List.of()),
                LessonAudit.of(
                        Lesson.read(LessonFolder.under(FOLDER.resolve("lesson"), OutsideFiles.named(warning -> {}))
                                .get(0))));
    }

    @Test
    void settingsAndProgressAreRead(@TempDir Path home) throws IOException {
        var preferences = new Preferences(new PropertiesFile(FOLDER.resolve("settings.properties")), null, null);
        assertEquals(
                List.of(Lang.ZH, true),
                List.of(preferences.lang().get(), preferences.dark().get()));
        var lessonProgress = new LessonProgress(new PropertiesFile(
                Files.copy(FOLDER.resolve("progress.properties"), home.resolve("progress.properties"))));
        LessonSource first = Lessons.bundled().get(0);
        Lesson lesson = Lesson.read(first);
        lessonProgress.follow(new LessonOutline(lesson));
        assertEquals(List.of(5, 2), List.of(lessonProgress.step(first), lessonProgress.choice(first, 0)));
        assertTrue(lessonProgress.isSolved(first, 5) && lessonProgress.isFinished(first));
        assertEquals(
                Pacing.Rate.of(120),
                lessonProgress
                        .attempt(lesson, 5, CourseEngine.UNITY)
                        .orElseThrow()
                        .top()
                        .get(Keys.PACING));
    }
}
