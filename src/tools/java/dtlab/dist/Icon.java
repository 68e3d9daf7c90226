package dtlab.dist;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** dtlab's icon, in each system's format: three lanes whose blocks have drifted apart, each with its frame marks. */
public final class Icon {
    private static final int[] LANE_COLOURS = {0xFF9147, 0x58A6FF, 0x3FCF9E};

    /** On a grid of 16, so that the smallest icon has sharp blocks. */
    private static final int[] BLOCK_LEFT = {10, 5, 8};

    private static final double[] MARK_GAP = {1.2, 1.2, 2.4};

    private Icon() {}

    /** Rewrites the window's icons. */
    public static void main(String[] args) throws IOException {
        for (int size : new int[] {32, 128}) {
            Files.write(Path.of("src/main/resources/dtlab/window/icon-" + size + ".png"), png(size));
        }
    }

    static byte[] png(int size) throws IOException {
        var image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.scale(size / 16.0, size / 16.0);
        pen.setColor(new Color(0x1A2029));
        pen.fill(new RoundRectangle2D.Double(0.5, 0.5, 15, 15, 6.5, 6.5));
        for (int lane = 0; lane < LANE_COLOURS.length; lane++) {
            double top = (size < 32 ? 2 : 2.5) + 4 * lane;
            pen.setColor(new Color(LANE_COLOURS[lane]));
            pen.fill(new RoundRectangle2D.Double(BLOCK_LEFT[lane] + 0.5 * Math.min(1, size / 32), top, 3, 3, 1, 1));
            for (double x = 2.4; x + 1 < BLOCK_LEFT[lane] + 0.5; x += MARK_GAP[lane]) {
                pen.fill(new Ellipse2D.Double(x, top + 1.1, 0.8, 0.8));
            }
        }
        pen.dispose();
        var bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    /** For Windows: a directory of 16-byte rows, then the pictures. */
    static byte[] ico() throws IOException {
        int[] sizes = {16, 24, 32, 48, 64, 256};
        ByteBuffer directory = ByteBuffer.allocate(6 + 16 * sizes.length).order(ByteOrder.LITTLE_ENDIAN);
        directory.putShort((short) 0).putShort((short) 1).putShort((short) sizes.length);
        var pictures = new ByteArrayOutputStream();
        for (int size : sizes) {
            byte[] png = png(size);
            // A side of 256 is written as 0. Then come no palette, one plane and 32 bits a pixel.
            directory
                    .put((byte) size)
                    .put((byte) size)
                    .putShort((short) 0)
                    .putShort((short) 1)
                    .putShort((short) 32);
            directory.putInt(png.length).putInt(directory.capacity() + pictures.size());
            pictures.write(png);
        }
        return ByteBuffer.allocate(directory.capacity() + pictures.size())
                .put(directory.array())
                .put(pictures.toByteArray())
                .array();
    }

    /** For macOS: a chunk of chunks, each of whose types stands for a size. */
    static byte[] icns() throws IOException {
        List<String> types = List.of("ic11", "ic12", "ic07", "ic08", "ic09", "ic10");
        var pictures = new ByteArrayOutputStream();
        for (int i = 0; i < types.size(); i++) {
            pictures.write(chunk(types.get(i), png(32 << i)));
        }
        return chunk("icns", pictures.toByteArray());
    }

    private static byte[] chunk(String type, byte[] data) {
        return ByteBuffer.allocate(8 + data.length)
                .put(type.getBytes(StandardCharsets.US_ASCII))
                .putInt(8 + data.length)
                .put(data)
                .array();
    }
}
