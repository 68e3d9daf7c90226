package dtlab.core.lesson.picture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dtlab.core.text.InputError;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

class PictureFileTest {
    private static PictureHeader header(byte[] bytes) {
        return PictureFile.read(file -> bytes, "a.png").header();
    }

    private static void assertRefused(String words, byte[] bytes) {
        String message = assertThrows(InputError.class, () -> header(bytes)).getMessage();
        assertTrue(message.contains(words), message);
    }

    @Test
    void theContentSaysWhatItIs() {
        for (String format : List.of("png", "jpeg", "gif")) {
            byte[] bytes = Pictures.of(format, 300, 20);
            assertEquals(new PictureHeader("image/" + format, 300, 20, 1, 0), header(bytes));
            assertRefused("damaged", Arrays.copyOf(bytes, 9));
        }
        assertRefused("not a PNG", "<svg/>".getBytes(StandardCharsets.UTF_8));
        assertRefused("not a PNG", new byte[0]);
    }

    @Test
    void aPhotographKnowsWhichWayIsUp() {
        byte[] jpeg = Pictures.of("jpeg", 30, 20);
        var photo = new ByteArrayOutputStream();
        // An Exif segment whose one entry is orientation 6, in Intel's byte order.
        photo.writeBytes(HexFormat.of()
                .parseHex("ffd8ffe10022457869660000" + "49492a0008000000" + "0100" + "120103000100000006000000"
                        + "00000000"));
        photo.write(jpeg, 2, jpeg.length - 2);
        assertEquals(new PictureHeader("image/jpeg", 30, 20, 1, 1), header(photo.toByteArray()));
    }

    @Test
    void tooManyPixelsAreRefusedBeforeAnyIsDecoded() {
        byte[] png = Pictures.of("png", 1, 1);
        ByteBuffer.wrap(png).putInt(16, 65_536).putInt(20, 65_536);
        assertRefused("65536 by 65536", png);
        // 1000 by 1000 pixels, and 101 empty frames.
        assertRefused(
                "101 frames",
                HexFormat.of().parseHex("474946383961e803e803000000" + "2c0000000001000100000200".repeat(101) + "3b"));
    }

    @Test
    void anAddressOutsideTheFolderIsNeverAskedFor() {
        for (String address : List.of(
                "../a.png",
                "a/../../b.png",
                "..\\a.png",
                "/a.png",
                "\\\\server\\a.png",
                "C:a.png",
                "file:a.png",
                "https://example.invalid/a.png",
                "")) {
            String message = assertThrows(InputError.class, () -> PictureFile.read(file -> fail(file), address))
                    .getMessage();
            assertTrue(message.contains("in the lesson's folder"), message);
        }
        PictureFile.read(file -> file.equals("img/a.png") ? Pictures.of("png", 1, 1) : fail(file), ".\\img\\a.png");
    }
}
