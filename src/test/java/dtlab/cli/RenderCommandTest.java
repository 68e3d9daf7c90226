package dtlab.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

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

    @Test
    void transparentAndGreyscaleAreWhatTheySay() throws IOException {
        Path file = folder.resolve("figure.png");
        dtlab("render", "clamp-price", "-o", file.toString(), "--theme=transparent", "--width=512");
        assertEquals(0, javax.imageio.ImageIO.read(file.toFile()).getRGB(2, 2) >>> 24);
        dtlab("render", "clamp-price", "-o", file.toString(), "--theme=greyscale", "--width=512");
        int[] pixels = javax.imageio.ImageIO.read(file.toFile()).getRGB(0, 0, 512, 288, null, 0, 512);
        assertTrue(Arrays.stream(pixels).allMatch(rgb -> (rgb & 0xFF) == (rgb >> 16 & 0xFF)));
    }
}
