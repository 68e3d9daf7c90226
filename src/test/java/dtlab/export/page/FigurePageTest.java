package dtlab.export.page;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.cli.Outcome;
import dtlab.core.experiment.Experiment;
import dtlab.core.format.Examples;
import dtlab.core.format.ExperimentReader;
import dtlab.core.format.ExperimentWriter;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import dtlab.export.font.FontFile;
import dtlab.io.capture.Captures;
import dtlab.io.document.ExperimentFiles;
import dtlab.web.Pages;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FigurePageTest {
    private static final String TITLE = "</title></script><!-- <script>鼎 & \"x\"";

    @TempDir
    static Path folder;

    private static Path source;
    private static Unpacked page;

    @BeforeAll
    static void render() throws IOException {
        source = Files.writeString(
                folder.resolve("walk.yaml"),
                "title: '" + TITLE + "'\nscene: run\nduration: 1\nlanes:\n"
                        + "  - {id: a, label: '</noscript><img src=x>', fps: 30}\n  - {id: b, fps: 10}\n");
        page = Unpacked.of(Pages.figure(folder, source.toString()));
    }

    private static Outcome render(String output, String... options) {
        return Outcome.of(Stream.concat(
                        Stream.of(
                                "render",
                                source.toString(),
                                "-o",
                                folder.resolve(output).toString()),
                        Stream.of(options))
                .toArray(String[]::new));
    }

    private static Outcome run(String html) throws IOException {
        return Outcome.of(
                "run", Files.writeString(folder.resolve("changed.html"), html).toString(), "--format=json");
    }

    @Test
    void byDefaultItHasEverySliderAndFollowsItsReader() throws IOException {
        assertEquals(
                Map.of("kind", "figure", "sliders", "fps,clamp,timeScale,stall", "lang", "", "theme", "", "hide", ""),
                page.data());
    }

    @Test
    void theAuthorsChoicesReachThePage() throws IOException {
        assertEquals(
                new Outcome(0, "", ""),
                render(
                        "x.HTM",
                        "--sliders=clamp，FPS",
                        "--hide=code,title",
                        "--theme=dark",
                        "--lang",
                        "zh",
                        "--lanes=b",
                        "--view=area"));
        assertEquals(
                Map.of("kind", "figure", "sliders", "clamp,fps", "lang", "zh", "theme", "dark", "hide", "title,code"),
                Unpacked.of(folder.resolve("x.HTM")).data());
        Experiment carried = ExperimentFiles.read(folder.resolve("x.HTM"));
        assertEquals("area", Names.of(carried.presentation().view()));
        assertEquals(
                List.of("b"), carried.lanes().stream().map(lane -> lane.id()).toList());
    }

    @Test
    void optionsThatMeanNothingAreWarnedOfOrRefused() throws IOException {
        Outcome warned = render("x.html", "--width=3", "--at=99", "--plots=x", "--sliders=none");
        assertEquals(0, warned.status(), warned.err());
        assertEquals(
                3,
                warned.err()
                        .lines()
                        .filter(line -> line.contains("means nothing for a web page"))
                        .count());
        assertEquals("", Unpacked.of(folder.resolve("x.html")).data().get("sliders"));
        assertTrue(render("x.svg", "--sliders=fps").err().contains("--sliders is only for a web page"));
        Map.of(
                        "--theme=greyscale",
                        "cannot be greyscale",
                        "--lanes=none",
                        "needs a lane",
                        "--sliders=speed",
                        "timeScale")
                .forEach((option, words) -> {
                    Outcome refused = render("no.html", option);
                    assertEquals(2, refused.status());
                    assertTrue(refused.err().contains(words), refused.err());
                });
        assertFalse(Files.exists(folder.resolve("no.html")));
    }

    @Test
    void aUsersWordsStayText() {
        assertFalse(page.html().contains("<img") || page.html().contains("<!--"));
        assertTrue(
                page.html()
                        .contains(
                                "<title>&#60;/title&#62;&#60;/script&#62;&#60;!-- &#60;script&#62;&#40718; &#38; &#34;x&#34;</title>"));
        assertEquals(
                TITLE,
                ExperimentFiles.read(folder.resolve("figure.html")).title().in(Lang.EN));
    }

    @Test
    void theFontsHoldTheWordsThatCanAppearAndTheLicencesGoAlong() throws IOException {
        for (String face : List.of("regular", "bold")) {
            FontFile font = FontFile.read(new ByteArrayInputStream(page.block("font-" + face)));
            "A~×鼎帧".chars().forEach(character -> assertNotEquals(0, font.glyph(character), face + (char) character));
            assertEquals(0, font.glyph('鲸'));
        }
        for (String words : List.of("TeaVM", "Apache License", "Atlassian", "SIL OPEN FONT LICENSE", "JetBrains")) {
            assertTrue(page.html().contains(words), words);
        }
    }

    /** Pages differ by their text, and by the characters that their fonts must have. */
    @Test
    void everyExampleFitsInTwoMegabytes() throws IOException {
        List<String> all = Examples.names().stream()
                .map(name -> ExperimentWriter.yaml(Examples.load(name)))
                .toList();
        String longest = Collections.max(all, Comparator.comparing(String::length));
        String richest = Collections.max(
                all, Comparator.comparing(text -> text.chars().distinct().count()));
        var out = new ByteArrayOutputStream();
        new WebPage("figure", Lang.ZH, "帧".repeat(100), List.of("帧".repeat(1000)))
                .experiment(longest + richest)
                .writeTo(out);
        assertTrue(out.size() <= 2_000_000, out.size() + " bytes");
    }

    @Test
    void aUsersOwnFramesCanMakeItLargerAndThatIsSaid() throws IOException {
        String frames = new Random(1)
                .doubles(150_000, 0.01, 0.02)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(", "));
        Path file = Files.writeString(
                folder.resolve("long.yaml"), "scene: run\nduration: 1\nframes: [" + frames + "]\nlanes: [{id: a}]\n");
        Outcome outcome = Outcome.of(
                "render", file.toString(), "-o", folder.resolve("long.html").toString());
        assertEquals(0, outcome.status(), outcome.err());
        assertTrue(outcome.err().contains("which is over 2 MB"), outcome.err());
    }

    @Test
    void itCarriesItsExperimentThroughAnEditor() throws IOException {
        Experiment expected = ExperimentFiles.read(source);
        String html = page.html();
        Path file = folder.resolve("saved.txt");
        for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "GB18030", "windows-1252")) {
            Files.write(
                    file,
                    (charset.startsWith("UTF") ? "\uFEFF" + html : html + "é").getBytes(Charset.forName(charset)));
            assertEquals(expected, ExperimentFiles.read(file), charset);
        }
        for (String changed : List.of(
                html.replace("\n", "\r\n"),
                "\n<!-- saved from url=(0014)about:internet -->\n" + html.substring(html.indexOf("<html")),
                html.replace(
                        "<script type=\"application/gzip\" id=\"dtlab-experiment\">H4",
                        "<SCRIPT\n  ID='dtlab-experiment'\n  type=application/gzip\n>\n  H\n  4"))) {
            assertEquals(expected, ExperimentFiles.read(Files.writeString(file, changed)));
        }
        assertFalse(ExperimentFiles.isOwnFile(file) || Captures.isCapture(file));
        assertEquals("10", run(html).json("/lanes/1/frames"));
    }

    @Test
    void otherPagesAndDamagedOnesAreRefusedInWords() throws IOException {
        assertTrue(run("<!doctype html><p>A handout <svg></svg>").err().contains("carries no experiment"));
        String start = "id=\"dtlab-experiment\">";
        String head = page.html().substring(0, page.html().indexOf(start) + start.length());
        for (String rest : List.of("H4sIAAAA", "H4sIAAAA</script>", "=A=</script>", "</script>")) {
            assertTrue(run(head + rest).err().contains("damaged or cut short"), rest);
        }
        var bomb = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(bomb)) {
            for (long left = ExperimentReader.MAX_BYTES; left >= 0; left -= 1 << 20) {
                out.write(new byte[1 << 20]);
            }
        }
        assertTrue(run(head + Base64.getEncoder().encodeToString(bomb.toByteArray()) + "</script>")
                .err()
                .contains("larger than the limit"));
    }
}
