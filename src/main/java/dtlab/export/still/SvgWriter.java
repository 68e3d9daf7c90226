package dtlab.export.still;

import static dtlab.export.still.SvgMarkup.number;

import dtlab.core.draw.figure.Drawing;
import dtlab.core.draw.figure.FigureMetadata;
import dtlab.io.figure.FigureFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** Writes a drawing as an SVG that needs no other file, with its stamp. */
public final class SvgWriter {
    private SvgWriter() {}

    /** The stream stays open. */
    public static void write(Drawing drawing, int widthPixels, FigureMetadata stamp, OutputStream out)
            throws IOException {
        var surface = new SvgSurface();
        drawing.painter().accept(surface);
        String svg = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                + "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\""
                + " width=\"" + widthPixels + "\" height=\"" + number(drawing.height() * widthPixels / drawing.width())
                + "\" viewBox=\"0 0 " + number(drawing.width()) + " " + number(drawing.height())
                + "\" xml:lang=\"" + stamp.lang().code() + "\" role=\"img\" stroke-linejoin=\"bevel\">\n"
                + "<title>" + SvgMarkup.text(stamp.title()) + "</title>\n"
                + "<desc>" + SvgMarkup.text(stamp.description()) + "</desc>\n";
        write(svg, out);
        metadata(stamp, out);
        write(surface.finish() + "</svg>\n", out);
        out.flush();
    }

    /** Readable, and so good in a diff, unless it has a character that XML cannot hold. */
    private static void metadata(FigureMetadata stamp, OutputStream out) throws IOException {
        write("<metadata><" + FigureFiles.KEY + " xmlns=\"urn:dtlab\" xml:space=\"preserve\"", out);
        if (stamp.experiment().codePoints().allMatch(SvgMarkup::allowed)) {
            write(">", out);
            for (byte[] piece : stamp.experimentBytes(SvgMarkup::text)) {
                out.write(piece);
            }
        } else {
            write(" encoding=\"base64\">", out);
            out.write(Base64.getEncoder().encode(stamp.experiment().getBytes(StandardCharsets.UTF_8)));
        }
        write("</" + FigureFiles.KEY + "></metadata>\n", out);
    }

    private static void write(String text, OutputStream out) throws IOException {
        out.write(text.getBytes(StandardCharsets.UTF_8));
    }
}
