package dtlab.io.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dtlab.core.text.InputError;
import dtlab.io.FileNames;
import dtlab.io.TextFiles;
import java.nio.file.Path;
import java.util.function.LongFunction;
import java.util.function.Supplier;

/**
 * A file to check, on disk or in a zip, or what stands in its place and cannot be read.
 *
 * @param name as it is shown; a zip counts as a folder
 * @param unpacked where it is on disk, or would be with each zip unpacked into a folder of its name, for a diff
 * @param content given the most bytes to read; it fails with an {@link InputError}
 */
public record CodeFile(String name, Supplier<byte[]> unpacked, LongFunction<byte[]> content) {
    public static CodeFile onDisk(String name, Path path) {
        return new CodeFile(name, () -> nameInDiff(path), most -> TextFiles.textBytes(path, most));
    }

    public static CodeFile unreadable(String name, InputError cause) {
        return new CodeFile(name, () -> new byte[0], most -> {
            throw cause;
        });
    }

    /** @param inside its path from the top of the zip, through any zips inside that */
    static CodeFile inZip(Path zip, String inside, byte[] bytes) {
        return new CodeFile(
                FileNames.show(zip) + "/" + inside,
                () -> (new String(nameInDiff(zip), ISO_8859_1) + "/" + new String(inside.getBytes(UTF_8), ISO_8859_1))
                        .replaceAll("(?i)\\.zip/", "/")
                        .getBytes(ISO_8859_1),
                most -> {
                    if (bytes.length > most) {
                        throw TextFiles.tooLarge(most);
                    }
                    return bytes;
                });
    }

    /** From the working folder if the file is inside it, since the patch command takes no absolute name. */
    private static byte[] nameInDiff(Path path) {
        Path here = FileNames.path("").toAbsolutePath();
        Path whole = path.toAbsolutePath().normalize();
        return FileNames.bytes(whole.startsWith(here) ? here.relativize(whole) : path);
    }
}
