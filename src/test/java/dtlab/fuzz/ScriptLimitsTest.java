package dtlab.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.play.Played;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** In every language, a script that runs away or cannot be run is stopped with the reason and its line. */
class ScriptLimitsTest {
    /**
     * Code for one language. {@code frame} is a script that has a function {@code dive} on its second line, a string {@code
     * s} and a list {@code a}, and that runs CODE in each frame. The others are such code.
     */
    private record Dialect(String language, String frame, String endless, String longer, String more) {
        String with(String code) {
            return frame.replace("CODE", code);
        }

        int lineOfCode() {
            return (int) frame.substring(0, frame.indexOf("CODE") + 1).lines().count();
        }

        @Override
        public String toString() {
            return language;
        }
    }

    private static final String WEB = """
            let s = 'ab', a = [1];
            function dive(n) { return 1 + dive(n + 1); }
            function frame() {
              CODE;
              requestAnimationFrame(frame);
            }
            frame();
            """;

    static List<Dialect> dialects() {
        return List.of(
                new Dialect("csharp", """
                        class Pit : MonoBehaviour { string s = "ab"; List<int> a = new List<int>();
                            int dive(int n) { return 1 + dive(n + 1); }
                            void Update() {
                                CODE;
                            }
                        }
                        """, "while (true) { }", "s += s", "while (true) a.Add(1)"),
                new Dialect("gdscript", """
                        extends Node
                        func dive(n): return 1 + dive(n + 1)
                        var s = "ab"
                        var a = [1]
                        func _process(delta):
                            CODE
                        """, "while true: pass", "s += s", "a += a"),
                new Dialect("javascript", WEB, "for (;;) {}", "s += s", "a = [...a, ...a]"),
                new Dialect("typescript", WEB, "do {} while (true)", "s = `${s}${s}`", "a = a.concat(a)"),
                new Dialect("python", """
                        s, a = 'ab', [1]
                        def dive(n): return 1 + dive(n + 1)
                        while True:
                            CODE
                            pygame.display.flip()
                        """, "while True: pass", "s *= 2", "a.extend(a)"),
                new Dialect("lua", """
                        local s, a = "ab", {1}
                        local function dive(n) return 1 + dive(n + 1) end
                        function love.update(dt)
                          CODE
                        end
                        """, "while true do end", "s = s .. s", "for i = 1, #a do a[#a + 1] = i end"));
    }

    private static void assertStops(Dialect dialect, String code, String key, int line) {
        InputError error = assertThrows(
                InputError.class,
                () -> Played.at(60, dialect.language(), dialect.with(code)).run(1));
        assertEquals(Message.of(key).in(Lang.EN), error.getMessage());
        assertEquals(line, error.line());
    }

    @Test
    void everyLanguageIsTried() {
        assertEquals(
                ScriptCatalog.LANGUAGES.stream().map(SourceLanguage::name).toList(),
                dialects().stream().map(Dialect::language).toList());
    }

    @ParameterizedTest
    @MethodSource("dialects")
    void anEndlessLoop(Dialect dialect) {
        assertStops(dialect, dialect.endless(), "script.endless", dialect.lineOfCode());
    }

    @ParameterizedTest
    @MethodSource("dialects")
    void runawayRecursion(Dialect dialect) {
        assertStops(dialect, "dive(0)", "script.recursion", 2);
    }

    @ParameterizedTest
    @MethodSource("dialects")
    void aGrowingString(Dialect dialect) {
        assertStops(dialect, dialect.longer(), "script.memory", dialect.lineOfCode());
    }

    @ParameterizedTest
    @MethodSource("dialects")
    void aGrowingList(Dialect dialect) {
        assertStops(dialect, dialect.more(), "script.memory", dialect.lineOfCode());
    }

    /** Each of these would take minutes or overflow the stack if its work were not counted. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            'a' * 400000 + 'b' in s                         => script.endless
            while True: float(s)                            => script.endless
            while True: s == t                              => script.endless
            while True: unknown == s                        => script.endless
            for i in range(60000): A = extended(A)          => script.deep
            """)
    void hiddenWorkIsPaidFor(String code, String key) {
        String source = """
                s, t = 'a' * 900000, 'a' * 900000
                class A: pass
                def extended(base):
                    class B(base): pass
                    return B
                """ + code;
        InputError error = assertThrows(InputError.class, () -> Played.at(60, "python", source));
        assertEquals(Message.of(key).in(Lang.EN), error.getMessage());
        assertEquals(key.equals("script.deep") ? 4 : 6, error.line());
    }

    @Test
    void aMemberWithAnEmptyNameIsNotWatched() {
        Played played = Played.at(60, "javascript", "Other[''] = Other[''].x + Some['']; let n = 1;");
        assertEquals(1, played.number("n"));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            csharp     => goto done                      => goto
            csharp     => var b = from n in a select n   => from
            javascript => with (a) length = 0            => with
            javascript => s = <b>bold</b>                => JSX
            typescript => with (a) length = 0            => with
            python     => s = 2j                         => 2j
            lua        => ::again:: goto again           => goto
            """)
    void unsupportedSyntaxIsNamed(String language, String code, String name) {
        Dialect dialect = dialects().stream()
                .filter(each -> each.language().equals(language))
                .findFirst()
                .orElseThrow();
        InputError error = assertThrows(InputError.class, () -> Played.at(60, language, dialect.with(code)));
        assertEquals("dtlab cannot run " + name, error.getMessage());
        assertEquals(dialect.lineOfCode(), error.line());
    }
}
