package dtlab.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.check.CheckOptions;
import dtlab.core.check.CheckResult;
import dtlab.core.check.ScriptCheck;
import dtlab.core.check.Verdict;
import dtlab.core.experiment.Progress;
import dtlab.core.script.language.SourceHighlighter;
import dtlab.core.script.play.KeyHold;
import dtlab.core.script.play.Playthrough;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.script.play.Situation;
import dtlab.core.script.play.Staging;
import dtlab.core.script.syntax.Lexeme;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Text;
import dtlab.io.TextFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever an engine script holds, it is refused with its line, or else it runs and gets a verdict. */
class ScriptFuzzTest {
    private static final CheckOptions BRIEF = CheckOptions.DEFAULT.withDuration(0.1);

    /** Values that every language writes alike. */
    private static final List<String> PLAIN = List.of(
            "u",
            "v",
            "w",
            "u",
            "v",
            "0",
            "1",
            "(-1)",
            "(2)",
            "(0.5)",
            "(-3)",
            "(70000)",
            "(4000000000)",
            "(1e308)",
            "(-1e308 * 9)",
            "(0.0 / 0.0)",
            "(\"\")",
            "(\"a\")",
            "(\"left\")",
            "(\"1,2\")");

    /** Each is an opening and a closing, to be repeated around a value. */
    private static final List<String> NESTS = List.of(
            "(|)",
            "[|]",
            "{|}",
            "f(|)",
            "-|",
            "not |",
            "!|",
            "1 + |",
            "2 ** |",
            "2 ^ |",
            "a = |",
            "|.a",
            "|[0]",
            "|()",
            "{a: |}",
            "{a = |}",
            "a ? 1 : |",
            "1 if a else |",
            "a => |",
            "lambda: |",
            "func(): return |",
            "new A(|)",
            "function() return | end",
            "(int) |",
            "A<|>",
            "await |",
            "`${|}`",
            "$\"{|}\"",
            "f'{|}'",
            "if (a) |",
            "if a then | end",
            "if a: |",
            "[| for a in b]",
            "(a, |)",
            "|, 1",
            "...|",
            "class A { | }",
            "|?.a",
            "|!");

    static List<SampleScript> samples() {
        return SampleScript.ALL;
    }

    private static void readAndCheck(SampleScript sample, byte[] input) {
        String source = TextFiles.decode(input);
        SourceHighlighter.of(sample.language(), source)
                .forEach(span -> assertTrue(span.start() < span.end() && span.end() <= source.length()));
        CheckResult result = ScriptCheck.of(withLine(() -> sample.read(source)), Staging.PLAIN, BRIEF, Progress.NONE);
        assertTrue(result.verdict() != Verdict.ERROR || result.guiltyLine().isPresent(), "an error without a line");
        for (Text line : result.explanation()) {
            assertFalse(line.in(Lang.EN).isBlank() || line.in(Lang.ZH).isBlank());
        }
    }

    private static <T> T withLine(Supplier<T> work) {
        try {
            return work.get();
        } catch (InputError e) {
            assertTrue(e.line() > 0, () -> e.getMessage() + " has no line");
            throw e;
        }
    }

    private static void play(SampleScript sample, byte[] input) {
        withLine(() -> {
            var play = new Playthrough(sample.read(new String(input, UTF_8)), Situation.PLAIN);
            for (int frame = 0; frame < 3; frame++) {
                play.frame(0.05, List.of(new KeyHold("left", 0.05, 0.1)));
            }
            return play.variables();
        });
    }

