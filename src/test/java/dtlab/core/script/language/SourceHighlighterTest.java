package dtlab.core.script.language;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.script.rule.Highlighter;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SourceHighlighterTest {
    private static List<String> coloured(String language, String source) {
        return SourceHighlighter.of(ScriptCatalog.language(language), source).stream()
                .map(span -> span.kind() + " " + source.substring(span.start(), span.end()))
                .toList();
    }

    @Test
    void eachLanguageHasItsOwnWordsAndComments() {
        assertEquals(
                List.of("KEYWORD if", "FUNCTION Fly", "NUMBER 2f", "TIME deltaTime", "COMMENT // up"),
                coloured("csharp", "if (on) Fly(2f * Time.deltaTime); // up"));
        assertEquals(List.of("NUMBER 2", "COMMENT # half"), coloured("python", "x = y // 2 # half"));
    }

    @Test
    void aStringThatIsNotClosedSpoilsOnlyItsLine() {
        assertEquals(
                List.of("KEYWORD local", "KEYWORD return", "STRING 'b'"),
                coloured("lua", "local a = 'oops\nreturn 'b'"));
    }

    @Test
    void anyTextGivesSpansInOrder() {
        var random = new SplittableRandom(7);
        String pieces = "\"'`\\/*#-[]{}$@ \n\tf1.a中";
        for (SourceLanguage language : ScriptCatalog.LANGUAGES) {
            for (int round = 0; round < 300; round++) {
                String source = random.ints(random.nextInt(30), 0, pieces.length())
                        .mapToObj(i -> pieces.substring(i, i + 1))
                        .collect(Collectors.joining());
                int end = 0;
                for (Highlighter.Span span : SourceHighlighter.of(language, source)) {
                    assertTrue(
                            end <= span.start() && span.start() <= span.end() && span.end() <= source.length(),
                            language.name() + ": " + source);
                    end = span.end();
                }
            }
        }
    }
}
