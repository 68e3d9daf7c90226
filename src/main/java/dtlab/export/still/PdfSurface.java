package dtlab.export.still;

import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.FontFace;
import dtlab.core.draw.surface.Surface;
import dtlab.core.draw.surface.TextStyle;
import dtlab.export.font.FontSubsets;
import dtlab.export.font.Glyph;
import dtlab.export.font.TextRun;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.util.Matrix;

/** A {@link Surface} that draws on a PDF page. The page's matrix must already make y grow downwards. */
final class PdfSurface implements Surface {
    private static final int UNKNOWN = -1;

    private final PDDocument document;
    private final PDPageContentStream page;
    private final Map<FontFace, PDType0Font> fonts = new EnumMap<>(FontFace.class);
    private final Map<Integer, PDExtendedGraphicsState> opacities = new HashMap<>();
    private int alpha = 255;
    private boolean clipped;

    private interface Operators {
        void write() throws IOException;
    }

    PdfSurface(PDDocument document, PDPageContentStream page) {
        this.document = document;
        this.page = page;
    }

    private static void write(Operators operators) {
        try {
            operators.write();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void paint(int colour, boolean stroking, Operators shape) {
        if (colour >>> 24 == 0) {
            return;
        }
        write(() -> {
            if (colour >>> 24 != alpha) {
                alpha = colour >>> 24;
                page.setGraphicsStateParameters(opacities.computeIfAbsent(alpha, PdfSurface::opacity));
            }
            float red = ((colour >> 16) & 0xFF) / 255f;
            float green = ((colour >> 8) & 0xFF) / 255f;
            float blue = (colour & 0xFF) / 255f;
            if (stroking) {
                page.setStrokingColor(red, green, blue);
            } else {
                page.setNonStrokingColor(red, green, blue);
            }
            shape.write();
        });
    }

    private static PDExtendedGraphicsState opacity(int alpha) {
        var state = new PDExtendedGraphicsState();
        state.setNonStrokingAlphaConstant(alpha / 255f);
        state.setStrokingAlphaConstant(alpha / 255f);
        return state;
    }

    private static float coordinate(double value) {
        return (float) (Math.round(Math.max(-1e7, Math.min(1e7, value)) * 100) / 100.0);
    }

    @Override
    public void fillRect(double x, double y, double width, double height, int colour) {
        if (width > 0 && height > 0 && Double.isFinite(x + y)) {
            paint(colour, false, () -> {
                page.addRect(coordinate(x), coordinate(y), coordinate(width), coordinate(height));
                page.fill();
            });
        }
    }

    @Override
    public void fillPolygon(double[] points, int colour) {
        paint(colour, false, () -> {
            if (trace(points)) {
                page.fill();
            }
        });
    }

    @Override
    public void stroke(double[] points, double width, boolean dashed, int colour) {
        paint(colour, true, () -> {
            page.setLineWidth(coordinate(width));
            page.setLineDashPattern(dashed ? new float[] {6, 4} : new float[0], 0);
            if (trace(points)) {
                page.stroke();
            }
        });
    }

    /** Says whether any point was finite, and so began a path. */
    private boolean trace(double[] points) throws IOException {
        boolean begun = false;
        for (int i = 0; i < points.length; i += 2) {
            if (Double.isFinite(points[i] + points[i + 1])) {
                if (begun) {
                    page.lineTo(coordinate(points[i]), coordinate(points[i + 1]));
                } else {
                    page.moveTo(coordinate(points[i]), coordinate(points[i + 1]));
                }
                begun = true;
            }
        }
        return begun;
    }

    @Override
    public void text(String words, double x, double baseline, TextStyle type, int colour) {
        if (!Double.isFinite(x + baseline)) {
            return;
        }
        for (TextRun run : TextRun.split(words, x, type)) {
            if (run.missing()) {
                fillPolygon(Glyph.box(run.x(), baseline, type.size()), colour);
            } else {
                paint(colour, false, () -> {
                    page.beginText();
                    page.setFont(font(run.face()), (float) type.size());
                    page.setTextMatrix(new Matrix(1, 0, 0, -1, coordinate(run.x()), coordinate(baseline)));
                    page.showText(run.words());
                    page.endText();
                });
            }
        }
    }

    private PDType0Font font(FontFace face) throws IOException {
        PDType0Font font = fonts.get(face);
        if (font == null) {
            font = PDType0Font.load(document, FontSubsets.open(face), true);
            fonts.put(face, font);
        }
        return font;
    }

    @Override
    public double width(String words, TextStyle type) {
        return Glyph.width(words, type);
    }

    @Override
    public void clip(Box box) {
        unclip();
        write(() -> {
            page.saveGraphicsState();
            page.addRect(coordinate(box.x()), coordinate(box.y()), coordinate(box.width()), coordinate(box.height()));
            page.clip();
        });
        clipped = true;
    }

    @Override
    public void unclip() {
        if (clipped) {
            write(page::restoreGraphicsState);
            alpha = UNKNOWN;
            clipped = false;
        }
    }
}
