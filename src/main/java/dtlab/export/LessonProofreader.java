package dtlab.export;

import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.picture.PictureFile;
import dtlab.core.lesson.proof.PageProof;
import dtlab.core.text.InputError;
import dtlab.export.formula.FormulaOutline;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Proofreads a lesson's pages, setting each formula and decoding each picture as the window and handouts would. */
public final class LessonProofreader implements PageProof.Media {
    /** A picture is decoded to see that it can be, so few of its pixels are kept. */
    private static final int SUBSAMPLING = 16;

    private LessonProofreader() {}

    /**
     * The slips that do not stop a lesson from being read, each with its file and line. They often explain why it cannot
     * be read, so this never fails: a page that cannot be parsed has none.
     */
    public static List<InputError> warnings(LessonSource source) {
        try {
            return source.texts().values().stream()
                    .flatMap(page -> PageProof.warnings(source, page, new LessonProofreader()).stream())
                    .toList();
        } catch (InputError | StackOverflowError unreadable) {
            return List.of();
        }
    }

    @Override
    public void typeset(String tex, boolean display) {
        FormulaOutline.of(tex, display);
    }

    @Override
    public void decode(PictureFile picture) {
        System.setProperty("java.awt.headless", "true");
        ImageReader reader =
                ImageIO.getImageReadersByMIMEType(picture.header().type()).next();
        try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(picture.bytes()))) {
            reader.setInput(in, true, true);
            ImageReadParam few = reader.getDefaultReadParam();
            few.setSourceSubsampling(SUBSAMPLING, SUBSAMPLING, 0, 0);
            reader.read(0, few);
        } catch (IOException | RuntimeException e) {
            // The decoders meet some damage with unchecked exceptions.
            throw new InputError("prose.picture.damaged");
        } finally {
            reader.dispose();
        }
    }
}
