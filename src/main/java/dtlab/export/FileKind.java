package dtlab.export;

import dtlab.core.text.InputError;
import dtlab.io.FileNames;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** The files that a figure can be written as. */
public enum FileKind {
    PNG,
    SVG,
    PDF,
    GIF,
    MP4,

    /** A live figure. */
    HTML;

    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean moves() {
        return this == GIF || this == MP4;
    }

    public static FileKind of(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(kind -> name.endsWith("." + kind.extension()) || (kind == HTML && name.endsWith(".htm")))
                .findFirst()
                .orElseThrow(() -> new InputError("figure.error.extension").inFile(FileNames.show(file)));
    }
}
