package dtlab.core.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.plot.TimePlot;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.text.InputError;
import dtlab.io.document.ExperimentFiles;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlottedVariablesTest {
    private static Experiment plotting(String name) {
        return ExperimentReader.parse(
                "duration: 1s\nplots: [" + name + "]\nlanes: [{rule: shots += 2}, {id: plain}]", "test", null);
    }

    @Test
    void aLaneWithoutTheVariableHasNoValue() {
        var plot = new TimePlot(Run.of(plotting("shots")), "shots", Progress.NONE);
        assertEquals(120, plot.valueAt(0, 1));
        assertEquals(Double.NaN, plot.valueAt(1, 1));
    }

    @Test
    void anUnknownNameGetsASuggestion() {
        InputError error = assertThrows(InputError.class, () -> plotting("shotz"));
        assertEquals(2, error.line());
        assertTrue(error.getMessage().contains("shots"), error.getMessage());
    }

    @Test
    void aVariableThatIsGoneIsNotSaved(@TempDir Path folder) {
        Path file = folder.resolve("saved.yaml");
        ExperimentFiles.write(plotting("shots, y").withLane(0, lane -> lane.withOwn(Settings.NONE)), file);
        assertEquals(List.of("y"), ExperimentFiles.read(file).presentation().plots());
    }
}
