package dtlab.export.still;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.figure.Drawing;
import dtlab.core.draw.figure.FigureMetadata;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.FontFace;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.experiment.Experiment;
import dtlab.core.format.Examples;
import dtlab.core.format.ExperimentWriter;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.export.font.FontFile;
import dtlab.export.font.Glyph;
import dtlab.io.document.ExperimentFiles;
import dtlab.io.figure.FigureFiles;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class StillsTest {
    private static final String WORDS = "一样 <b> & \"fi\" ]]>";
    private static final Experiment EXPERIMENT = Examples.load("five-ways");
    private static final FigureMetadata METADATA =
            new FigureMetadata(WORDS, "a\0b", Lang.ZH, ExperimentWriter.yaml(EXPERIMENT));
    private static final Drawing DRAWING = new Drawing(200, 100, surface -> {
        surface.fillRect(0, 0, 200, 100, 0x00FFFFFF);
        surface.clip(new Box(0, 0, 50, 100));
        surface.fillRect(10, 10, 100, 80, 0x80FF0000);
        surface.unclip();
        surface.stroke(new double[] {60, 5, 190, 5, Double.NaN, 0}, 2, true, 0xFF0000FF);
        surface.text(WORDS, 60, 30, TextStyle.SMALL, 0xFF000000);
        surface.text("x😀\1\uD800é汉", 60, 60, TextStyle.CODE, 0xFF000000);
    });

    @TempDir
    Path folder;

    private static byte[] bytes(String format, FigureMetadata metadata) throws IOException {
        var out = new ByteArrayOutputStream();
        switch (format) {
            case "PNG" -> PngWriter.write(DRAWING, 400, 300, metadata, out);
            case "SVG" -> SvgWriter.write(DRAWING, 400, metadata, out);
            default -> PdfWriter.write(DRAWING, 400, metadata, out);
        }
        return out.toByteArray();
    }

    private Experiment read(byte[] bytes) throws IOException {
        return ExperimentFiles.read(Files.write(folder.resolve("figure"), bytes));
    }

    @ParameterizedTest
    @ValueSource(strings = {"PNG", "SVG", "PDF"})
    void aFigureRepeatsItsBytesAndGivesBackItsExperiment(String format) throws IOException {
        assertArrayEquals(bytes(format, METADATA), bytes(format, METADATA));
        assertEquals(EXPERIMENT, read(bytes(format, METADATA)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"PNG", "SVG", "PDF"})
    void aFigureCutShortOrWithoutAnExperimentIsRefused(String format) throws IOException {
        byte[] whole = bytes(format, METADATA);
        for (int length = 8; length < whole.length - 2; length += 97) {
            byte[] part = Arrays.copyOf(whole, length);
            String message = assertThrows(InputError.class, () -> read(part)).getMessage();
            assertTrue(message.contains(format + " file is damaged"), message);
        }
        byte[] unmarked = new String(whole, ISO_8859_1)
                .replace(FigureFiles.KEY, "other-experiment")
                .getBytes(ISO_8859_1);
        String message = assertThrows(InputError.class, () -> read(unmarked)).getMessage();
        assertTrue(message.contains(format.equals("PNG") ? "damaged" : "carries no experiment"), message);
    }

    @Test
    void anSvgSavedAgainByAnEditorStillOpens() throws IOException {
        String svg = new String(bytes("SVG", METADATA), UTF_8).replace("\n", "\r\n");
        assertEquals(EXPERIMENT, read(("\uFEFF" + svg).getBytes(UTF_8)));
        assertEquals(EXPERIMENT, read(svg.getBytes(UTF_16)));
    }

    @Test
    void aPngPaintedInBandsHasThePixelsOfOnePainting() throws IOException {
        var out = new ByteArrayOutputStream();
        var bands = new AtomicInteger();
        var counted = new Drawing(200, 100, DRAWING.painter().andThen(surface -> bands.incrementAndGet()));
        PngWriter.write(counted, 4400, 300, METADATA, out);
        assertTrue(bands.get() > 1, "the picture must be too large for one band");
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(out.toByteArray()));
        assertEquals(0, image.getRGB(219, 1979));
        assertEquals(0x80FF0000, image.getRGB(220, 1979));
        assertEquals(0, image.getRGB(220, 1980));
        assertEquals(0, image.getRGB(1102, 1979), "clipped");
        assertArrayEquals(
                RasterSurface.paint(DRAWING, 4400, 2200).getRGB(0, 0, 4400, 2200, null, 0, 4400),
                image.getRGB(0, 0, 4400, 2200, null, 0, 4400));
    }

    @Test
    void svgTextStaysText() throws Exception {
        var svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(bytes("SVG", METADATA)));
        assertEquals(WORDS, svg.getElementsByTagName("title").item(0).getTextContent());
        assertEquals(WORDS, svg.getElementsByTagName("text").item(0).getTextContent());
        assertEquals(
                1,
                svg.getElementsByTagName("rect").getLength()
                        - svg.getElementsByTagName("clipPath").getLength());
    }

    @Test
    void pdfTextCanBeSearched() throws IOException {
        try (var pdf = Loader.loadPDF(bytes("PDF", METADATA))) {
            String text = new PDFTextStripper().getText(pdf);
            assertTrue(text.contains(WORDS), text);
            assertEquals(WORDS, pdf.getDocumentInformation().getTitle());
            assertEquals(200, pdf.getPage(0).getMediaBox().getHeight());
        }
    }

    @ParameterizedTest
    @EnumSource(FontFace.class)
    void everyGlyphAgreesWithTheJdk(FontFace face) throws Exception {
        Font font = Font.createFont(Font.TRUETYPE_FONT, face.open()).deriveFont(1000f);
        var unhinted = new FontRenderContext(new AffineTransform(), true, true);
        int compared = 0;
        for (char character = '!'; character < 0xFFF0; character++) {
            if (FontFile.of(face).glyph(character) != 0 && Character.isLetterOrDigit(character)) {
                Glyph glyph = Glyph.of(String.valueOf(character), face).get(0);
                var theirs = font.createGlyphVector(unhinted, String.valueOf(character));
                assertEquals(theirs.getGlyphCode(0), glyph.number());
                assertEquals(theirs.getGlyphMetrics(0).getAdvanceX(), 1000 * glyph.advance(), 0.1);
                Rectangle2D expected = theirs.getOutline().getBounds2D();
                assertEquals(
                        expected.getWidth(),
                        1000 * glyph.outline().getBounds2D().getWidth(),
                        2,
                        glyph::toString);
                assertEquals(
                        expected.getMinY(), 1000 * glyph.outline().getBounds2D().getMinY(), 2, glyph::toString);
                compared++;
            }
        }
        assertTrue(compared > 100);
    }
}
