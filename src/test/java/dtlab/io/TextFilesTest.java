package dtlab.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.text.InputError;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFilesTest {
    private static String refusal(byte[] bytes) {
        return assertThrows(InputError.class, () -> TextFiles.decode(bytes)).getMessage();
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1252, Teacher’s demo",
        "windows-1252, Größe",
        "windows-1252, Maße für Übung 3",
        "windows-1252, Opções",
        "windows-1252, « Saut » à 60 Hz",
        "windows-1252, 45° – 2 m/s²",
        "windows-1252, ¿Qué pasó?",
        "GBK, 跳跃",
        "GBK, 帧",
        "GBK, 每帧",
        "UTF-8, é ü µ ½",
        "UTF-8, где",
        "UTF-8, Teacherʼs",
        "GBK, 累加",
        "GBK, 用dt缩放",
        "GBK, Δt×2",
        "GBK, 固定時間步長",
        "GBK, 王鑫",
        "Big5, 跳躍實驗",
        "Big5, 固定時間步長",
        "Big5, 遊戲",
        "Shift_JIS, ジャンプの実験",
        "EUC-KR, 점프 실험",
        "windows-1251, Прыжок",
        "windows-1250, Stały krok czasu i prędkość",
        "windows-1254, Zıplama",
        "windows-1253, Σταθερό βήμα χρόνου"
    })
    void readsATitleAndWritesItBackInItsEncoding(String encoding, String title) {
        Charset charset = Charset.forName(encoding);
        byte[] saved = ("title: " + title + "\r\nfps: 30\r\n").getBytes(charset);
        assertEquals("title: " + title + "\nfps: 30\n", TextFiles.decode(saved));
        assertArrayEquals(
                ("title: " + title + "\r\nfps: 60\r\n").getBytes(charset),
                TextFiles.encodeLike(saved, "title: " + title + "\nfps: 60\n"));
    }

    /** Every four characters in a row of the manual's Chinese page, as if they were a file's only Chinese. */
    @Test
    void shortTitlesInGbkAreReadAsGbk() throws IOException {
        List<String> titles = Pattern.compile("\\p{IsHan}{4}")
                .matcher(Files.readString(Path.of("docs/README.zh.md")))
                .results()
                .map(MatchResult::group)
                .toList();
        assertTrue(titles.size() > 100);
        for (String title : titles) {
            assertEquals("title: " + title, TextFiles.decode(("title: " + title).getBytes(Charset.forName("GBK"))));
        }
    }

    @Test
    void aCloseCallIsRefusedWithBothEncodings() {
        assertEquals(
                "this is not UTF-8, and could be Windows-1251 or Windows-1253; save it as UTF-8",
                refusal("title: Από".getBytes(Charset.forName("windows-1253"))));
    }

    @Test
    void aStrayByteInUtf8IsRefusedAtItsLine() {
        var joined = new ByteArrayOutputStream();
        joined.writeBytes("title: Größe für später\nfps: 30\n".getBytes(UTF_8));
        joined.writeBytes("# café\n".getBytes(ISO_8859_1));
        assertEquals(
                3,
                assertThrows(InputError.class, () -> TextFiles.decode(joined.toByteArray()))
                        .line());
    }

    @Test
    void aCharacterThatTheEncodingLacksIsNotWrittenAsAQuestionMark() {
        assertEquals(
                "the file is saved as windows-1252, which has no \"跳\"; save it as UTF-8 first",
                assertThrows(
                                InputError.class,
                                () -> TextFiles.encodeLike("// Größe".getBytes(ISO_8859_1), "// Größe 跳"))
                        .getMessage());
    }

    @Test
    void aFileThatIsNoTextIsNamedForWhatItIs(@TempDir Path folder) throws IOException {
        Map.of(
                        "%PDF-1.7\n", "a PDF document",
                        "{\\rtf1\\ansi x += 5}", "an RTF document",
                        "Rar!\u001A\u0007\0", "a RAR archive",
                        "7z\u00BC\u00AF'\u001C", "a 7z archive",
                        "\u00FF\u00D8\u00FF\u00E0", "a JPEG picture",
                        "GIF89a\1\0", "a GIF picture")
                .forEach((start, kind) ->
                        assertTrue(refusal(start.getBytes(ISO_8859_1)).startsWith("this is " + kind), kind));
        assertTrue(refusal(Zips.of("[Content_Types].xml", "", "word/document.xml", ""))
                .contains("a Word document"));
        assertTrue(refusal(Zips.of("[Content_Types].xml", "", "xl/workbook.xml", ""))
                .contains("an Excel workbook"));
        assertTrue(refusal(Zips.of("word/main.py", "")).contains("a zip archive"));
        assertEquals("BMI = 5", TextFiles.decode("BMI = 5".getBytes(UTF_8)));
        Path large = Files.writeString(folder.resolve("a.txt"), "%PDF-" + "x".repeat(100));
        assertTrue(assertThrows(InputError.class, () -> TextFiles.read(large, 50))
                .getMessage()
                .contains("a PDF document"));
    }

    @ParameterizedTest
    @CsvSource({
        "GBK, 谢伟, 张三",
        "Big5, 陳小明, 林雅婷",
        "IBM437, Müller, José",
        "IBM866, Иванов, Петров",
        "windows-31j, さくら, 山田"
    })
    void namesInAZipAreJudgedTogether(String encoding, String first, String second) {
        byte[] zip = Zips.withNamesIn(Charset.forName(encoding), "1/" + first + ".txt", "", "2/" + second + ".txt", "");
        assertEquals(
                List.of("1/" + first + ".txt", "2/" + second + ".txt"),
                Archive.of(zip).entries().stream().map(Archive.Entry::name).toList());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aNameInGbkOnDiskIsShownAndFoundByWhatItSays(@TempDir Path folder) throws IOException {
        Path gbk = Files.writeString(Path.of(URI.create(folder.toUri() + "%D5%C5%C8%FD.txt")), "");
        assertEquals(folder + "/张三.txt", FileNames.show(gbk));
        assertEquals(gbk, FileNames.resolve(folder, "张三.txt"));
        Files.writeString(Path.of(URI.create(folder.toUri() + "%E5%BC%A0%E4%B8%89.txt")), "");
        assertEquals(folder + "/%D5%C5%C8%FD.txt", FileNames.show(gbk));
        assertEquals(gbk, FileNames.resolve(folder, "%D5%C5%C8%FD.txt"));
    }
}
