package dtlab.core.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneryFormatTest {
    private static Experiment parse(String things, Consumer<Text> warn) {
        return ExperimentReader.parse("scene: free\nrule: fuel -= dt\nscenery:\n" + things, "a.yaml", null, warn);
    }

    @Test
    void whatIsWrittenReadsBackEqual() {
        Experiment experiment = parse("""
                - {is: Bar, value: "max(fuel, 0)", max: 1e2, width: -3.5, lane: lane1, from: lane1}
                - {is: label, x: "fuel > 0 ? 1 : 2", text: {en: "}, {fuel}, <b>", zh: "燃料 {fuel * 2}"}}
                - {is: arrow, x: 0, to-x: 5}
                - {is: fault, when: "true", text: ""}
                """, warning -> {});
        assertEquals(4, experiment.presentation().scenery().size());
        assertEquals(experiment, ExperimentReader.parse(ExperimentWriter.yaml(experiment), "b.yaml", null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {is: wal, x: 1}                    | did you mean "wall"
            {x: 1}                             | lacks "is"
            {is: wall}                         | a wall needs "x"
            {is: label, x: 1}                  | a label needs "text"
            {is: coin, x: 1, angle: 2}         | unknown key "angle"
            {is: coin, x: 1 +}                 | cannot read "1 +"
            {is: coin, x: "1; y = 2"}          | one expression
            {is: coin, x: random()}            | no random()
            {is: label, x: 1, text: "{fuel +}"}| cannot read "fuel +"
            """)
    void aMistakeIsNamedWithItsLine(String thing, String words) {
        InputError error = assertThrows(InputError.class, () -> parse("- {is: ground}\n- " + thing, warning -> {}));
        assertEquals(5, error.line());
        assertTrue(error.reason().in(Lang.EN).contains(words), error.reason().in(Lang.EN));
    }

    @Test
    void aNameThatNoLaneHasIsAWarning() {
        var warnings = new ArrayList<String>();
        parse(
                "- {is: coin, x: feul + fuel + lane1.fuel + real + t, from: other}",
                warning -> warnings.add(warning.in(Lang.EN)));
        assertEquals(2, warnings.size());
        assertTrue(warnings.get(0).contains("\"feul\"") && warnings.get(1).contains("\"other\""), warnings.toString());
    }

    @Test
    void tooManyThingsAreRefused() {
        InputError error = assertThrows(InputError.class, () -> parse("- {is: ground}\n".repeat(101), warning -> {}));
        assertEquals(
                "the scenery has 101 things; at most 100 are allowed",
                error.reason().in(Lang.EN));
    }
}
