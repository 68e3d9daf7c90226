package dtlab.dist;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class IconTest {
    private static int width(byte[] file, int from, int length) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(file, from, length)).getWidth();
    }

    @Test
    void eachRowOfTheIcoPointsAtAPictureOfItsSize() throws IOException {
        ByteBuffer ico = ByteBuffer.wrap(Icon.ico()).order(ByteOrder.LITTLE_ENDIAN);
        assertEquals(6, ico.getShort(4));
        for (int row = 6; row < 6 + 6 * 16; row += 16) {
            int side = ico.get(row) == 0 ? 256 : ico.get(row);
            assertEquals(side, width(ico.array(), ico.getInt(row + 12), ico.getInt(row + 8)));
        }
    }

    @Test
    void eachChunkOfTheIcnsHasTheSizeOfItsType() throws IOException {
        var sides = new java.util.HashMap<>(
                Map.of("ic11", 32, "ic12", 64, "ic07", 128, "ic08", 256, "ic09", 512, "ic10", 1024));
        ByteBuffer icns = ByteBuffer.wrap(Icon.icns());
        assertEquals(icns.capacity(), icns.getInt(4));
        for (int at = 8; at < icns.capacity(); at += icns.getInt(at + 4)) {
            String type = new String(icns.array(), at, 4, StandardCharsets.US_ASCII);
            assertEquals(sides.remove(type), width(icns.array(), at + 8, icns.getInt(at + 4) - 8));
        }
        assertEquals(Map.of(), sides);
    }
}
