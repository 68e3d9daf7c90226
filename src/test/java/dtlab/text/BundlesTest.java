package dtlab.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.text.Lang;
import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the two languages, the code and the bundled font in step. */
class BundlesTest {
    private static final Path BUNDLES = Path.of("src/main/resources/dtlab/text");
    private static final Pattern KEY_LITERAL = Pattern.compile("\"([a-z]+\\.[\\w.-]*)\"");
    private static final Pattern FILE_NAME =
            Pattern.compile(".*\\.(css|html|md|yaml|json|csv|txt|png|svg|pdf|gif|mp4|properties)");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d}");

    private static List<Path> files(Path folder, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(path -> path.toString().endsWith(ending)).sorted().toList();
        }
    }

    private static Map<String, String> messages(Lang lang) throws IOException {
        var messages = new TreeMap<String, String>();
        String ending = "_" + lang.code() + ".properties";
        for (Path file : files(BUNDLES, ending)) {
            String prefix = file.getFileName().toString().replace(ending, ".");
            // One line at a time, because Properties lets a repeated key replace the first in silence.
            for (String line : Files.readString(file).split("(?<![\\\\\r])\r?\n", -1)) {
                var entry = new Properties();
                entry.load(new java.io.StringReader(line));
                for (String key : entry.stringPropertyNames()) {
                    assertTrue(
                            key.startsWith(prefix),
                            "Move " + key + " from " + file + " to the bundle named by its first word.");
                    assertNull(
                            messages.put(key, entry.getProperty(key)), "Remove one of the two " + key + " in " + file);
                }
            }
        }
        assertFalse(messages.isEmpty(), "No bundles in " + BUNDLES);
        return messages;
    }

    private static Set<String> literals() throws IOException {
        var literals = new TreeSet<String>();
        for (Path source : files(Path.of("src/main/java"), ".java")) {
            KEY_LITERAL.matcher(Files.readString(source)).results().forEach(match -> literals.add(match.group(1)));
        }
        return literals;
    }

    private static Set<String> placeholders(String pattern) {
        return PLACEHOLDER.matcher(pattern).results().map(MatchResult::group).collect(Collectors.toSet());
    }

    private static void assertNone(Stream<String> offenders, String remedy) {
        assertEquals(List.of(), offenders.toList(), remedy);
    }

    @Test
    void bothLanguagesHaveTheSameKeysAndPlaceholders() throws IOException {
        Map<String, String> en = messages(Lang.EN);
        Map<String, String> zh = messages(Lang.ZH);
        assertNone(en.keySet().stream().filter(key -> !zh.containsKey(key)), "Add these keys to the _zh bundle.");
        assertNone(zh.keySet().stream().filter(key -> !en.containsKey(key)), "Add these keys to the _en bundle.");
        assertNone(
                en.keySet().stream()
                        .filter(key ->
                                !placeholders(en.getOrDefault(key, "")).equals(placeholders(zh.getOrDefault(key, "")))),
                "Use the same {n} placeholders in both languages.");
    }

    @Test
    void everyKeyInTheCodeExists() throws IOException {
        Set<String> keys = messages(Lang.EN).keySet();
        Set<String> bundles = keys.stream().map(BundlesTest::bundle).collect(Collectors.toSet());
        assertNone(
                literals().stream()
                        .filter(text -> bundles.contains(bundle(text)) && !text.endsWith("."))
                        .filter(text ->
                                !keys.contains(text) && !FILE_NAME.matcher(text).matches()),
                "Add these keys to both languages in " + BUNDLES + ", or correct them in the code.");
    }

    private static String bundle(String key) {
        return key.substring(0, key.indexOf('.'));
    }

    @Test
    void everyKeyIsUsed() throws IOException {
        Set<String> literals = literals();
        List<String> prefixes =
                literals.stream().filter(text -> text.endsWith(".")).toList();
        assertNone(
                messages(Lang.EN).keySet().stream()
                        .filter(key ->
                                !literals.contains(key) && prefixes.stream().noneMatch(key::startsWith)),
                "Delete these keys from both languages, or build them from a literal prefix that ends in a dot.");
    }

    @Test
    void theBundledFontHasEveryCharacter() throws IOException, FontFormatException {
        Font font = Font.createFont(
                Font.TRUETYPE_FONT,
                Path.of("src/main/resources/dtlab/fonts/NotoSansSC-Regular.ttf").toFile());
        for (Lang lang : Lang.values()) {
            assertNone(
                    messages(lang).entrySet().stream()
                            .flatMap(entry -> entry.getValue()
                                    .codePoints()
                                    .filter(c -> !Character.isISOControl(c) && !font.canDisplay(c))
                                    .mapToObj(c -> entry.getKey() + ": " + Character.toString(c))),
                    "The bundled font lacks these characters. Reword the messages, or add the glyphs to the font.");
        }
    }
}
