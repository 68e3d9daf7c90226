package dtlab.export.movie;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.figure.Drawing;
import dtlab.core.draw.figure.Movie;
import dtlab.core.experiment.Progress;
import dtlab.core.text.InputError;
import dtlab.export.still.RasterSurface;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GifWriterTest {
    private record Frame(int delay, Rectangle patch, BufferedImage screen) {
        int blockLeft() {
            return IntStream.range(0, 200)
                    .filter(x -> screen.getRGB(x, 50) == Movies.RED)
                    .findFirst()
                    .orElseThrow();
        }
    }

    private static byte[] bytes(Movie movie) throws IOException {
        var out = new ByteArrayOutputStream();
        GifWriter.write(movie, 200, Progress.NONE, out);
        return out.toByteArray();
    }

    private static int number(IIOMetadataNode root, String node, String attribute) {
        return Integer.parseInt(
                ((IIOMetadataNode) root.getElementsByTagName(node).item(0)).getAttribute(attribute));
    }

    private static List<Frame> play(Movie movie) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(new javax.imageio.stream.MemoryCacheImageInputStream(new ByteArrayInputStream(bytes(movie))));
        var frames = new ArrayList<Frame>();
        for (int i = 0; i < reader.getNumImages(true); i++) {
            var root = (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
            var patch = new Rectangle(
                    number(root, "ImageDescriptor", "imageLeftPosition"),
                    number(root, "ImageDescriptor", "imageTopPosition"),
                    reader.getWidth(i),
                    reader.getHeight(i));
            var screen = new BufferedImage(200, 100, BufferedImage.TYPE_INT_ARGB);
            Graphics2D graphics = screen.createGraphics();
            if (i > 0) {
                graphics.drawImage(frames.get(i - 1).screen(), 0, 0, null);
            }
            graphics.drawImage(reader.read(i), patch.x, patch.y, null);
            frames.add(new Frame(number(root, "GraphicControlExtension", "delayTime"), patch, screen));
        }
        return frames;
    }

    @ParameterizedTest
    @CsvSource({"1, 100", "0.37, 37", "0.333, 33", "0.05, 5"})
    void lastsAsLongAsTheMovieAndShowsBothEnds(double seconds, int hundredths) throws IOException {
        List<Frame> frames = play(Movies.block(seconds, time -> 150 * time / seconds));
        assertEquals(hundredths, frames.stream().mapToInt(Frame::delay).sum());
        assertTrue(frames.stream().allMatch(frame -> frame.delay() >= 2));
        assertEquals(0, frames.get(0).blockLeft());
        assertEquals(150, frames.get(frames.size() - 1).blockLeft());
    }

    @Test
    void aStallIsOneLongFrameAndLaterFramesAreOnTime() throws IOException {
        List<Frame> frames = play(Movies.block(1, time -> time > 0.2 && time < 0.69 ? 20 : 100 * time));
        assertEquals(50, frames.get(10).delay());
        int clock = 0;
        for (Frame frame : frames.subList(0, frames.size() - 1)) {
            assertEquals(clock, frame.blockLeft());
            clock += frame.delay();
        }
        assertEquals(new Rectangle(0, 40, 22, 20), frames.get(1).patch());
    }

    @Test
    void aPauseLongerThanTheLongestDelayIsSplitInTwo() throws IOException {
        var empty = new Drawing(200, 1, surface -> {});
        List<Frame> frames = play(new Movie(700, time -> empty, List.of(Movies.WHITE)));
        assertEquals(2, frames.size());
        assertEquals(70_000, frames.stream().mapToInt(Frame::delay).sum());
    }

    @Test
    void thePatchesAddUpToThePaintedPicture() throws IOException {
        Movie movie = Movies.block(0.5, time -> 300 * time);
        List<Frame> frames = play(movie);
        BufferedImage screen = frames.get(frames.size() - 1).screen();
        BufferedImage painted = RasterSurface.paint(movie.at().apply(0.5), 200, 100);
        for (int i = 0; i < 200 * 100; i++) {
            assertTrue(
                    Movies.apart(painted.getRGB(i % 200, i / 200), screen.getRGB(i % 200, i / 200)) <= 4, "pixel " + i);
        }
        assertEquals(Movies.GREEN, screen.getRGB(180, 90));
    }

    @Test
    void loopsForEverAndIsTheSameEachTime() throws IOException {
        Movie movie = Movies.block(0.2, time -> 100 * time);
        assertTrue(new String(bytes(movie), StandardCharsets.ISO_8859_1).contains("NETSCAPE2.0\3\1\0\0"));
        assertArrayEquals(bytes(movie), bytes(movie));
    }

    @Test
    void reportsEveryFrameAndRefusesAnAbsurdSize() throws IOException {
        Movie movie = Movies.block(0.08, time -> 0);
        var shares = new ArrayList<Double>();
        GifWriter.write(movie, 200, shares::add, OutputStream.nullOutputStream());
        assertEquals(List.of(0.25, 0.5, 0.75, 1.0), shares);
        for (int width : new int[] {0, -4, 8193}) {
            assertThrows(
                    InputError.class,
                    () -> GifWriter.write(movie, width, Progress.NONE, OutputStream.nullOutputStream()));
        }
    }
}
