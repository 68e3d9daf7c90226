package dtlab.window.export;

import dtlab.io.AtomicFile;
import dtlab.window.model.WindowContext;
import java.awt.image.BufferedImage;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javax.imageio.ImageIO;

/** Saves the window as it looks now, as a PNG. */
public final class Screenshot {
    private Screenshot() {}

    public static void take(WindowContext context) {
        BufferedImage image = of(context.stage().getScene().snapshot(null));
        context.prompts()
                .askSave(context.files().suggestedName("png"))
                .ifPresent(file -> context.session().attempt(() -> {
                    AtomicFile.write(file, out -> ImageIO.write(image, "png", out));
                    context.session().tell("ui.saved", file);
                }));
    }

    public static BufferedImage of(Image shot) {
        int width = (int) shot.getWidth();
        int height = (int) shot.getHeight();
        int[] pixels = new int[width * height];
        shot.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        return image;
    }
}
