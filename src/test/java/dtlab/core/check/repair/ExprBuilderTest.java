package dtlab.core.check.repair;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.check.CheckOptions;
import dtlab.core.check.CheckResult;
import dtlab.core.check.RuleCheck;
import dtlab.core.experiment.Progress;
import dtlab.core.text.Lang;
import dtlab.core.text.Text;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExprBuilderTest {
    @Test
    void aFixNeverSubtractsANegativeNumber() {
        CheckResult finding = RuleCheck.of(
                "start { vy = 720 }\nvy += -1800 * dt\ny += vy * dt",
                CheckOptions.DEFAULT.withWatch(List.of("y")).withDuration(0.8),
                Progress.NONE);
        String said = Text.join("\n", finding.explanation()).in(Lang.EN);
        assertTrue(said.contains("y += (vy + 900 * dt - 15) * dt"), said);
    }
}
