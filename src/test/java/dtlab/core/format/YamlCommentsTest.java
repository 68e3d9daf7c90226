package dtlab.core.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.time.Pacing;
import dtlab.io.document.ExperimentFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class YamlCommentsTest {
    @TempDir
    Path folder;

    @Test
    void savingKeepsEachCommentWithItsKeyOrLane() throws IOException {
        Path file = Files.writeString(folder.resolve("week3.yaml"), """
                # Week 3 😀
                title: "No. #1"
                scene: run
                fps: 30   # the hall's projector
                clamp: 100ms # goes away
                rule: |
                  # part of the rule
                  x += 3
                lanes:
                  # ask them first
                  - id: a
                    seed: 2 # lucky
                  - {id: b}
                # the end
                """);
        Experiment read = ExperimentFiles.read(file);
        Experiment changed = read.withTop(read.top().without(Keys.CLAMP)).with(Keys.PACING, Pacing.Rate.of(20));
        ExperimentFiles.replace(changed, file);
        assertEquals("""
                # Week 3 😀
                format: 1
                title: "No. #1"
                scene: run
                # the hall's projector
                fps: 20
                rule: |
                  # part of the rule
                  x += 3
                lanes:
                  # ask them first
                  # lucky
                  - {id: a, seed: 2}
                  - {id: b}
                # goes away
                # the end
                """, Files.readString(file));
        assertEquals(changed, ExperimentFiles.read(file));
    }

    @Test
    void aFileThatWasSpoiledOrRemovedMeanwhileIsStillSaved() throws IOException {
        Experiment experiment = Examples.load("five-ways");
        Path file = folder.resolve("a.yaml");
        ExperimentFiles.replace(experiment, file);
        Files.writeString(file, "# a\n[[[");
        ExperimentFiles.replace(experiment, file);
        assertEquals(experiment, ExperimentFiles.read(file));
    }
}
