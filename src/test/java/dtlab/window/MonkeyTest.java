package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;

class MonkeyTest {
    @Test
    void aShortRunFindsNoFault(@TempDir Path folder) throws Exception {
        FxToolkit.registerPrimaryStage();
        try (var run = new MonkeyRun(folder, 1)) {
            run.play(800);
            assertEquals(List.of(), run.monitor.faults());
            assertTrue(run.counts.get("with changes") > 0, "the input reached the window");

            run.monitor.event(() -> {
                Platform.runLater(() -> List.of().iterator().next());
                return "a planted fault";
            });
            run.monitor.event(() -> "wait");
            assertEquals(1, run.monitor.faults().size(), "the notice does not hide a fault from the monkey");
        }
    }
}
