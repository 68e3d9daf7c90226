package dtlab.export.movie;

import org.jcodec.common.model.Picture;

/** Converts RGB to the YUV of HD video: BT.709, limited range, one chroma sample for each square of four pixels. */
final class YuvConverter {
    private static final double RED = 0.2126;
    private static final double BLUE = 0.0722;

    private YuvConverter() {}

    /** Converts the macroblock at this column and row. Beyond the edge, the last pixels repeat. */
    static void convert(int[] rgb, int width, int column, int row, Picture into) {
        int height = rgb.length / width;
        for (int y = row * 16; y < row * 16 + 16; y += 2) {
            for (int x = column * 16; x < column * 16 + 16; x += 2) {
                double blueness = 0;
                double redness = 0;
                for (int corner = 0; corner < 4; corner++) {
                    int atX = x + corner % 2;
                    int atY = y + corner / 2;
                    int pixel = rgb[Math.min(atY, height - 1) * width + Math.min(atX, width - 1)];
                    int red = pixel >> 16 & 0xFF;
                    int blue = pixel & 0xFF;
                    double luma = RED * red + (1 - RED - BLUE) * (pixel >> 8 & 0xFF) + BLUE * blue;
                    // JCodec stores every sample less 128.
                    into.getPlaneData(0)[atY * into.getWidth() + atX] = (byte) Math.round(16 + luma * 219 / 255 - 128);
                    blueness += (blue - luma) / (1 - BLUE) / 4;
                    redness += (red - luma) / (1 - RED) / 4;
                }
                int index = (y / 2) * (into.getWidth() / 2) + x / 2;
                into.getPlaneData(1)[index] = (byte) Math.round(blueness * 112 / 255);
                into.getPlaneData(2)[index] = (byte) Math.round(redness * 112 / 255);
            }
        }
    }
}
