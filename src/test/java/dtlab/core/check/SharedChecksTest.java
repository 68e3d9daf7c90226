package dtlab.core.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

class SharedChecksTest {
    private static final Path CHECKS = Path.of("../shared/checks.json");

    @TestFactory
    Stream<DynamicTest> eachRuleGetsItsVerdictAndLine() throws IOException {
        assumeTrue(Files.exists(CHECKS), "the labelled rules are not here");
        List<?> entries = (List<?>) new Load(LoadSettings.builder().build()).loadFromString(Files.readString(CHECKS));
        assertEquals(25, entries.size());
        return entries.stream()
                .map(entry -> (Map<?, ?>) entry)
                .map(entry -> dynamicTest((String) entry.get("id"), () -> check(entry)));
    }

    private static void check(Map<?, ?> entry) {
        String rule = (String) entry.get("rule");
        if (entry.get("want").equals("pass")) {
            Checks.assertPasses(rule);
        } else {
            List<?> lines = (List<?>) entry.get("lines");
            Checks.assertBlames(rule, lines.stream().map(Integer.class::cast).toList());
        }
    }
}