    @Test
    void everyLanguageAndEngineHasASample() {
        assertEquals(
                Set.copyOf(ScriptCatalog.LANGUAGES),
                samples().stream().map(SampleScript::language).collect(Collectors.toSet()));
        assertEquals(
                Set.copyOf(ScriptCatalog.ENGINES),
                samples().stream().map(SampleScript::engine).collect(Collectors.toSet()));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void spoiltScripts(SampleScript sample) throws InterruptedException {
        Verdict whole = ScriptCheck.of(sample.read(sample.source()), Staging.PLAIN, BRIEF, Progress.NONE)
                .verdict();
        assertNotEquals(Verdict.ERROR, whole);
        Fuzz.run(10, dice -> dice.file(List.of(sample.source())), input -> readAndCheck(sample, input));
    }

    /** Runs of the sample's tokens, its language's keywords and scraps, in a statement of their own or as the whole file. */
    @ParameterizedTest
    @MethodSource("samples")
    void tokenSoup(SampleScript sample) throws InterruptedException {
        List<String> tokens = sample.language().tokenizer(sample.source()).tokens().stream()
                .map(Lexeme::text)
                .toList();
        List<String> keywords = sample.language().keywords().stream().sorted().toList();
        Fuzz.run(
                150,
                dice -> {
                    Random random = dice.random();
                    var soup = new ArrayList<String>();
                    for (int left = 1 + random.nextInt(5); left > 0; left--) {
                        int from = random.nextInt(tokens.size());
                        soup.addAll(tokens.subList(from, Math.min(tokens.size(), from + 1 + random.nextInt(8))));
                        soup.add(random.nextInt(3) > 0 ? "" : dice.pick(dice.pick(List.of(keywords, Mutator.SCRAPS))));
                    }
                    String line = String.join(" ", soup);
                    return (random.nextBoolean() ? line : sample.with(List.of(line))).getBytes(UTF_8);
                },
                input -> play(sample, input));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void deepNestingAndHugeLiterals(SampleScript sample) throws InterruptedException {
        Fuzz.run(
                60,
                dice -> {
                    int size = dice.pick(List.of(2, 30, 80, 120, 245, 5000));
                    String[] nest = dice.pick(NESTS).split("\\|", -1);
                    String core = dice.pick(List.of(
                            "1",
                            "a",
                            "9".repeat(size),
                            "1e" + size,
                            "0x" + "f".repeat(size),
                            '"' + "ab".repeat(size) + '"'));
                    String code = nest[0].repeat(size) + core + nest[1].repeat(size);
                    return sample.with(List.of(dice.random().nextInt(4) > 0 ? "u = " + code : code))
                            .getBytes(UTF_8);
                },
                input -> {
                    // A whole check costs as much as a hundred plays.
                    if (input.length % 16 == 0) {
                        readAndCheck(sample, input);
                    }
                    play(sample, input);
                });
    }

    /** Built-in functions and properties get values of every wrong type and size. */
    @ParameterizedTest
    @MethodSource("samples")
    void inventedCalls(SampleScript sample) throws InterruptedException {
        List<List<String>> files = sample.builtInNames();
        Fuzz.run(
                40,
                dice -> {
                    List<String> names = dice.pick(files);
                    List<String> receivers =
                            List.of(dice.pick(sample.values()), dice.pick(sample.values()), dice.pick(PLAIN));
                    List<String> code = Stream.generate(() -> statement(dice, sample, receivers, names))
                            .limit(30)
                            .toList();
                    return sample.with(code).getBytes(UTF_8);
                },
                input -> play(sample, input));
    }

    private static String statement(Mutator dice, SampleScript sample, List<String> receivers, List<String> names) {
        Random random = dice.random();
        Supplier<String> value = () -> dice.pick(random.nextBoolean() ? PLAIN : sample.values());
        String arguments = Stream.generate(value).limit(random.nextInt(5)).collect(Collectors.joining(", ", "(", ")"));
        String name = dice.pick(names);
        String variable = dice.pick(List.of("u", "v", "w"));
        String receiver = "(" + dice.pick(receivers) + ")";
        String dot = sample.language().name().equals("lua") && random.nextBoolean() ? ":" : ".";
        return switch (random.nextInt(12)) {
            case 0 -> receiver + "." + name + " = " + value.get();
            case 1 -> receiver + "[" + value.get() + "] = " + value.get();
            case 2 -> variable + " = " + receiver + (random.nextBoolean() ? "." + name : "[" + value.get() + "]");
            case 3 ->
                variable + " = " + receiver + dice.pick(List.of(" + ", " * ", " / ", " % ", " == ", " < ")) + "("
                        + value.get() + ")";
            case 4, 5 -> variable + " = " + name + arguments;
            default -> variable + " = " + receiver + dot + name + arguments;
        };
    }
}
