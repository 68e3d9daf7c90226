package dtlab.core.lesson.picture;

import dtlab.core.text.InputError;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A PNG, JPEG or GIF from a lesson's folder that is small enough to decode. */
public final class PictureFile {
    public static final int MOST_BYTES = 10 << 20;
    private static final int MOST_MEGAPIXELS = 25;

    /** Every frame of a GIF is held in memory while it plays. */
    private static final int MOST_MEGAPIXELS_OF_FRAMES = 100;

    private final byte[] bytes;
    private final PictureHeader header;

    private PictureFile(byte[] bytes) {
        this.bytes = bytes;
        header = PictureHeader.of(bytes);
        long pixels = (long) header.width() * header.height();
        if (header.width() <= 0 || header.height() <= 0) {
            throw new InputError("prose.picture.damaged");
        }
        if (pixels > MOST_MEGAPIXELS * 1_000_000L) {
            throw new InputError("prose.picture.pixels", header.width(), header.height(), MOST_MEGAPIXELS);
        }
        if (pixels * header.frames() > MOST_MEGAPIXELS_OF_FRAMES * 1_000_000L) {
            throw new InputError("prose.picture.frames", header.frames(), MOST_MEGAPIXELS_OF_FRAMES);
        }
    }

    /** An {@link InputError} says why not. An address that leaves the folder is never followed. */
    public static PictureFile read(PictureSource source, String address) {
        List<String> parts = Arrays.stream(address.split("[/\\\\]", -1))
                .filter(part -> !part.equals("."))
                .toList();
        if (address.contains(":") || parts.isEmpty() || parts.contains("") || parts.contains("..")) {
            throw new InputError("prose.picture.outside");
        }
        if (address.toLowerCase(Locale.ROOT).endsWith(".svg")) {
            throw new InputError("prose.picture.svg");
        }
        return new PictureFile(source.pictureBytes(String.join("/", parts)));
    }

    /** They are shared, so they must not be changed. */
    public byte[] bytes() {
        return bytes;
    }

    public PictureHeader header() {
        return header;
    }
}
