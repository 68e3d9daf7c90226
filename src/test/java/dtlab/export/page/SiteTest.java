package dtlab.export.page;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.cli.Outcome;
import dtlab.core.format.ExperimentReader;
import dtlab.core.text.Resources;
import dtlab.io.Zips;
import dtlab.io.document.ExperimentFiles;
import dtlab.web.Pages;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

class SiteTest {
    private static final String WALK = "scene: run\nduration: 1\nlanes: [{id: a}]\n";

    @TempDir
    Path folder;

    private Path lesson;

    @BeforeEach
    void makeALesson() throws IOException {
        lesson = Files.createDirectory(folder.resolve("week 1, jump"));
        Files.writeString(lesson.resolve("walk.yaml"), WALK);
        Files.writeString(folder.resolve("outside.yaml"), WALK);
        Files.writeString(folder.resolve("frames.csv"), "16\n17\n");
        page("[Run](walk.yaml)");
    }

    private void page(String text) throws IOException {
        Files.writeString(lesson.resolve("en.md"), "# A <b> & 跳\n\n## One\n\n" + text + "\n");
    }

    private Outcome publish(Path source) {
        return Outcome.of(
                "site", source.toString(), "-o", folder.resolve("site").toString());
    }

    private void assertRefused(Path source, String... words) {
        Outcome outcome = publish(source);
        assertEquals(2, outcome.status());
        for (String each : words) {
            assertTrue(outcome.err().contains(each), outcome.err());
        }
        assertFalse(Files.exists(folder.resolve("site")));
    }

    @Test
    void byDefaultItHoldsTheCourseAndTheExamplesAndNoNotes() throws IOException {
        Unpacked site = Unpacked.of(Pages.site(folder));
        assertEquals(
                Resources.text("lessons/index.txt").strip().replace('\n', '/'),
                site.data().get("lessons"));
        Map<?, ?> files = site.files();
        assertTrue(files.keySet()
                .containsAll(List.of(
                        "lessons/02-multiply-by-dt/zh.md",
                        "lessons/02-multiply-by-dt/one-frame.yaml",
                        "examples/four-devices.yaml",
                        "text/ui_zh.properties")));
        String written = Resources.text("lessons/02-multiply-by-dt/en.md");
        String published = (String) files.get("lessons/02-multiply-by-dt/en.md");
        assertTrue(written.contains("<!--"));
        assertFalse(published.contains("<!--"));
        assertEquals(written.lines().count(), published.lines().count());
        assertTrue(Outcome.of("run", folder.resolve("site/index.html").toString())
                .err()
                .contains("a whole site"));
    }

    @Test
    void aTeachersLessonTakesAlongOnlyWhatStudentsSee() throws IOException {
        page("<!-- SECRET [key](key.yaml) ![](key.png) $z^9$ -->\n\n[Run](own.yaml) $x^2$\n\n$$y_1$$\n\n![A](./a.png)");
        Files.writeString(lesson.resolve("own.yaml"), "# SECRET\nframes: {file: times.csv}\n" + WALK);
        Files.writeString(lesson.resolve("times.csv"), "16\n17\n");
        Files.writeString(lesson.resolve("key.yaml"), "title: SECRET\n" + WALK);
        Files.write(
                lesson.resolve("a.png"), Resources.bytes("window/icon-32.png").orElseThrow());
        Unpacked site = Unpacked.of(Pages.site(folder, lesson.toString(), "3", lesson.toString()));
        assertEquals("week 1, jump/03-step-factor", site.data().get("lessons"));
        Map<?, ?> files = site.files();
        assertEquals("03-step-factor", files.get("lessons/index.txt"));
        assertEquals(
                List.of("lessons/week 1, jump/en.md", "lessons/week 1, jump/own.yaml", "pictures/week 1, jump/./a.png"),
                files.keySet().stream()
                        .map(String::valueOf)
                        .filter(path -> path.contains("week"))
                        .toList());
        assertFalse(site.json().contains("SECRET")
                || site.html().contains("SECRET")
                || site.json().contains("z^9"));
        assertTrue(files.containsKey("formulas/inline/x^2") && files.containsKey("formulas/display/y_1"));
        assertEquals(
                ExperimentFiles.read(lesson.resolve("own.yaml")),
                ExperimentReader.parse((String) files.get("lessons/week 1, jump/own.yaml"), "own.yaml", null));
    }

