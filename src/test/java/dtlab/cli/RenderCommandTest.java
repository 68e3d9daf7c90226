package dtlab.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.surface.Palette;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenderCommandTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private int dtlab(String... args) {
        out.reset();
        return Main.run(
                Stream.concat(Arrays.stream(args), Stream.of("--lang=en")).toArray(String[]::new), out, err);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "svg", "pdf"})
    void aFigureBringsBackItsRunAndRendersToTheSameBytes(String extension) throws IOException {
        Path first = folder.resolve("first." + extension);
        Path second = folder.resolve("second." + extension);
        assertEquals(0, dtlab("render", "uneven-frames", "-o", first.toString(), "--preset", "column"), err::toString);
        assertEquals(
                0, dtlab("render", first.toString(), "-o", second.toString(), "--preset", "column"), err::toString);
        assertEquals(-1, Files.mismatch(first, second));
        dtlab("run", "uneven-frames", "--format=json");
        String original = out.toString(StandardCharsets.UTF_8);
        dtlab("run", first.toString(), "--format=json");
        assertEquals(original, out.toString(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            old.bmp | --width=640    | .png
            old.png | --width=20000  | 100 megapixels
            old.png | --width=0      | "0"
            old.png | --at=9s        | 4 s
            old.png | --lanes=explict| explicit
            old.png | --lanes=none   | nothing
            old.gif | --theme=transparent | transparent
            old.png | --hide=titel   | title
            old.png | --view=aera    | area
            old.gif | --stalls=short | folded
            old.mp4 | --speed=0      | "0"
            """)
    void aRefusalNamesItsCauseAndLeavesTheOldFile(String name, String option, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "precious");
        assertEquals(2, dtlab("render", "five-ways", "-o", file.toString(), option));
        assertTrue(err.toString(StandardCharsets.UTF_8).contains(cause), err::toString);
        assertEquals("precious", Files.readString(file));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(List.of(file), files.toList());
        }
    }

    /** 1950 pixels over 6.5 in are 300 dpi, or 11811 to the metre; 1920 over 13.33 in are 144 dpi. */
    @ParameterizedTest
    @CsvSource({"page, 1950, 11811", "page, 975, 5906", "column, 1000, 11811", "slide, 1920, 5669"})
    void aPngStatesTheResolutionOfItsPrintedWidth(String preset, String width, int perMetre) throws IOException {
        Path file = folder.resolve("figure.png");
        assertEquals(0, dtlab("render", "one-jump", "-o", file.toString(), "--preset", preset, "--width", width));
        byte[] png = Files.readAllBytes(file);
        var chunk = java.nio.ByteBuffer.wrap(png, new String(png, StandardCharsets.ISO_8859_1).indexOf("pHYs") + 4, 9);
        assertEquals(List.of(perMetre, perMetre, 1), List.of(chunk.getInt(), chunk.getInt(), (int) chunk.get()));
    }

    @Test
    void withAllPartsHiddenTheSkyReachesTheEdge() throws IOException {
        Path file = folder.resolve("figure.png");
        assertEquals(
                0,
                dtlab(
                        "render",
                        "one-jump",
                        "-o",
                        file.toString(),
                        "--width=1024",
                        "--hide=title,verdict,code",
                        "--hide",
                        "numbers,ruler,legend,caption"));
        assertEquals(
                Palette.LIGHT.sky(), javax.imageio.ImageIO.read(file.toFile()).getRGB(2, 2));
    }

    /** A rule of the free scene has no velocity, so it has no phase plane. */
    @Test
    void aViewThatSuitsNoLaneIsRefusedOnlyWhenItWasAskedFor() {
        String file = folder.resolve("a.png").toString();
        assertEquals(2, dtlab("render", "my-rule", "-o", file, "--view=phase"));
        assertTrue(err.toString(StandardCharsets.UTF_8).contains("\"phase\" has nothing to show"), err::toString);
        assertEquals(2, dtlab("render", "one-jump", "-o", file, "--view=area", "--lanes=none", "--plots=y"));
        assertTrue(err.toString(StandardCharsets.UTF_8).contains("\"area\" needs a lane"), err::toString);
        assertEquals(0, dtlab("render", "my-rule", "-o", file, "--set=view=phase", "--width=200"), err::toString);
    }

    @Test
    void transparentAndGreyscaleAreWhatTheySay() throws IOException {
        Path file = folder.resolve("figure.png");
        dtlab("render", "clamp-price", "-o", file.toString(), "--theme=transparent", "--width=512");
        assertEquals(0, javax.imageio.ImageIO.read(file.toFile()).getRGB(2, 2) >>> 24);
        dtlab("render", "one-jump", "-o", file.toString(), "--theme=transparent", "--width=512");
        assertEquals(0, javax.imageio.ImageIO.read(file.toFile()).getRGB(10, 80) >>> 24, "the sky");
        dtlab("render", "clamp-price", "-o", file.toString(), "--theme=greyscale", "--width=512");
        int[] pixels = javax.imageio.ImageIO.read(file.toFile()).getRGB(0, 0, 512, 288, null, 0, 512);
        assertTrue(Arrays.stream(pixels).allMatch(rgb -> (rgb & 0xFF) == (rgb >> 16 & 0xFF)));
    }
}
