package dtlab.export.still;

import dtlab.core.draw.figure.Drawing;
import dtlab.core.draw.figure.FigureMetadata;
import dtlab.io.figure.FigureFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentNameDictionary;
import org.apache.pdfbox.pdmodel.PDEmbeddedFilesNameTreeNode;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.filespecification.PDComplexFileSpecification;
import org.apache.pdfbox.pdmodel.common.filespecification.PDEmbeddedFile;
import org.apache.pdfbox.util.Matrix;

/** Writes a drawing as a PDF of one page of its own size, with the experiment as an attachment. */
public final class PdfWriter {
    private static final String ATTACHMENT = "experiment.yaml";
    private static final int BEVEL = 2;

    static {
        System.setProperty("java.awt.headless", "true");
    }

    private PdfWriter() {}

    /** The stream stays open. */
    public static void write(Drawing drawing, double widthPoints, FigureMetadata metadata, OutputStream out)
            throws IOException {
        try (var document = new PDDocument()) {
            float scale = (float) (widthPoints / drawing.width());
            float height = (float) (drawing.height() * widthPoints / drawing.width());
            var page = new PDPage(new PDRectangle((float) widthPoints, height));
            document.addPage(page);
            try (var content = new PDPageContentStream(document, page)) {
                content.transform(new Matrix(scale, 0, 0, -scale, 0, height));
                content.setLineJoinStyle(BEVEL);
                var surface = new PdfSurface(document, content);
                drawing.painter().accept(surface);
                surface.unclip();
            }
            document.getDocumentInformation().setTitle(metadata.title());
            document.getDocumentInformation().setSubject(metadata.description());
            document.getDocumentInformation().setCreator("dtlab");
            document.getDocumentCatalog().setLanguage(metadata.lang().code());
            attach(document, metadata);
            // Left alone, the identifier would come from the clock.
            document.setDocumentId((long) metadata.experiment().hashCode());
            // With no object streams the file is PDF 1.4, which every LaTeX includes without a warning.
            var bytes = new ByteArrayOutputStream();
            document.save(bytes, CompressParameters.NO_COMPRESSION);
            bytes.writeTo(out);
            out.flush();
        }
    }

    private static void attach(PDDocument document, FigureMetadata metadata) throws IOException {
        var file = new PDEmbeddedFile(document);
        try (OutputStream packed = file.createOutputStream(COSName.FLATE_DECODE)) {
            for (byte[] piece : metadata.experimentBytes(UnaryOperator.identity())) {
                packed.write(piece);
            }
        }
        file.getCOSObject().setBoolean(FigureFiles.KEY, true);
        var specification = new PDComplexFileSpecification();
        specification.setFile(ATTACHMENT);
        specification.setFileUnicode(ATTACHMENT);
        specification.setEmbeddedFile(file);
        var files = new PDEmbeddedFilesNameTreeNode();
        files.setNames(Map.of(ATTACHMENT, specification));
        var names = new PDDocumentNameDictionary(document.getDocumentCatalog());
        names.setEmbeddedFiles(files);
        document.getDocumentCatalog().setNames(names);
    }
}
