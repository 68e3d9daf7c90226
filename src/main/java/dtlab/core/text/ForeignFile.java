package dtlab.core.text;

import java.util.Optional;

/**
 * What a file is, when its first bytes show that it is no plain text.
 *
 * @param kind such as "a Word document"
 */
public record ForeignFile(Group group, Text kind) {
    /** This many bytes from the start are enough. */
    public static final int HEAD_BYTES = 1 << 16;

    /** Each has its own advice. */
    public enum Group {
        DOCUMENT,
        WORKBOOK,
        ZIP,
        ARCHIVE,
        MEDIA
    }

    /** Throws an {@link InputError} that names the kind, if these bytes start such a file. */
    public static void refuse(byte[] bytes) {
        of(bytes).ifPresent(file -> {
            throw new InputError("encoding.foreign." + Names.of(file.group), file.kind);
        });
    }

    public static Optional<ForeignFile> of(byte[] bytes) {
        String start = latin1(bytes, 512);
        if (start.startsWith("%PDF-")) {
            return found(Group.DOCUMENT, "pdf");
        } else if (start.startsWith("{\\rtf")) {
            return found(Group.DOCUMENT, "rtf");
        } else if (start.startsWith("\u00D0\u00CF\u0011\u00E0")) {
            return found(Group.DOCUMENT, "office");
        } else if (start.startsWith("PK\u0003\u0004") || start.startsWith("PK\u0005\u0006")) {
            return zip(latin1(bytes, HEAD_BYTES));
        } else if (start.startsWith("Rar!\u001A")) {
            return found(Group.ARCHIVE, "rar");
        } else if (start.startsWith("7z\u00BC\u00AF")) {
            return found(Group.ARCHIVE, "7z");
        } else if (start.startsWith("\u001F\u008B") || start.startsWith("\u00FD7zXZ")) {
            return found(Group.ARCHIVE, "tar");
        } else if (start.startsWith("\u0089PNG")) {
            return picture("PNG");
        } else if (start.startsWith("\u00FF\u00D8\u00FF")) {
            return picture("JPEG");
        }
        return start.indexOf(0) < 0 ? Optional.empty() : binary(start);
    }

    /** Those whose mark a text could start with too. */
    private static Optional<ForeignFile> binary(String start) {
        if (start.startsWith("ustar", 257)) {
            return found(Group.ARCHIVE, "tar");
        } else if (start.startsWith("GIF8")) {
            return picture("GIF");
        } else if (start.startsWith("BM")) {
            return picture("BMP");
        } else if (start.startsWith("WEBP", 8)) {
            return picture("WebP");
        } else if (start.startsWith("ftyphei", 4)) {
            return picture("HEIC");
        } else if (start.startsWith("ftyp", 4)
                || start.startsWith("\u001AE\u00DF\u00A3")
                || start.startsWith("AVI ", 8)) {
            return found(Group.MEDIA, "video");
        } else if (start.startsWith("MZ")
                || start.startsWith("\u007FELF")
                || start.startsWith("\u00CA\u00FE\u00BA\u00BE")) {
            return found(Group.MEDIA, "program");
        }
        return Optional.empty();
    }

    /** Office and LibreOffice save their documents as zips. The first entry's name starts at byte 30. */
    private static Optional<ForeignFile> zip(String head) {
        if (head.startsWith("mimetypeapplication/vnd.oasis", 30)) {
            return found(head.contains("opendocument.spreadsheet") ? Group.WORKBOOK : Group.DOCUMENT, "open");
        }
        for (String first :
                "[Content_Types].xml _rels/ docProps/ word/document.xml word/_rels/ word/numbering.xml xl/ ppt/slides"
                        .split(" ", -1)) {
            if (head.startsWith(first, 30)) {
                return head.contains("xl/work")
                        ? found(Group.WORKBOOK, "excel")
                        : found(Group.DOCUMENT, head.contains("word/") ? "word" : "office");
            }
        }
        return found(Group.ZIP, "zip");
    }

    private static Optional<ForeignFile> found(Group group, String kind) {
        return Optional.of(new ForeignFile(group, Message.of("encoding.kind." + kind)));
    }

    private static Optional<ForeignFile> picture(String format) {
        return Optional.of(new ForeignFile(Group.MEDIA, Message.of("encoding.kind.picture", format)));
    }

    private static String latin1(byte[] bytes, int most) {
        char[] chars = new char[Math.min(bytes.length, most)];
        for (int i = 0; i < chars.length; i++) {
            chars[i] = (char) (bytes[i] & 0xFF);
        }
        return new String(chars);
    }
}
