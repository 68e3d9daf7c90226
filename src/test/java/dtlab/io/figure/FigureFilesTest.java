package dtlab.io.figure;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.text.InputError;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FigureFilesTest {
    @TempDir
    Path folder;

    private Path file(String bytes) throws IOException {
        return Files.writeString(folder.resolve("some.yaml"), bytes, ISO_8859_1);
    }

    private void refused(String bytes, String cause) throws IOException {
        Path file = file(bytes);
        String message = assertThrows(InputError.class, () -> FigureFiles.experiment(file, 1 << 20))
                .getMessage();
        assertTrue(message.startsWith(file.toString()) && message.contains(cause), message);
        assertTrue(FigureFiles.isFigure(file));
    }

    private static String packed(String text) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new DeflaterOutputStream(bytes)) {
            out.write(text.getBytes(ISO_8859_1));
        }
        return bytes.toString(ISO_8859_1);
    }

    private static String chunk(String content) {
        var sum = new CRC32();
        sum.update(content.getBytes(ISO_8859_1));
        ByteBuffer chunk = ByteBuffer.allocate(content.length() + 8).putInt(content.length() - 4);
        return new String(
                chunk.put(content.getBytes(ISO_8859_1))
                        .putInt((int) sum.getValue())
                        .array(),
                ISO_8859_1);
    }

    private static String png(String keyword, String text) throws IOException {
        return "\211PNG\r\n\032\n" + chunk("iTXt" + keyword + "\0\1\0en\0\0" + packed(text)) + chunk("IEND");
    }

    @Test
    void aCompressedChunkIsRead() throws IOException {
        assertEquals(Optional.of("fps: 30"), FigureFiles.experiment(file(png(FigureFiles.KEY, "fps: 30")), 99));
        refused(png("Comment", "fps: 30"), "carries no experiment");
    }

    @Test
    void whatUnpacksBeyondTheLimitIsRefused() throws IOException {
        String large = " ".repeat(2 << 20);
        refused(png(FigureFiles.KEY, large), "1 MB");
        refused(
                "%PDF-1.4\n1 0 obj<</Filter/FlateDecode/dtlab-experiment true>>stream\n" + packed(large)
                        + "\nendstream\n%%EOF",
                "1 MB");
    }

    @Test
    void entitiesAreRefusedAndNoOtherFileIsRead() throws IOException {
        refused("<!DOCTYPE svg [<!ENTITY a 'b'>]><svg>&a;</svg>", "entities");
        Path dtd = Files.writeString(folder.resolve("other.dtd"), "not a DTD");
        refused("<!DOCTYPE svg SYSTEM '" + dtd.toUri() + "'><svg/>", "carries no experiment");
    }

    @Test
    void otherPicturesAreNamed() throws IOException {
        refused("GIF89a", "GIF files");
        refused("\377\330\377\340", "JPEG files");
        refused("\0\0\0\030ftypisom", "MP4 files");
    }

    @Test
    void yamlIsNoFigureWhateverItMentions() throws IOException {
        assertFalse(FigureFiles.isFigure(file("%YAML 1.2\n---\ntitle: <svg> %PDF-")));
        assertFalse(FigureFiles.isFigure(folder));
    }
}
