package dtlab.export.still;

import static dtlab.export.still.SvgMarkup.number;

import dtlab.core.draw.figure.Drawing;
import dtlab.core.draw.figure.FigureMetadata;
import dtlab.io.figure.FigureFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** Writes a drawing as an SVG that needs no other file, with its title and experiment embedded. */
public final class SvgWriter {
    private SvgWriter() {}

    /** The stream stays open. */
    public static void write(Drawing drawing, int widthPixels, FigureMetadata metadata, OutputStream out)
            throws IOException {
        var surface = new SvgSurface();
        drawing.painter().accept(surface);
        String svg = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                + "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\""
                + " width=\"" + widthPixels + "\" height=\"" + number(drawing.height() * widthPixels / drawing.width())
                + "\" viewBox=\"0 0 " + number(drawing.width()) + " " + number(drawing.height())
                + "\" xml:lang=\"" + metadata.lang().code() + "\" role=\"img\" stroke-linejoin=\"bevel\">\n"
                + "<title>" + SvgMarkup.text(metadata.title()) + "</title>\n"
                + "<desc>" + SvgMarkup.text(metadata.description()) + "</desc>\n";
        write(svg, out);
        writeMetadata(metadata, out);
        write(surface.finish() + "</svg>\n", out);
        out.flush();
    }

    /** Embeds the experiment as text, which reads well in a diff, or as Base64 if XML cannot hold one of its characters. */
    private static void writeMetadata(FigureMetadata metadata, OutputStream out) throws IOException {
        write("<metadata><" + FigureFiles.KEY + " xmlns=\"urn:dtlab\" xml:space=\"preserve\"", out);
        if (metadata.experiment().codePoints().allMatch(SvgMarkup::allowed)) {
            write(">", out);
            for (byte[] piece : metadata.experimentBytes(SvgMarkup::text)) {
                out.write(piece);
            }
        } else {
            write(" encoding=\"base64\">", out);
            out.write(Base64.getEncoder().encode(metadata.experiment().getBytes(StandardCharsets.UTF_8)));
        }
        write("</" + FigureFiles.KEY + "></metadata>\n", out);
    }

    private static void write(String text, OutputStream out) throws IOException {
        out.write(text.getBytes(StandardCharsets.UTF_8));
    }
}
