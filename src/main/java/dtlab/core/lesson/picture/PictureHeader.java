package dtlab.core.lesson.picture;

import dtlab.core.text.InputError;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * What a picture's file says of itself.
 *
 * @param type as the web names it, such as {@code image/png}
 * @param width as it is stored, before any turn
 * @param quarterTurns how far clockwise the camera says that it must be turned
 */
public record PictureHeader(String type, int width, int height, int frames, int quarterTurns) {
    private static final int PNG = 0x89504E47;
    private static final int GIF = 0x47494638;
    private static final int JPEG = 0xFFD8FF;
    private static final int EXIF = 0x45786966;
    private static final int EXIF_ORIENTATION = 0x0112;

    static PictureHeader of(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        try {
            int magic = bytes.length < 4 ? 0 : in.getInt(0);
            if (magic == PNG) {
                return new PictureHeader("image/png", in.getInt(16), in.getInt(20), 1, 0);
            }
            if (magic == GIF) {
                return gif(in.order(ByteOrder.LITTLE_ENDIAN));
            }
            if (magic >>> 8 == JPEG) {
                return jpeg(in);
            }
        } catch (IndexOutOfBoundsException e) {
            throw new InputError("prose.picture.damaged");
        }
        throw new InputError("prose.picture.kind");
    }

    /** Its size is in the first start-of-frame segment. */
    private static PictureHeader jpeg(ByteBuffer in) {
        int turns = 0;
        for (int at = 2; ; ) {
            int marker = in.get(at + 1) & 0xFF;
            if ((marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC) {
                return new PictureHeader("image/jpeg", in.getChar(at + 7), in.getChar(at + 5), 1, turns);
            }
            if (marker == 0xE1 && in.getInt(at + 4) == EXIF) {
                turns = quarterTurns(in, at + 10);
            }
            at += marker == 0xFF ? 1 : 2 + in.getChar(at + 2);
        }
    }

    /** Exif is a TIFF directory, in either byte order. */
    private static int quarterTurns(ByteBuffer file, int tiff) {
        ByteBuffer in = file.duplicate().order(file.get(tiff) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int directory = tiff + in.getInt(tiff + 4);
        for (int i = 0; i < Math.min(64, in.getChar(directory)); i++) {
            int entry = directory + 2 + 12 * i;
            if (in.getChar(entry) == EXIF_ORIENTATION) {
                return switch (in.getShort(entry + 8)) {
                    case 6 -> 1;
                    case 3 -> 2;
                    case 8 -> 3;
                    default -> 0;
                };
            }
        }
        return 0;
    }

    /** Walks its blocks to count the frames. A frame may claim to be larger than the picture. */
    private static PictureHeader gif(ByteBuffer in) {
        int width = in.getChar(6);
        int height = in.getChar(8);
        int frames = 0;
        int at = 13 + paletteLength(in.get(10));
        while (at < in.limit() && in.get(at) != ';') {
            if (in.get(at) == ',') {
                frames++;
                width = Math.max(width, in.getChar(at + 5));
                height = Math.max(height, in.getChar(at + 7));
                at += 11 + paletteLength(in.get(at + 9));
            } else if (in.get(at) == '!') {
                at += 2;
            } else {
                throw new InputError("prose.picture.damaged");
            }
            while (in.get(at) != 0) {
                at += 1 + (in.get(at) & 0xFF);
            }
            at++;
        }
        return new PictureHeader("image/gif", width, height, frames, 0);
    }

    private static int paletteLength(byte flags) {
        return flags < 0 ? 6 << (flags & 7) : 0;
    }
}
