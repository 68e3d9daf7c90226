package dtlab.io.platform;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.text.InputError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowsArgumentsTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            "a b c" d e              ; a b c|d|e
            "ab\\"c" "\\\\" d        ; ab"c|\\|d
            a\\\\\\b d"e f"g h       ; a\\\\\\b|de fg|h
            a\\\\\\"b c d            ; a\\"b|c|d
            a\\\\\\\\"b c" d e       ; a\\\\b c|d|e
            a"b"" c d                ; ab" c d
            -o   "课程 一\\图.svg" "" ; -o|课程 一\\图.svg|
            """)
    void splitsAsMicrosoftsRuntimeDoes(String line, String words) {
        assertEquals(List.of(words.split("\\|", -1)), WindowsArguments.split(line));
    }

    @ParameterizedTest
    @CsvSource({
        "java -Xmx1g -jar dtlab.jar run -jar, run -jar",
        "java -jar -Xmx1g dtlab.jar run 图, run 图",
        "java -cp lib a.Main run a.Main, run a.Main",
        "java -m dtlab/a.Main run, run",
        "java @options run,"
    })
    void findsTheProgramsOwnArguments(String line, String own) {
        assertEquals(
                Optional.ofNullable(own).map(WindowsArguments::split),
                WindowsArguments.afterJavaOptions(WindowsArguments.split(line), "a.Main"));
    }

    @Test
    void aNameThatCannotBeRestoredIsRefusedButAnOperatorIsNot() {
        String command = "dtlab.jar render a.yaml --set rule=x = t > 1 ? 2 : 3 -o ";
        WindowsArguments.refuseLostNames(command + "a.svg");
        InputError error = assertThrows(InputError.class, () -> WindowsArguments.refuseLostNames(command + "?.svg"));
        assertTrue(error.getMessage().startsWith("\"?.svg\" has characters that Windows did not"), error.getMessage());
    }

    @Test
    void onlyTypedWildcardsMatchFiles(@TempDir Path folder) throws IOException {
        for (String name : List.of("a.svg", "B.SVG", "[ab].svg", "a.png")) {
            Files.createFile(folder.resolve(name));
        }
        String in = folder + "/";
        Map.of(
                        "?.svg", List.of("B.SVG", "a.svg"),
                        "[ab]*", List.of("[ab].svg"),
                        "图.svg", List.of("图.svg"),
                        "*.pdf", List.of("*.pdf"))
                .forEach((typed, found) -> assertEquals(
                        found.stream().map(in::concat).toList(),
                        WindowsArguments.expanded(in + typed).toList()));
    }
}
