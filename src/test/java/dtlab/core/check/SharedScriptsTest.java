package dtlab.core.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dtlab.core.experiment.Progress;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Staging;
import dtlab.core.script.vm.Siblings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class SharedScriptsTest {
    private static final Path SCRIPTS = Path.of("../shared/scripts");

    @TestFactory
    Stream<DynamicTest> eachScriptGetsItsVerdictLineAndFix() throws IOException {
        assumeTrue(Files.exists(SCRIPTS), "the labelled scripts are not here");
        List<String> rows = Files.readAllLines(SCRIPTS.resolve("expected.tsv"));
        assertEquals(1 + 13, rows.size());
        return rows.stream()
                .skip(1)
                .map(row -> row.split("\t", -1))
                .map(cells -> dynamicTest(cells[0], () -> check(cells[0], cells[1], cells[2])));
    }

    private static void check(String name, String want, String line) throws IOException {
        String source = Files.readString(SCRIPTS.resolve(name));
        if (want.equals("dependent")) {
            CheckResult result = result(name, source);
            assertEquals(Verdict.DEPENDENT, result.verdict());
            assertEquals(Integer.parseInt(line), result.guiltyLine().orElse(0));
            source = result.fix().orElseThrow();
        }
        Verdict verdict = result(name, source).verdict();
        assertTrue(verdict == Verdict.INDEPENDENT || verdict == Verdict.CLOSE, verdict + " for\n" + source);
    }

    private static CheckResult result(String name, String source) {
        ScriptFile file = ScriptKind.of(name, source).orElseThrow().read(source, Siblings.NONE);
        return ScriptCheck.of(file, Staging.PLAIN, CheckOptions.DEFAULT, Progress.NONE);
    }
}