    @Test
    void nothingComesFromOutsideTheLessonsFolder() throws IOException {
        page("[Run](../outside.yaml)");
        assertRefused(lesson, "en.md", "../outside.yaml", "outside the lesson's folder");
        Path zip = Files.write(
                folder.resolve("all.zip"), Zips.of("a/en.md", "# A\n\n[Run](../b/walk.yaml)\n", "b/walk.yaml", WALK));
        assertRefused(zip, "../b/walk.yaml", "outside the lesson's folder");
        page("[Run](walk.yaml)");
        Files.writeString(lesson.resolve("walk.yaml"), "frames: {file: ../frames.csv}\n" + WALK);
        assertRefused(lesson, "../frames.csv", "outside");
        Files.writeString(folder.resolve("Own.js"), "function update(dt) {}\n");
        Files.writeString(lesson.resolve("walk.yaml"), "lanes: [{id: a, script: ../Own.js}]\n");
        assertRefused(lesson, "../Own.js", "outside");
        page("![](../a.png)");
        assertRefused(lesson, "../a.png");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkThatLeadsOutIsRefused() throws IOException {
        Files.createSymbolicLink(lesson.resolve("link.yaml"), folder.resolve("outside.yaml"));
        page("[Run](link.yaml)");
        assertRefused(lesson, "link.yaml", "a link to a file outside");
        Files.delete(lesson.resolve("en.md"));
        Files.createSymbolicLink(lesson.resolve("en.md"), Files.writeString(folder.resolve("diary.md"), "# Diary\n"));
        assertRefused(lesson, "en.md", "a link to a file outside");
    }

    @Test
    void twoLessonsOfOneNameAreRefused() throws IOException {
        Path twin = Files.createDirectories(folder.resolve("other/week 1, jump"));
        Files.writeString(twin.resolve("en.md"), "# Twin\n");
        assertRefused(folder, "have the same name");
    }

    @Test
    void itReplacesOnlyItsOwnPageAndOnlyWhole() throws IOException {
        Path index = Files.createDirectory(folder.resolve("site")).resolve("index.html");
        Files.writeString(index, "<html>My home page");
        assertTrue(publish(lesson).err().contains("not a site that dtlab wrote"));
        Path mine = Files.move(index, index.resolveSibling("home.html"));
        assertEquals(0, publish(lesson).status());
        Object course = Unpacked.of(index).data().get("course");
        page("Corrected. [Run](walk.yaml)");
        assertEquals(0, publish(lesson).status());
        Unpacked second = Unpacked.of(index);
        assertTrue(second.json().contains("Corrected."));
        assertEquals(course, second.data().get("course"));
        page("[Run](missing.yaml)");
        assertEquals(2, publish(lesson).status());
        assertEquals(second, Unpacked.of(index));
        assertEquals("<html>My home page", Files.readString(mine));
        assertEquals(2, index.getParent().toFile().list().length);
        assertTrue(Outcome.of("site", "1", "-o", mine.toString()).err().contains("goes into a folder"));
    }

    @Test
    void aZipIsAScormPackage() throws Exception {
        try (var zip = new ZipFile(Pages.scorm(folder, lesson.toString()).toFile())) {
            assertEquals(
                    List.of("imsmanifest.xml", "index.html"),
                    zip.stream().map(ZipEntry::getName).toList());
            Document manifest = DocumentBuilderFactory.newDefaultNSInstance()
                    .newDocumentBuilder()
                    .parse(zip.getInputStream(zip.getEntry("imsmanifest.xml")));
            assertEquals("1.2", first(manifest, "schemaversion").getTextContent());
            assertEquals("A <b> & 跳", first(manifest, "title").getTextContent());
            Element resource = first(manifest, "resource");
            assertEquals(first(manifest, "item").getAttribute("identifierref"), resource.getAttribute("identifier"));
            assertEquals("sco", resource.getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype"));
            byte[] page = zip.getInputStream(zip.getEntry(resource.getAttribute("href")))
                    .readAllBytes();
            assertEquals(
                    "true",
                    new Unpacked(new String(page, StandardCharsets.UTF_8))
                            .data()
                            .get("scorm"));
        }
    }

    private static Element first(Document document, String name) {
        return (Element) document.getElementsByTagName(name).item(0);
    }
}
