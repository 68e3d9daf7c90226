package dtlab.export.movie;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.figure.Movie;
import dtlab.core.experiment.Progress;
import dtlab.core.text.InputError;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jcodec.api.FrameGrab;
import org.jcodec.api.JCodecException;
import org.jcodec.api.PictureWithMetadata;
import org.jcodec.common.io.ByteBufferSeekableByteChannel;
import org.jcodec.common.io.SeekableByteChannel;
import org.jcodec.common.model.Picture;
import org.jcodec.containers.mp4.MP4Util;
import org.jcodec.containers.mp4.boxes.MovieBox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class Mp4WriterTest {
    private static byte[] bytes(Movie movie, int width) throws IOException {
        var out = new ByteArrayOutputStream();
        Mp4Writer.write(movie, width, Progress.NONE, out);
        return out.toByteArray();
    }

    private static SeekableByteChannel open(Movie movie, int width) throws IOException {
        return ByteBufferSeekableByteChannel.readFromByteBuffer(ByteBuffer.wrap(bytes(movie, width)));
    }

    /** Decodes with the published BT.709 coefficients. */
    private static int rgb(Picture picture, int x, int y) {
        double luma = 1.1644 * (picture.getPlaneData(0)[y * picture.getWidth() + x] + 128 - 16);
        int chroma = (y / 2) * (picture.getWidth() / 2) + x / 2;
        int blue = picture.getPlaneData(1)[chroma];
        int red = picture.getPlaneData(2)[chroma];
        return DoubleStream.of(luma + 1.7927 * red, luma - 0.2132 * blue - 0.5329 * red, luma + 2.1124 * blue)
                .mapToInt(channel -> (int) Math.max(0, Math.min(255, Math.round(channel))))
                .reduce(0, (packed, channel) -> packed << 8 | channel);
    }

    @Test
    void everyFrameShowsItsTimeInTheRightColours() throws IOException, JCodecException {
        FrameGrab player = FrameGrab.createFrameGrab(open(Movies.block(2.5, time -> 60 * time), 200));
        int keyFrames = player.getVideoTrack().getMeta().getSeekFrames().length;
        assertTrue(keyFrames > 1 && keyFrames < 150, "the movie must be long enough for a second key frame");
        for (int frame = 0; frame < 150; frame++) {
            PictureWithMetadata shown = player.getNativeFrameWithMetadata();
            Picture picture = shown.getPicture();
            assertEquals(frame / 60.0, shown.getTimestamp(), 1e-9);
            assertEquals(
                    frame == 149 ? 150 : frame,
                    IntStream.range(0, 200)
                            .filter(x -> picture.getPlaneData(0)[50 * picture.getWidth() + x] < 0)
                            .findFirst()
                            .orElseThrow());
            assertTrue(Movies.apart(Movies.RED, rgb(picture, frame + 10, 50)) <= 6, "red in " + frame);
            assertTrue(Movies.apart(Movies.GREEN, rgb(picture, 199, 99)) <= 6, "green in " + frame);
            assertTrue(Movies.apart(Movies.WHITE, rgb(picture, 100, 80)) <= 3, "white in " + frame);
        }
        assertNull(player.getNativeFrame());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 0.025, 0.333, 0.51, 1})
    void lastsAsLongAsTheMovie(double seconds) throws IOException {
        MovieBox index = MP4Util.parseMovieChannel(open(Movies.block(seconds, time -> 0), 200));
        assertEquals(seconds, (double) index.getDuration() / index.getTimescale(), 1e-3);
    }

    @Test
    void hasEvenSidesItsIndexFirstAndNoDate() throws IOException {
        Movie movie = Movies.block(0.1, time -> 100 * time);
        assertEquals(
                List.of("ftyp", "moov", "mdat"),
                MP4Util.getRootAtoms(open(movie, 201)).stream()
                        .map(atom -> atom.getHeader().getFourcc())
                        .toList());
        var header = MP4Util.parseMovieChannel(open(movie, 201)).getVideoTrack().getTrackHeader();
        assertEquals(202, header.getWidth());
        assertEquals(102, header.getHeight());
        String file = new String(bytes(movie, 200), StandardCharsets.ISO_8859_1);
        assertEquals(file.indexOf("moov") + 8, file.indexOf("mvhd"));
        assertEquals(file.indexOf("trak") + 8, file.indexOf("tkhd"));
        for (String box : List.of("mvhd", "tkhd", "mdhd")) {
            assertTrue(file.startsWith("\0".repeat(8), file.indexOf(box) + 8), box);
        }
        assertArrayEquals(bytes(movie, 200), bytes(movie, 200));
    }

    @ParameterizedTest
    @ValueSource(ints = {-2, 0, 20, 4098, Integer.MAX_VALUE})
    void refusesSizesThatPlayersDo(int width) {
        assertThrows(InputError.class, () -> bytes(Movies.block(1, time -> 0), width));
    }

    @Test
    void declaresItsLevelInTheConfigurationAndInTheStream() throws IOException {
        // 2560×1280 is 160 × 80 blocks: 768,000 a second, between level 5's 589,824 and level 5.1's 983,040.
        String file = new String(bytes(Movies.block(0.01, time -> 0), 2560), StandardCharsets.ISO_8859_1);
        int configuration = file.indexOf("avcC") + 4;
        assertEquals(51, file.charAt(configuration + 3));
        assertEquals(51, file.charAt(configuration + 11));
        assertEquals(-1, file.indexOf(file.substring(configuration + 8, configuration + 11), file.indexOf("mdat")));
    }

    @ParameterizedTest
    @CsvSource({
        // The usual levels of these sizes at 60 frames a second.
        "640, 360, 1000, 1, 31",
        "1280, 720, 1000, 1, 32",
        "1920, 1080, 1000, 1, 42",
        "2560, 1440, 1000, 1, 51",
        "3840, 2160, 1000, 1, 52",
        // A side of 256 blocks needs frames of 256² / 8 = 8192.
        "4096, 16, 1000, 1, 40",
        // 48 Mbit/s: a 20 Mbit buffer that refills at 20 Mbit/s lasts 0.7 s, and level 4.1 allows 50 Mbit/s.
        "1280, 720, 100000, 30, 32",
        "1280, 720, 100000, 600, 41",
        "1280, 720, 200000, 600, 50",
        // 720p is 1,382,400 bytes raw, and levels 3.2 and 4 want a quarter of that.
        "1280, 720, 345600, 1, 32",
        "1280, 720, 345601, 1, 41"
    })
    void theLevelIsTheLowestThatAllowsTheSizeAndTheBits(int width, int height, int bytes, int frames, int level) {
        assertEquals(level, H264Level.lowestFor(width, height, 60, Collections.nCopies(frames, bytes)).number);
    }

    @Test
    void cancellingWritesNothing() {
        var out = new ByteArrayOutputStream();
        Progress halfway = share -> {
            if (share > 0.5) {
                throw new CancellationException();
            }
        };
        assertThrows(CancellationException.class, () -> Mp4Writer.write(Movies.block(1, time -> 0), 200, halfway, out));
        assertEquals(0, out.size());
    }
}
