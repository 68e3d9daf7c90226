package dtlab.export.movie;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A looping GIF, written patch by patch through ImageIO. The first patch sets the size and the colours. */
final class GifStream {
    /** A picture to be laid over what is already shown. */
    record Patch(int x, int y, BufferedImage image) {}

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream stream;
    private boolean first = true;

    GifStream(OutputStream out) throws IOException {
        stream = new MemoryCacheImageOutputStream(out);
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    void add(Patch patch, int hundredths) throws IOException {
        BufferedImage image = patch.image();
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), options);
        var root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        child(
                root,
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition", patch.x(),
                        "imageTopPosition", patch.y(),
                        "imageWidth", image.getWidth(),
                        "imageHeight", image.getHeight(),
                        "interlaceFlag", false));
        child(
                root,
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        false,
                        "transparentColorFlag",
                        true,
                        "transparentColorIndex",
                        GifPalette.UNCHANGED,
                        "delayTime",
                        hundredths));
        if (first) {
            IIOMetadataNode extensions = child(root, "ApplicationExtensions", Map.of());
            // Sub-block 1 holds the number of repeats, where 0 means for ever.
            child(extensions, "ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                    .setUserObject(new byte[] {1, 0, 0});
        }
        metadata.setFromTree(root.getNodeName(), root);
        writer.writeToSequence(new IIOImage(image, null, metadata), options);
        stream.flush();
        first = false;
    }

    /** Ends the GIF and leaves the caller's stream open. */
    void finish() throws IOException {
        writer.endWriteSequence();
        stream.close();
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name, Map<String, Object> attributes) {
        var node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        parent.appendChild(node);
        return node;
    }
}
