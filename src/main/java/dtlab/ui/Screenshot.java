package dtlab.ui;

import dtlab.file.AtomicFile;
import java.awt.image.BufferedImage;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javax.imageio.ImageIO;

/** Saves the window as it looks now, as a PNG. */
final class Screenshot {
    private Screenshot() {}

    static void take(Desk desk) {
        BufferedImage image = of(desk.stage().getScene().snapshot(null));
        desk.prompts()
                .askSave(desk.files().suggestedName("png"))
                .ifPresent(file -> desk.session().attempt(() -> {
                    AtomicFile.write(file, out -> ImageIO.write(image, "png", out));
                    desk.session().tell("ui.saved", file);
                }));
    }

    static BufferedImage of(Image shot) {
        int width = (int) shot.getWidth();
        int height = (int) shot.getHeight();
        int[] pixels = new int[width * height];
        shot.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        return image;
    }
}
